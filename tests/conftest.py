import os
import random
import signal
import subprocess
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from snakeai.cli import run
from snakeai.language import set_language
from snakeai.signals import STOP_SIGNALS
from tests.support import PROJECT, SNAKEAI, Outcome

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"
os.environ["PYTHONPATH"] = str(PROJECT)  # processes run this copy, whichever is installed

# Nothing touches the user's own folders, not even outside a test or in another process.
SCRATCH = PROJECT / ".pytest_cache"
os.environ["SNAKEAI_DATA"] = str(SCRATCH / "data")
os.environ["SNAKEAI_CACHE"] = str(SCRATCH / "compiled")
os.environ["MPLCONFIGDIR"] = os.environ["XDG_CACHE_HOME"] = str(SCRATCH / "libraries")

# A suite run in the background inherits ignored signals, and tests that send them would never end.
for number in STOP_SIGNALS:
    if signal.getsignal(number) == signal.SIG_IGN:
        signal.signal(number, lambda *_: None)  # unlike SIG_IGN, this is not handed on

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Every test works in an empty folder, with user data of its own."""
    monkeypatch.setenv("SNAKEAI_DATA", str(tmp_path / "data" / "snakeai"))
    monkeypatch.chdir(tmp_path)
    set_language(None)  # a command's choice would outlast it
    return tmp_path / "data" / "snakeai"


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty folder that ~ stands for."""
    folder = tmp_path / "home"
    folder.mkdir()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(folder))
    return folder


@pytest.fixture
def snakeai(capsys):
    """Runs a command in this process."""

    def command(*words):
        status = run([str(word) for word in words])
        return Outcome(status, *capsys.readouterr())

    return command


@pytest.fixture
def snakeai_process():
    """Runs a command as a process of its own."""

    def command(*words, stdin=b"", env=None, **options):
        wanted = os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {})
        environment = {name: value for name, value in wanted.items() if value is not None}
        done = subprocess.run(
            [*SNAKEAI, *map(str, words)],
            input=stdin,
            capture_output=True,
            env=environment,
            **options,
        )
        out, err = (text.decode().replace(os.linesep, "\n") for text in (done.stdout, done.stderr))
        return Outcome(done.returncode, out, err)

    return command


@pytest.fixture(autouse=True)
def compiled_ahead(monkeypatch):
    """Notes when the home screen would start compiling ahead, which no test needs."""
    calls = []
    monkeypatch.setattr("snakeai.live.compile_ahead.start_compiling_ahead", lambda: calls.append(1))
    return calls


@pytest.fixture(autouse=True)
def repeatable_window(monkeypatch):
    """The window picks its own seeds, and an unlucky one must not fail a test now and then."""
    chance = random.Random(1)
    for module in ("snakeai.live.home", "snakeai.live.workshop.workshop"):
        dice = SimpleNamespace(randbits=chance.getrandbits, randbelow=chance.randrange)
        monkeypatch.setattr(f"{module}.secrets", dice)
