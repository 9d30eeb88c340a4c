"""Signals, closed terminals and missing hardware, on real processes."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from subprocess import DEVNULL, PIPE

import pytest

from tests.support import SNAKEAI, posix_only, windows_only, written

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's drivers or devices")
ENDLESS_TRAINING = "train --steps 100000000000000"

# Runs a command, and a line of Python each time that the snake has made some moves.
AFTER_MOVES = """
import signal, sys
from snakeai.cli import main
from snakeai.snake.run import SnakeRun

line, play = sys.argv.pop(1), SnakeRun.play

def play_then_act(run, *limits):
    made = play(run, *limits)
    if made:
        exec(line)
    return made

SnakeRun.play = play_then_act
main()
"""


def after_moves(line, command):
    return [sys.executable, "-c", AFTER_MOVES, line, *command.split()]


def interrupted(name, command, **options):
    once = "globals().update(line='')"
    words = after_moves(f"{once}; signal.raise_signal(signal.{name})", command)
    return subprocess.run(words, capture_output=True, text=True, timeout=120, **options)


def moves_in(path):
    return json.loads(Path(path).read_text())["progress"]["moves"]


@pytest.mark.parametrize(
    "name",
    [
        "SIGINT",
        "SIGTERM",
        pytest.param("SIGHUP", marks=posix_only),
        pytest.param("SIGBREAK", marks=windows_only),
    ],
)
@pytest.mark.parametrize("command", [ENDLESS_TRAINING, "start"])
def test_a_signal_keeps_what_was_learned(data_folder, name, command):
    done = interrupted(name, command)
    [table] = data_folder.glob("tables/*.json")
    assert done.returncode == 0 and str(table) in done.stderr.partition("--load")[2]
    assert moves_in(table) > 0


def test_ctrl_c_ends_a_command_with_nothing_to_save_quietly():
    done = interrupted("SIGINT", "eval --load trained/classic.json --games 1000000000")
    assert "Traceback" not in done.stderr and done.returncode in (130, -signal.SIGINT)


@posix_only
def test_training_under_nohup_goes_on_through_a_hang_up():
    done = interrupted(
        "SIGHUP",
        "train --steps 20000000 --save t.json",
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN),
    )
    assert (done.returncode, moves_in("t.json")) == (0, 20_000_000)


def close_terminal_on(words, once_shown, typed=b""):
    """Gives the exit status. Hang-ups keep coming, as they may from both a shell and the system."""
    screen, terminal = os.openpty()
    process = subprocess.Popen(words, preexec_fn=lambda: os.login_tty(terminal))
    os.close(terminal)
    try:
        shown = b""
        while once_shown not in shown:
            shown += os.read(screen, 4096)
            if typed and b"Room" in shown:
                time.sleep(0.05)  # keys are dropped until the game asks for one
                os.write(screen, typed)
        os.close(screen)
        for _ in range(12_000):
            with contextlib.suppress(subprocess.TimeoutExpired):
                return process.wait(0.005)
            process.send_signal(signal.SIGHUP)
    finally:
        process.kill()


@posix_only
@pytest.mark.parametrize("command", [ENDLESS_TRAINING, "start"])
def test_closing_the_terminal_keeps_what_was_learned(command):
    words = after_moves("print('moved')", f"{command} --save t.json")
    assert close_terminal_on(words, once_shown=b"moved") == 0
    assert moves_in("t.json") > 0


@posix_only
def test_closing_the_terminal_ends_the_text_maze_and_keeps_the_marks():
    words = [*SNAKEAI, "maze", "--text", "--save", "t.json"]
    assert close_terminal_on(words, typed=b"a", once_shown=b"-0.2") == 0
    assert moves_in("t.json") > 0


def test_messages_that_nobody_reads_do_not_stop_the_work():
    words = [*SNAKEAI, "train", "--steps", "9", "--save", "t.json", "--history", "h.csv"]
    with subprocess.Popen(words, stdout=DEVNULL, stderr=PIPE) as process:
        process.stderr.close()
    assert (process.returncode, moves_in("t.json"), Path("h.csv").exists()) == (0, 9, True)


@posix_only
def test_streams_that_were_closed_before_the_start():
    words = [*SNAKEAI, "maze", "--train", "1", "--text", "--save", "t.json"]
    assert subprocess.call(words, preexec_fn=lambda: os.closerange(0, 3)) == 0
    assert moves_in("t.json") > 0


@linux_only
def test_results_that_do_not_fit_on_the_disk():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*SNAKEAI, "show", "trained/q.json"], stdout=full, stderr=PIPE)
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
    assert b"cannot write the output: no space left" in done.stderr


@linux_only
def test_no_display(snakeai_process):
    headless = dict.fromkeys(["SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"])
    for command in ("start", "maze"):
        assert snakeai_process(command, "--save", "t.json", env=headless).is_refusal("no display")
    assert not Path("t.json").exists()
    assert snakeai_process("start", "--ticks", 0, "--screenshot", "s.png", env=headless).status == 0


@linux_only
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


def test_the_text_maze_with_no_input():
    done = subprocess.run([*SNAKEAI, "maze", "--text"], stdin=DEVNULL, stdout=PIPE, timeout=120)
    assert done.returncode == 0 and b"Room" in done.stdout


def test_a_console_that_prints_only_latin_letters(snakeai_process):
    result = snakeai_process(
        "train", "--steps", 9, "--save", "蛇.json", env={"PYTHONIOENCODING": "cp437"}
    )
    assert result.status == 0 and Path("蛇.json").exists()


@posix_only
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
    environment = os.environ | {"SNAKEAI_CACHE": str(tmp_path / "cache")}
    command = [*SNAKEAI, "train", "--steps", "1000", "--seed", "1"]
    copies = [
        subprocess.Popen(command, env=environment, stdout=DEVNULL, stderr=DEVNULL) for _ in "12"
    ]
    assert [copy.wait() for copy in copies] == [0, 0]
    first, second = (path.read_text() for path in data_folder.glob("tables/*.json"))
    assert first == second


def test_ctrl_c_is_not_lost_inside_the_compiler(tmp_path):
    code = """
import signal
from numba.core.codegen import CPUCodeLibrary
from snakeai.cli import main

def signal_once(*_, unsent=[signal.SIGTERM]):
    if unsent:
        signal.raise_signal(unsent.pop())

CPUCodeLibrary._object_compiled_hook = signal_once
main()
"""
    environment = os.environ | {"SNAKEAI_CACHE": str(tmp_path / "cache")}
    command = [sys.executable, "-c", code, "train"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr.strip()) == (130, "")
