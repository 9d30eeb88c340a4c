import os
import subprocess
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from snakeai.cli import run
from tests.support import SNAKEAI, Outcome

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"
os.environ["SNAKEAI_CACHE"] = os.environ["XDG_CACHE_HOME"] = str(
    Path(__file__).parents[1] / ".pytest_cache" / "compiled"
)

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
    return tmp_path / "data" / "snakeai"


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
        environment = {k: v for k, v in (os.environ | (env or {})).items() if v is not None}
        done = subprocess.run(
            [*SNAKEAI, *map(str, words)],
            input=stdin,
            capture_output=True,
            env=environment,
            **options,
        )
        return Outcome(done.returncode, done.stdout.decode(), done.stderr.decode())

    return command
