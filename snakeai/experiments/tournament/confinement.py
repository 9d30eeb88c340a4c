"""Starts a process that is limited in memory, and that takes all its own children with it.

This guards against mistakes, and is no sandbox: the process can do whatever its user can.
"""

import contextlib
import os
import secrets
import signal
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

MAX_MEMORY = 2 * 10**9
TETHER = "SNAKEAI_TETHER"  # tells the process what it is tied to
SILENT: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    KILL_ON_CLOSE, LIMIT_MEMORY, NO_CRASH_DIALOG = 0x2000, 0x200, 0x400
    EXTENDED_LIMITS, MAY_ASSIGN = 9, 1
    kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    kernel.CreateJobObjectW.restype = kernel.OpenJobObjectW.restype = wintypes.HANDLE

    class JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, as 64-bit Windows lays it out."""

        _fields_ = (
            ("times", ctypes.c_byte * 16),
            ("flags", wintypes.DWORD),
            ("others", ctypes.c_byte * 100),
            ("job_memory", ctypes.c_size_t),
            ("peaks", ctypes.c_byte * 16),
        )

    @contextlib.contextmanager
    def confined(words: list[str], env: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
        """Windows ends every process of a job when its handle closes, even if we are killed."""
        name = f"snakeai-{secrets.token_hex(8)}"
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, name))
        limits = JobLimits(flags=KILL_ON_CLOSE | LIMIT_MEMORY | NO_CRASH_DIALOG)
        limits.job_memory = MAX_MEMORY
        size = ctypes.sizeof(limits)
        if not kernel.SetInformationJobObject(job, EXTENDED_LIMITS, ctypes.byref(limits), size):
            raise ctypes.WinError(ctypes.get_last_error())
        hidden = subprocess.CREATE_NO_WINDOW
        process = subprocess.Popen(words, env=env | {TETHER: name}, creationflags=hidden, **SILENT)
        try:
            yield process
        finally:
            kernel.CloseHandle(job)
            process.kill()
            process.wait()

    def accept_limits(seconds: float) -> None:
        """It joins by itself, for the python.exe that was started may be only a launcher."""
        job = wintypes.HANDLE(kernel.OpenJobObjectW(MAY_ASSIGN, False, os.environ[TETHER]))
        if not kernel.AssignProcessToJobObject(job, wintypes.HANDLE(-1)):  # this process
            raise ctypes.WinError(ctypes.get_last_error())
        kernel.CloseHandle(job)

    def end_if_orphaned() -> None:
        """The job sees to that."""

else:
    import resource

    @contextlib.contextmanager
    def confined(words: list[str], env: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
        env = env | {TETHER: str(os.getpid())}
        process = subprocess.Popen(words, env=env, start_new_session=True, **SILENT)
        try:
            yield process
        finally:
            with contextlib.suppress(ProcessLookupError, PermissionError):  # all have ended
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def accept_limits(seconds: float) -> None:
        """The limit on time ends even an orphan that is too stuck to notice that it is one."""
        limits = {
            resource.RLIMIT_DATA: MAX_MEMORY,
            resource.RLIMIT_CPU: round(seconds * (os.cpu_count() or 1)),
            resource.RLIMIT_CORE: 0,
        }
        for kind, most in limits.items():
            with contextlib.suppress(ValueError):  # the system's own limit is lower
                resource.setrlimit(kind, (most, most))

    def end_if_orphaned() -> None:
        if os.getppid() != int(os.environ[TETHER]):
            os.killpg(0, signal.SIGKILL)
