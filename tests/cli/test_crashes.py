"""A process that is killed outright, as by a closed Windows console, has already saved."""

import contextlib
import json
import subprocess
import sys
import time
from pathlib import Path

import pytest

from snakeai.experiments import evaluation
from snakeai.snake.replay import RecordFile

SAVING_OFTEN = """
from snakeai.cli import main
from snakeai.storage import autosave

assert autosave.SECONDS_BETWEEN_SAVES <= 5
autosave.SECONDS_BETWEEN_SAVES = 0.05
main()
"""


@contextlib.contextmanager
def killed_afterward(command, keys=b""):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    words = [sys.executable, "-c", SAVING_OFTEN, *command.split()]
    with subprocess.Popen(words, stdin=subprocess.PIPE, **quiet) as process:
        process.stdin.write(keys)
        process.stdin.flush()
        try:
            yield
        finally:
            process.kill()


def wait_until(condition):
    for _ in range(6000):
        with contextlib.suppress(OSError):
            if condition():
                return
        time.sleep(0.02)
    pytest.fail("it never happened")


def moves_in(path):
    return json.loads(path.read_text())["progress"]["moves"]


@pytest.mark.parametrize(
    "command",
    ["train --steps 100000000000000", "start", "maze --ticks 999999", "maze --text"],
)
def test_learning_is_on_the_disk_in_one_file(data_folder, command):
    with killed_afterward(command, keys=b"wwdd\n"):
        wait_until(lambda: any(moves_in(path) >= 4 for path in data_folder.glob("tables/*.json")))
    [table] = data_folder.glob("tables/*.json")
    assert moves_in(table) >= 4


def test_best_scores_and_finished_games_are_on_the_disk(data_folder):
    scores, games = data_folder / "best-scores.json", Path("g.jsonl")
    with killed_afterward("start --load trained/classic.json --speed 2000 --record g.jsonl"):
        wait_until(lambda: scores.exists() and b"\n" in games.read_bytes())
    assert json.loads(scores.read_text())["16x16 walls"]["autopilot classic"] > 0
    assert RecordFile(games).game(1).move_count > 0


def test_ctrl_c_in_eval_keeps_every_finished_game(snakeai, monkeypatch):
    play_games, finished = evaluation.play_games, []

    def counted(*arguments):
        finished.append(play_games(*arguments))
        return finished[-1]

    def interrupt(results, tally):
        if len(finished) > 5:
            raise KeyboardInterrupt

    monkeypatch.setattr(evaluation, "play_games", counted)
    monkeypatch.setattr(evaluation.Results, "add", interrupt)
    command = "eval --load trained/classic.json --games 1000000000 --record g.jsonl"
    assert snakeai(*command.split()).status == 130
    games = Path("g.jsonl").read_text().splitlines()
    assert len(games) == sum(tally.games for tally in finished) > 5
    assert RecordFile(Path("g.jsonl")).game(len(games)).move_count > 0
