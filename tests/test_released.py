"""Files that versions 0.1.0 and 0.2.0 wrote. Every later version must open them whole."""

import json
import runpy
import shutil

import msgspec
import pytest

import snakeai as api
from snakeai.maze.cave import Cave
from snakeai.maze.marks import load_marks
from snakeai.snake.replay import RecordFile
from snakeai.snake.rules import ENDINGS
from snakeai.storage.remembered import BestScores, read_choices
from snakeai.storage.table_file import as_bytes
from snakeai.usercode.learner import load_learner
from tests.support import PROJECT

RELEASED = PROJECT / "tests" / "released"
OWN = runpy.run_path(str(RELEASED / "own_senses.py"))
FUNCTIONS = {"own-dict": OWN["as_dict"], "own-tuple": OWN["as_tuple"]}
FUNCTIONS["0.2.0/own"] = runpy.run_path(str(RELEASED / "0.2.0/own.py"))["senses"]
TABLES = ["classic", "danger", "lanes", "foresight"]
TABLES += ["0.2.0/classic-dyna", "0.2.0/danger-sarsa", "0.2.0/parity"]


def assert_whole(agent, stored):
    """Saved again, it holds all that the file did."""
    again = json.loads(as_bytes(agent.snapshot()))
    for part in stored.keys() - {"format", "settings"}:
        assert again[part] == stored[part], part
    for name, value in stored["settings"].items():
        assert getattr(agent.settings, name.replace("lambda", "lambda_")) == value


@pytest.mark.parametrize("name", [*TABLES, *FUNCTIONS])
def test_tables(name, snakeai):
    path = RELEASED / f"{name}.json"
    stored = json.loads(path.read_text())
    assert_whole(load_learner(path, FUNCTIONS.get(name)), stored)
    assert f"{len(stored['table']):,} states" in snakeai("show", path).out


@pytest.mark.parametrize(
    ("name", "score"),
    [
        ("own-dict", 27.5),
        ("own-tuple", 12.9),
        ("0.2.0/own", 21.7),
        ("0.2.0/danger-sarsa", 22.7),
        ("0.2.0/parity", 253),
    ],
)
def test_tables_play_as_they_did(name, score):
    table = api.Table.load(RELEASED / f"{name}.json", FUNCTIONS.get(name))
    assert api.evaluate(table, 600, seed=1).mean_score == pytest.approx(score, rel=0.07)


@pytest.mark.parametrize("name", ["marks", "marks-fork", "0.2.0/marks-ledge"])
def test_marks(name):
    path = RELEASED / f"{name}.json"
    stored = json.loads(path.read_text())
    assert_whole(load_marks(path, Cave(tuple(stored["world"]["cave"]))), stored)


def test_best_scores(data_folder):
    data_folder.mkdir(parents=True)
    shutil.copy(RELEASED / "best-scores.json", data_folder)
    scores = BestScores("16x16 walls")
    assert (scores.best["autopilot danger"], scores.problem) == (24, "")


def test_records_by_speed_stars_and_choices(data_folder):
    shutil.copytree(RELEASED / "0.2.0", data_folder)
    for name, records in json.loads((data_folder / "best-scores.json").read_text()).items():
        assert BestScores(name).best == records
    stored = json.loads((data_folder / "choices.json").read_text())
    assert json.loads(msgspec.json.encode(read_choices())).items() >= stored.items()


@pytest.mark.parametrize("name", ["games", "games-level", "0.2.0/games-bot"])
def test_game_records(name):
    path = RELEASED / f"{name}.jsonl"
    for number, line in enumerate(path.read_text().splitlines(), start=1):
        stored, replay = json.loads(line), RecordFile(path).game(number)
        end = replay.scene(len(stored["moves"]))
        assert ENDINGS[end.ending] == stored["ending"]
        assert end.score == len(stored["foods"]) - (stored["ending"] != "won")
