import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.cli import maze_text
from snakeai.errors import SnakeError
from snakeai.live.maze import LiveMaze
from snakeai.maze.cave_file import read_cave
from snakeai.maze.marks import CLASSROOM, load_marks
from snakeai.storage.save_target import SaveTarget
from tests.maze.players import new_contest
from tests.support import PROJECT, any_json, maze_run, written


def typed(keys, game=None):
    """What the text maze prints: the help, the first room, and then an answer to each key."""
    game, shown = game or LiveMaze(maze_run(read_cave("classroom"), CLASSROOM, 1), SaveTarget()), []
    maze_text.play(game, keys, shown.append)
    return shown


@pytest.mark.parametrize(
    "keys", [b"awwddd", b"A\r\nW\r\nw, d d d\r\n", "awwddd\r\n".encode("utf-16")]
)
def test_moves_from_a_pipe(snakeai_process, keys):
    result = snakeai_process("maze", "--text", "--json", stdin=keys).json
    assert result["path"] is None
    assert result["values"]["1,1"] == {"right": 0, "down": 0, "left": -0.2, "up": -0.01}
    assert result["values"]["3,3"]["right"] == 0.5


def test_text_mode_is_plain_ascii_and_keeps_a_hidden_position_hidden(snakeai_process):
    shown = snakeai_process("maze", "--text", stdin=b"a\x1b[Anvch\tgn rb").out
    hidden = snakeai_process("maze", "--text", "--hide-position", stdin=b"aw").out
    assert (
        shown.isascii() and "Room 2,1" in shown and "#S...#" in shown and " 2  0  2  0 -1" in shown
    )
    assert "beware" in hidden and "Room" not in hidden


def test_a_stray_key_in_a_pipe_is_refused_and_the_marks_are_kept(snakeai_process, data_folder):
    result = snakeai_process("maze", "--text", stdin=b"w\nUURRR")
    assert result.status == 1 and "line 2 of the input: 'u' is not a key" in result.err
    assert len(list(data_folder.glob("tables/maze-*.json"))) == 1


def test_marks_go_on_where_they_left_off_but_only_in_their_own_cave(snakeai):
    first = snakeai("maze", "--train", 50, "--rule", "textbook", "--save", "m.json", "--json").json
    assert first["path"] in ("UURRR", "RRUUR")
    assert snakeai("maze", "--load", "m.json", "--ticks", 0, "--json").json == first
    assert "Room 1,1" in snakeai("show", "m.json").out
    assert snakeai("maze", "--load", "m.json", "--map", "dyna").is_refusal("different cave")
    assert snakeai("start", "--load", "m.json").is_refusal("a table for 'maze'")
    assert snakeai("maze", "--load", "trained/q.json").status == 1


@pytest.mark.parametrize("rule", ["classroom", "textbook"])
def test_a_seed_gives_the_marks_that_it_gave_in_the_first_release(snakeai, rule):
    released = json.loads((PROJECT / "tests/maze/released_train_30_seed_7.json").read_bytes())
    assert (
        snakeai("maze", "--train", 30, "--seed", 7, "--rule", rule, "--json").json == released[rule]
    )


def test_every_method_and_softmax_find_the_treasure_each_in_its_own_way(snakeai):
    choices = ["--method q-learning", "--method sarsa", "--lambda 0.8", "--planning 3"]
    choices += ["--method q-learning --explore softmax"]
    results = [
        snakeai("maze", "--train", 200, "--seed", 1, "--json", *choice.split()).json
        for choice in choices
    ]
    assert {result["path"] for result in results} <= {"UURRR", "RRUUR"}
    assert len({json.dumps(result) for result in results}) == len(choices)
    assert all(0.45 < result["values"]["3,3"]["right"] <= 0.5 for result in results)


def test_marks_bring_their_own_cave(snakeai):
    first = snakeai("maze", "--train", 5, "--map", "random", "--save", "m.json", "--json").json
    assert snakeai("maze", "--load", "m.json", "--ticks", 0, "--json").json == first


@given(any_json | st.lists(st.text("#.STB", max_size=4), max_size=3), any_json)
def test_marks_with_any_cave_and_team_open_or_are_refused(cave, team):
    world = {"cave": cave, "rule": "classroom", "team": team}
    file = written(
        "m.json", json.dumps({"format": 2, "senses": "maze", "world": world, "table": {}})
    )
    try:
        marks = load_marks(file)
    except SnakeError as error:
        assert "m.json" in str(error)
    else:
        assert marks.cave.joined_rooms and marks.team.isprintable()


def test_guessing_stepping_back_and_the_order_of_the_rooms_in_text():
    *_, hidden, shown, back = typed("gaa b")
    assert "-0.20 - 0.2 = ?" in hidden and "0.40" not in hidden
    assert "-0.20 - 0.2 = -0.40" in shown and "  a  left     -0.20  beware" in back
    assert [row.split() for row in typed("wwddd" * 2 + "r")[-1].splitlines()[1:]] == [
        ["3,3", "1"],
        ["3,2", "2"],
    ]


def test_tab_ends_just_one_round():
    assert "A new round.  0" in (last := typed("\t")[-1]) and "Round 2." in last


def test_a_contest_in_text_can_be_paused_redone_and_ended():
    game = new_contest(["红队", "Blue"])
    shown = typed(" wx wy" + " ww x" + "t" + " www x", game)
    assert "Not during a turn" in shown[4] and "Paused" in shown[5] and "Paused" in shown[6]
    assert [result.moves for result in game.contest.results] == [2, 3]
    assert "红队" in shown[13] and "The marks lead to the treasure from 0 of" in shown[13]
    heading, red, blue = shown[-1].splitlines()[1:4]
    assert len(heading) == len(red) + 2 == len(blue)  # a Chinese character takes two columns
    assert "".join(shown).replace("红队", "").isascii()


def test_a_contest_has_a_small_cave_and_saves_every_team(snakeai_process):
    words = ["maze", "--text", "--contest", 1, "--teams", "红队\uff0cBlue", "--save", "m.json"]
    result = snakeai_process(*words, stdin=b" ww x w")
    saved = {path.name: load_marks(path) for path in Path().glob("*.json")}
    teams = {name: marks.team for name, marks in saved.items()}
    assert teams == {"m.json": "红队", "m-team1.json": "红队", "m-team2.json": "Blue"}
    assert len(saved["m.json"].cave.symbols) == 6 * 5 and "Blue in m-team2.json" in result.err
