"""As `Snake AI.exe` runs on Windows: with no console, and perhaps with no sound card."""

import ctypes
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from snakeai import cli
from snakeai.cli.console import guard_streams
from tests.support import windows_only


@pytest.fixture
def boxes_after(monkeypatch):
    def run(*words, console=None):
        boxes = []
        user32 = SimpleNamespace(MessageBoxW=lambda owner, text, title, style: boxes.append(text))
        fake = SimpleNamespace(platform="win32", stdout=None, stderr=console, __stderr__=console)
        with monkeypatch.context() as patch:
            patch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
            patch.setattr(cli.console, "sys", fake)
            guard_streams()
            patch.setattr(sys, "stderr", fake.stderr)
            patch.setattr(sys, "argv", ["snakeai", *words])
            for name in ("guard_streams", "treat_all_as_ctrl_c"):
                patch.setattr(cli, name, lambda: None)
            patch.setattr(os, "_exit", sys.exit)
            with pytest.raises(SystemExit):
                cli.main()
        return boxes

    return run


def test_only_an_error_that_nobody_could_read_gets_a_box(boxes_after):
    (box,) = boxes_after("show", "missing.json")
    assert "missing.json" in box and "\n" not in box
    assert boxes_after("--help") == boxes_after("show", "missing.json", console=sys.stderr) == []


def test_so_does_a_fault_of_ours(boxes_after, monkeypatch):
    monkeypatch.setattr(cli, "run", lambda words: 1 / 0)
    assert boxes_after()[0].endswith("ZeroDivisionError: division by zero")


@windows_only
def test_sdl_is_told_to_give_up_on_sound_at_once_and_to_show_candidates():
    code = (
        "import os, snakeai.ui; print(os.getenv('SDL_AUDIODRIVER'), os.getenv('SDL_IME_SHOW_UI'))"
    )
    env = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
    said = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert said.split() == ["directsound", "1"]
