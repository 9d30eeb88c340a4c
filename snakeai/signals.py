import contextlib
import signal
import threading
from collections.abc import Iterator

STOP_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


@contextlib.contextmanager
def stop_requests() -> Iterator[threading.Event]:
    """In here Ctrl-C and SIGTERM only set an event, so the work can stop cleanly and be saved."""
    stop = threading.Event()
    heard = STOP_SIGNALS if threading.current_thread() is threading.main_thread() else []
    usual = {number: signal.signal(number, lambda *_: stop.set()) for number in heard}
    try:
        yield stop
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
