"""--senses, --rewards and --bot with FILE.py:NAME."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support import PROJECT, SAVED_AS, written

SENSES, REWARDS, BOT = "mine.py:wary", "mine.py:sparse", "mine.py:careful"


@pytest.fixture(autouse=True)
def mine(data_folder):
    return Path(shutil.copy(PROJECT / "tests/api/functions.py", "mine.py"))


def test_own_senses_and_rewards_train_score_resume_and_play(snakeai):
    own = ["--senses", SENSES, "--rewards", REWARDS]
    options = ["--board", 6, "--seed", 1, "--steps", 30_000]
    assert snakeai("train", *own, *options, "--save", "t.json").status == 0
    results = snakeai("eval", "--load", "t.json", *own[:2], "--games", 50, "--json").json
    assert results["board"] == [6, 6] and results["mean_score"] > 5
    again = ["train", "--load", "t.json", "--steps", 9, "--save", "u.json"]
    assert snakeai(*again, *own[:2]).is_refusal("own rewards")
    assert snakeai(*again, *own).status == 0
    assert json.loads(Path("u.json").read_text())["progress"]["moves"] == 30_009
    assert snakeai("start", "--load", "t.json", *own, "--ticks", 2, "--speed", 999).status == 0


def test_opening_a_table_runs_no_code(snakeai, mine):
    snakeai("train", "--senses", SENSES, "--rewards", REWARDS, "--steps", 9, "--save", "t.json")
    assert "mine" not in Path("t.json").read_text()
    assert snakeai("show", "t.json").status == 0
    assert snakeai("eval", "--load", "t.json").is_refusal("Pass its function")
    written("evil.py", "open('ran', 'w')\ndef f(game): return 0")
    saved = json.loads(Path("t.json").read_text())
    for field in ("senses", "rewards"):
        written("evil.json", json.dumps(saved | {"senses": "classic", field: "evil.py:f"}))
        assert snakeai("eval", "--load", "evil.json").is_refusal("evil.py:f")
    assert not Path("ran").exists()


def test_a_bot_is_scored_watched_and_compared_as_a_bot(snakeai):
    assert snakeai("eval", "--bot", BOT, "--games", 3).out.startswith(
        "3 games of bot careful (mine.py) on"
    )
    assert snakeai("start", "--bot", BOT, "--ticks", 2, "--speed", 999).status == 0
    options = ["--steps", 99, "--seeds", 2, "--games", 2, "--board", 5, "--json"]
    report = snakeai("compare", "--senses", SENSES, "--rewards", REWARDS, "--bot", BOT, *options)
    labels = [row["label"] for row in report.json["results"]]
    assert labels == [f"{SENSES} rewards={REWARDS}", "bot careful", "random player"]


@pytest.mark.parametrize("saved_as", ["Notepad", "old Mac", "padded"])
def test_a_file_works_however_it_was_saved_and_can_import_its_neighbour(snakeai, saved_as):
    Path("my folder").mkdir()
    written("my folder/bot_helper.py", "WAY = 'up'")
    code = "import bot_helper\n# 机器人\ndef go(game):\n    return bot_helper.WAY\n"
    written("my folder/bot.py", SAVED_AS[saved_as](code))
    results = snakeai("eval", "--bot", "my folder/bot.py:go", "--games", 1, "--json").json
    assert results["moves"] == 9


@pytest.mark.parametrize("option", ["--senses", "--rewards", "--bot"])
@pytest.mark.parametrize(
    ("code", "name", "cause"),
    [
        ("", "f.py", "FILE.py:NAME"),
        ("", "gone.py:f", "gone.py"),
        ("f = 3", "f.py:f", "no function called f"),
        ("def f(game)\n", "f.py:f", "line 1"),
        ("\nimport nothing_at_all", "f.py:f", "line 2: ModuleNotFoundError"),
        ("def f():\n    pass", "f.py:f", "must take one argument"),
    ],
)
def test_a_file_that_gives_no_function_gets_one_line(snakeai, option, code, name, cause):
    written("f.py", code)
    assert snakeai("start", option, name, "--ticks", 1).is_refusal(cause)


@pytest.mark.parametrize("option", ["--senses", "--rewards"])
def test_a_fault_in_a_function_names_its_line(snakeai, option):
    written("f.py", "def f(game):\n    return game.hed")
    outcome = snakeai("train", option, "f.py:f", "--steps", 9)
    assert outcome.status == 1 and "f.py, line 2: AttributeError" in outcome.err.splitlines()[-1]


def test_a_bots_fault_shows_the_position(snakeai):
    written("f.py", "def f(game):\n    return 'north'")
    outcome = snakeai("eval", "--bot", "f.py:f", "--board", 4)
    assert outcome.status == 1 and "gave 'north'" in outcome.err and "\noo>" in outcome.err
