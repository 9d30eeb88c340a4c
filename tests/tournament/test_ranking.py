"""The ranking is fair, and no entry can spoil it."""

import csv
import ctypes
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

import snakeai as api
from snakeai.experiments.evaluation import evaluate
from snakeai.experiments.tournament import code_process
from snakeai.experiments.tournament.entrants import Rules, handed_in
from snakeai.experiments.tournament.ranking import Replayer, rank
from snakeai.language import set_language
from snakeai.snake.levels import make_board
from tests.api.functions import careful, wary
from tests.support import PROJECT, SNAKEAI, written

SMALL = {"games": 10, "board": 6, "seed": 3}


@pytest.fixture(autouse=True)
def empty_class(data_folder):
    Path("class").mkdir()


def hand_in(file, shipped, **identity):
    table = json.loads((PROJECT / f"trained/{shipped}.json").read_text())
    return written(f"class/{file}.json", json.dumps(table | {"identity": identity}))


def by_name(ranking):
    return {entry["name"]: entry for entry in ranking.entries}


def test_the_rank_is_by_mean_score_then_by_fewer_moves_among_those_that_always_win():
    for name, shipped in {"a": "classic", "b": "lanes", "c": "q", "d": "danger"}.items():
        hand_in(name, shipped)
    entries = api.tournament("class", 40, board=8, seed=3).entries
    assert [(entry["rank"], entry["name"]) for entry in entries] == [*enumerate("cbda", 1)]
    assert [entry["close_to_next"] for entry in entries] == [False] * 4
    for entry in entries:
        alone = api.evaluate(f"class/{entry['file']}", 40, board=8, seed=3)
        assert (entry["mean_score"], entry["interval"]) == (alone.mean_score, alone.interval)


def test_identical_tables_share_a_rank_and_yardsticks_take_none():
    hand_in("a", "danger", name="Viper"), hand_in("b", "danger"), hand_in("c", "classic")
    ranking = api.tournament("class", 30, board=6, seed=3, yardsticks=True)
    entries = by_name(ranking)
    assert [entries[name]["rank"] for name in ("foresight", "Viper", "b", "c")] == [1, 1, 1, 3]
    assert [entries[name]["same_as"] for name in ("Viper", "b", "c")] == ["b", "Viper", "classic"]
    assert entries["Viper"]["close_to_next"] and entries["lanes"]["kind"] == "yardstick"
    [line] = [line for line in str(ranking).splitlines() if line.startswith("1~    Viper")]
    assert f"{entries['Viper']['mean_score']:.2f}" in line and line.endswith("identical to b")


def test_code_is_not_run_unless_asked_for(snakeai):
    hand_in("a", "classic")
    written("class/b.py", f"open({str(Path('ran').absolute())!r}, 'w')\ndef bot(game): ...")
    outcome = snakeai("tournament", "class", "--games", 2, "--json")
    table, bot = outcome.json["entries"]
    assert (table["rank"], table["problem"]) == (1, None) and "--run-code" in outcome.err
    assert [bot[key] for key in ("rank", "mean_score", "interval")] == [None] * 3
    assert bot["problem"].startswith("not run") and not Path("ran").exists()


def test_names_stay_text_in_a_csv_that_excel_reads(snakeai):
    for file, name in enumerate(["=1+1", "青龙", "20270104001234", "3-1", "Team 7"]):
        hand_in(file, "classic", name=name)
    printed = snakeai("tournament", "class", "--games", 2, "--csv", "--save", "out.csv").out
    text = Path("out.csv").read_text("utf-8")
    assert text == printed and text.startswith("\ufeffname,rank,mean_score,interval_low")
    names = {row["name"] for row in csv.DictReader(text[1:].splitlines())}
    assert names == {"'=1+1", "青龙", "'20270104001234", "'3-1", "Team 7"}


CAREFUL = "next((move for move in game.allowed_moves if not game.kills(move)), 'up')"


def test_code_is_scored_by_its_moves_alone_and_its_faults_spoil_nobody(capfd):
    code = {
        "chatty": f"import os\ndef bot(game):\n    os.write(1, b'hm')\n    return {CAREFUL}",
        "cheat": "def bot(game):\n    game._game.length = 30\n    return 'up'",
        "typo": "def bot(game):\n    return game.hed",
        "quitter": "import os\ndef bot(game):\n    os._exit(0)",
        "own": (PROJECT / "tests/api/functions.py").read_text(),
    }
    for name, text in code.items():
        written(f"class/{name}.py", text)
    (table := api.train(wary, 5000, board=6, seed=1)).save("class/own.json")
    before = sorted(Path("class").rglob("*"))
    entries = by_name(api.tournament("class", run_code=True, **SMALL))

    assert entries["chatty"]["mean_score"] == api.evaluate(careful, **SMALL).mean_score
    assert entries["own"]["mean_score"] == api.evaluate(table, **SMALL).mean_score > 3
    assert entries["cheat"]["mean_score"] == api.evaluate(lambda game: "up", **SMALL).mean_score
    assert entries["typo"]["problem"].startswith("typo.py, line 2: AttributeError")
    assert entries["quitter"]["problem"] == "it quit or crashed before its games were over"
    assert capfd.readouterr() == ("", "") and sorted(Path("class").rglob("*")) == before


