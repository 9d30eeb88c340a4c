import base64
import io
import json
import re
from pathlib import Path

import pygame
import pytest

import snakeai as api
from snakeai.experiments.why import investigate
from snakeai.moves import STEPS
from snakeai.snake.board import points
from snakeai.snake.levels import open_board
from snakeai.snake.replay import RecordFile
from snakeai.snake.rules import SnakeGame, place_snake
from snakeai.snake.why.losses import is_hardly_practised
from tests.snake.test_losses import lasts, position, steps_from
from tests.support import PROJECT, empty, shipped, written

CLASSIC, DANGER = (PROJECT / "trained" / name for name in ("classic.json", "danger.json"))
BOTS = """
def straight(game):
    return game.heading

def circle(game):
    return {"right": "down", "down": "left", "left": "up", "up": "right"}[game.heading]
"""


@pytest.mark.parametrize(
    ("table", "cause", "share"), [(CLASSIC, "crashed", 0.88), (DANGER, "trapped", 0.94)]
)
def test_classic_mostly_crashes_and_danger_is_mostly_trapped(snakeai, table, cause, share):
    found = snakeai(
        "why", "--load", table, *["--board", "8", "--games", "5000", "--seed", "1", "--json"]
    ).json
    assert found["causes"][cause] / 5000 == pytest.approx(share, abs=0.015)
    assert [death["game"] for death in found["deaths"]] == [*range(1, 5001)]


def test_the_deaths_are_those_of_evals_games_by_exhaustive_search(snakeai):
    words = ["--load", DANGER, *["--board", "6", "--games", "60", "--seed", "4", "--json"]]
    scored = snakeai("eval", *words, "--record", "eval.jsonl").json
    found = snakeai("why", *words, "--record", "why.jsonl").json
    assert Path("why.jsonl").read_bytes() == Path("eval.jsonl").read_bytes()
    assert scored.items() <= found.items()
    assert len(found["deaths"]) == 60 - scored["won"]
    for death in found["deaths"]:
        replay = RecordFile(Path("eval.jsonl")).game(death["game"])
        scenes = map(replay.scene, reversed(range(replay.move_count)))
        board = replay.board
        last = next(s for s in scenes if lasts(board, *position(board, s), len(s.body)))
        cause = "crashed" if last.moves + 1 == replay.move_count else "trapped"
        assert (death["cause"], death["move"]) == (cause, last.moves + 1)


@pytest.mark.parametrize("senses", ["classic", "danger"])
def test_the_two_boards_are_one_state_and_one_move_that_is_fine_only_on_the_first(senses):
    board, learner = open_board((7, 7)), shipped(senses)
    findings = investigate(board, learner, 300, seed=2)
    assert [each.games for each in findings.blunders] == sorted(
        (each.games for each in findings.blunders), reverse=True
    )
    pairs = [blunder for blunder in findings.blunders if blunder.fine]
    assert len(pairs) >= 2
    for blunder in pairs:
        outcomes = []
        for scene in (blunder.fine, blunder.fatal.scene):
            game = SnakeGame(food=scene.food)
            place_snake(board, game, scene.body.tolist())
            assert learner.senses.new_reader(board, game, False).look(board, game) == blunder.state
            [(x, y)], (dx, dy) = points(board, scene.body[:1]), STEPS[blunder.fatal.played]
            steps = steps_from(board, *position(board, scene))
            after = [(body, food) for body, food in steps if body[0] == (x + dx, y + dy)]
            outcomes.append(any(lasts(board, body, food, len(body)) for body, food in after))
        assert outcomes == [True, False]


def test_the_report_does_not_depend_on_how_the_games_were_shared_out():
    board, learner = open_board((8, 8)), shipped("classic")
    one, three = (investigate(board, learner, 400, 5, cores=cores) for cores in (1, 3))
    assert one.losses.tolist() == three.losses.tolist()
    for ours, theirs in zip(one.blunders, three.blunders, strict=True):
        assert (ours.fine.body.tolist(), ours.fatal.doom) == (
            theirs.fine.body.tolist(),
            theirs.fatal.doom,
        )


def test_it_prints_the_shares_and_two_boards_within_eighty_columns(snakeai):
    said = snakeai(
        "why", "--load", CLASSIC, *["--board", "40", "--games", "200", "--seed", "1"]
    ).out
    assert re.search(r"crashed +9\d\.\d%", said)
    assert said.count("which it cannot tell apart") == said.count("Fatal here:") == 3
    boards = [line for line in said.splitlines() if line.startswith("  .") or "@ ." in line]
    assert max(map(len, boards)) <= 80
    assert said.count("@") == 6 + 1  # and one in the key


def test_an_empty_table_has_hardly_practised(snakeai):
    assert "hardly practised" in snakeai("why", "--games", 20).out
    assert is_hardly_practised(empty("classic").table, 0)
    assert not is_hardly_practised(shipped("classic").table, 0)


def test_own_senses_are_explained_too():
    def heading(game):
        return game.heading

    assert "in the state (not in its table)" in repr(api.why(api.Table(heading), 5, board=6))
    found = api.why(api.train(heading, 3000, board=6, seed=1), 20, board=6, seed=1)
    assert sum(found.causes.values()) == len(found.deaths) == 20


def test_bots_crash_and_starve_too(snakeai):
    written("bots.py", BOTS)
    straight = snakeai(
        "why", *["--bot", "bots.py:straight", "--board", "8", "--games", "2", "--json"]
    ).json
    assert straight["deaths"] == [{"game": n, "cause": "crashed", "move": 4} for n in (1, 2)]
    words = ["why", "--bot", "bots.py:circle", "--board", "8", "--games", "1", "--seed", "1"]
    assert snakeai(*words, "--json").json["deaths"] == [
        {"game": 1, "cause": "starved", "move": None}
    ]
    assert "loops such as this one, of 4 moves" in snakeai(*words).out


def test_python_finds_the_same_and_a_notebook_gets_pictures(snakeai):
    found = api.why(CLASSIC, 50, board=8, seed=3)
    words = ["--board", "8", "--games", "50", "--seed", "3", "--json"]
    printed = json.loads(snakeai("why", "--load", CLASSIC, *words).out)
    assert (found.deaths, found.causes) == (printed["deaths"], printed["causes"])
    pictures = re.findall('base64,([^"]+)', found._repr_html_())
    assert len(set(pictures)) == 3
    assert pygame.image.load(io.BytesIO(base64.b64decode(pictures[0]))).size == (720, 390)
