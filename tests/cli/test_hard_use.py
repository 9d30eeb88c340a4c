"""Signals, pipes and missing hardware, on real processes."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import DEVNULL, PIPE

import pytest

from tests.support import SNAKEAI, written

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and /proc")

# Sends the process a signal once it has made some moves.
INTERRUPTED = """
import os, sys
from snakeai.cli import main
from snakeai.runs.session import Session

number, play = int(sys.argv.pop(1)), Session.play

def play_then_signal(session, moves, *games):
    made = play(session, moves, *games)
    if made:
        os.kill(os.getpid(), number)
    return made

Session.play = play_then_signal
main()
"""


def interrupted(number, *words):
    command = [sys.executable, "-c", INTERRUPTED, str(int(number)), *words]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize("command", ["train --steps 100000000000000", "start"])
def test_a_signal_keeps_what_was_learned(data_folder, number, command):
    done = interrupted(number, *command.split())
    [table] = data_folder.glob("tables/*.json")
    assert done.returncode == 0 and f"--load {table}" in done.stderr
    assert json.loads(table.read_text())["progress"]["moves"] > 0


def test_ctrl_c_ends_a_command_with_nothing_to_save_quietly():
    done = interrupted(
        signal.SIGINT, "eval", "--load", "trained/classic.json", "--games", "1000000000"
    )
    assert "Traceback" not in done.stderr and done.returncode in (130, -signal.SIGINT)


def test_no_display(snakeai_process):
    headless = dict.fromkeys(["SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"])
    for command in ("start", "maze"):
        assert snakeai_process(command, "--save", "t.json", env=headless).is_refusal("no display")
    assert not Path("t.json").exists()
    assert snakeai_process("start", "--ticks", 0, "--screenshot", "s.png", env=headless).status == 0


def test_no_sound_card_is_not_worth_a_word(snakeai_process):
    broken = {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "no such card"}
    assert snakeai_process("start", "--no-learn", "--ticks", 1, env=broken) == (0, "", "")


def test_output_piped_to_head():
    with subprocess.Popen(
        [*SNAKEAI, "show", "trained/q.json"], stdout=PIPE, stderr=PIPE
    ) as process:
        assert process.stdout.readline().startswith(b"Senses: foresight")
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_console_that_prints_only_latin_letters(snakeai_process):
    result = snakeai_process(
        "train", "--steps", 9, "--save", "蛇.json", env={"PYTHONIOENCODING": "cp437"}
    )
    assert result.status == 0 and Path("蛇.json").exists()


def test_a_full_disk_keeps_the_old_table(snakeai, snakeai_process):
    import resource

    snakeai("train", "--steps", 9000, "--save", "t.json")
    before = Path("t.json").read_bytes()
    result = snakeai_process(
        *["train", "--steps", 9, "--load", "t.json", "--save", "t.json"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )
    assert result.is_refusal("cannot write t.json") and Path("t.json").read_bytes() == before


def test_the_game_runs_in_a_home_that_cannot_be_written(snakeai, monkeypatch, tmp_path):
    written("data", "a file where the folder should be")
    assert (
        snakeai("start", "--load", "trained/classic.json", "--ticks", 40, "--speed", 2000).status
        == 0
    )
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert Path(snakeai("train", "--steps", 9, "--json").json["saved"]).parent == tmp_path


def test_two_copies_at_once_on_a_first_run(tmp_path, data_folder):
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    command = [*SNAKEAI, "train", "--steps", "1000", "--seed", "1"]
    copies = [
        subprocess.Popen(command, env=environment, stdout=DEVNULL, stderr=DEVNULL) for _ in "12"
    ]
    assert [copy.wait() for copy in copies] == [0, 0]
    first, second = (path.read_text() for path in data_folder.glob("tables/*.json"))
    assert first == second


def test_ctrl_c_is_not_lost_inside_the_compiler(tmp_path):
    code = """
import os, signal
from numba.core.codegen import CPUCodeLibrary
from snakeai.cli import main

def signal_once(*_, unsent=[signal.SIGTERM]):
    if unsent:
        os.kill(os.getpid(), unsent.pop())

CPUCodeLibrary._object_compiled_hook = signal_once
main()
"""
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    command = [sys.executable, "-c", code, "train"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr.strip()) == (130, "")