def test_a_move_that_no_snake_could_make_is_replayed_as_going_straight_on():
    results = evaluate(make_board((6, 6)), Replayer(["L"]), 1, seed=3)
    assert (results.moves, results.endings["wall"]) == (3, 1)


IS_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


@pytest.mark.skipif(IS_WINE or sys.platform == "darwin", reason="the system ignores the limit")
def test_a_greedy_entry_meets_the_memory_limit():
    written("class/b.py", f"def bot(game):\n    return len(bytes({code_process.MAX_MEMORY}))")
    [entry] = api.tournament("class", run_code=True, **SMALL).entries
    assert entry["problem"] == "it needed over 2 GB of memory"


@pytest.fixture
def line():
    """A bot that hangs, and starts a process that holds a line open for as long as it lives."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(120)
        hold = f"import socket; socket.create_connection({server.getsockname()}).recv(1)"
        start = f"subprocess.Popen([sys.executable, '-c', {hold!r}])"
        written("class/b.py", f"import subprocess, sys\ndef bot(game):\n    {start}.wait()")
        yield server


def is_closed_soon(connection):
    with connection:
        connection.settimeout(30)
        try:
            return connection.recv(1) == b""
        except ConnectionResetError:
            return True


def test_a_stuck_entry_is_ended_with_all_that_it_started(line, monkeypatch):
    wait, connections = code_process._wait, []

    def once_it_has_started(*arguments):
        connections.append(line.accept()[0])
        time.sleep(2 * code_process.PULSE_SECONDS)
        wait(*arguments)

    monkeypatch.setattr(code_process, "_wait", once_it_has_started)
    monkeypatch.setattr(code_process, "MOVE_SECONDS", 0.1)
    [entry] = api.tournament("class", run_code=True, **SMALL).entries
    assert entry["problem"] == "it was stuck on one move for 0.1 s"
    assert is_closed_soon(connections[0])


def test_no_process_outlives_a_tournament_that_is_killed(line, tmp_path):
    own_folder = dict.fromkeys(("TMPDIR", "TEMP"), str(tmp_path))
    words = [*SNAKEAI, "tournament", "class", "--run-code"]
    with subprocess.Popen(words, env=os.environ | own_folder) as process:
        try:
            connection = line.accept()[0]
        finally:
            process.kill()
    assert is_closed_soon(connection)


def test_a_slow_entry_meets_the_time_limit():
    written("class/b.py", f"import time\ndef bot(game):\n    time.sleep(0.1)\n    return {CAREFUL}")
    [entry] = api.tournament("class", run_code=True, time_limit=1, **SMALL).entries
    assert entry["problem"] == "it ran past the time limit of 1 s"


def test_a_table_with_its_own_senses_can_race(snakeai):
    api.train(wary, 2000, board=6, seed=1).save("t.json")
    shutil.copy(PROJECT / "tests/api/functions.py", "t.py")
    race = ["race", "--against", "t.json", "--ticks", 1, "--screenshot", "s.png", "--force"]
    assert snakeai(*race).is_refusal("--run-code to run t.py")
    assert snakeai(*race, "--run-code").status == 0
    assert snakeai(*race, "--senses", "t.py:wary").status == 0


def test_code_that_was_saved_as_utf_16_plays_as_any_other():
    written("class/b.py", "from tools import pick as bot  # 蛇".encode("utf-16"))
    theirs = written("class/tools.py", f"def pick(game): return {CAREFUL}".encode("utf-16"))
    [entry] = api.tournament("class", run_code=True, **SMALL).entries
    assert entry["mean_score"] == api.evaluate(careful, **SMALL).mean_score
    assert "pick" in theirs.read_text("utf-16")


@pytest.mark.parametrize(
    "damage",
    [
        {"senses": "maze"},
        {"senses": "sonar"},
        {"format": 3},
        {"table": {"x": [0, 0, 0, 0]}},
        {"table": {"x": [0]}},
    ],
)
def test_why_a_table_cannot_play_is_told_in_chinese_too(damage):
    path = hand_in("a", "classic")
    written(path, json.dumps(json.loads(path.read_text()) | damage))
    set_language("zh")
    with handed_in(Path("class")) as entrants:
        [entrant] = rank(entrants, Rules(make_board(), 1, 1)).unranked
    assert set(re.findall("[a-z]{2,}", entrant.problem)) <= {"json", "sonar", "snakeai", "classic"}
