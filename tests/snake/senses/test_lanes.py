import pytest

from snakeai.experiments.evaluation import evaluate
from snakeai.snake.levels import make_board
from snakeai.snake.presets import LANES
from snakeai.snake.run import SnakeRun
from snakeai.snake.senses.base import facts
from snakeai.snake.senses.words import state_in_words
from tests.snake.senses.positions import REVERSE, favourites, members, position, reason_for, sensed
from tests.support import empty, shipped, written


def at_a_fork():
    return position(LANES.senses, (8, 8), tail=(0, 2), moves="RR", food=(6, 2))


def test_it_sees_the_streets():
    run = at_a_fork()
    assert state_in_words(LANES.senses, run.world.observe()) == (
        "Food is right. Heading right. No danger. Open streets: up and right."
    )


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("right", "Closer to the food"),
        ("up", "Away from the food"),
        ("down", "Passed up an open street"),
    ],
)
def test_rewards(move, reason):
    assert reason_for(at_a_fork(), move) == reason


@pytest.mark.parametrize(("hungry_for", "streets"), [(0, "down+right"), (4, "right")])
def test_a_street_driven_since_the_last_meal_is_closed(hungry_for, streets):
    run = position(LANES.senses, (8, 8), (3, 2), "DLUR", (7, 7), length=3, hungry_for=hungry_for)
    assert sensed(run)["streets"] == streets


def test_the_shipped_table_picks_a_street_or_else_a_safe_move_in_every_state():
    learner, checked = shipped("lanes"), 0
    for state, name in enumerate(LANES.senses.states):
        fact = facts(name)
        allowed = set(REVERSE) - {REVERSE[fact["heading"]]}
        danger, streets = members(fact["danger"]), members(fact["streets"])
        opposite_streets = any(REVERSE[move] in streets for move in streets)
        if danger < allowed and streets <= allowed - danger and not opposite_streets:
            assert favourites(learner, state) <= (streets or allowed - danger), name
            checked += 1
    assert checked == 32 * 23


@pytest.mark.parametrize(
    "place",
    [{}, {"size": (10, 7)}, {"size": (9, 9)}, {"wrap": True}, {"level": "rooms"}],
    ids=str,
)
def test_the_shipped_table_fills_the_board(place):
    assert evaluate(make_board(**place), shipped("lanes"), games=50, seed=5).won == 50


@pytest.mark.parametrize("seed", [11, 12])
def test_default_training_learns_to_fill_the_board(seed):
    run = SnakeRun(make_board(), empty("lanes"), seed, learning=True)
    run.play(run.learner.preset.training.moves)
    assert evaluate(make_board(), run.learner, games=100, seed=5).won == 100


def test_default_training_for_a_large_board_fills_it(snakeai):
    trained = snakeai("train", "--senses", "lanes", "--board", 64, "--seed", 1, "--save", "t.json")
    assert "on 16x16" in trained.out
    scoring = "eval --load t.json --board 64 --games 6 --seed 1 --json"
    assert snakeai(*scoring.split()).json["won"] == 6


def test_a_level_with_no_streets_is_told_of(snakeai):
    level = written("level.txt", "\n".join(["." * 8] * 2 + ["...##..."] * 2 + ["." * 8] * 2))
    scoring = ["eval", "--level", level, "--games", 1, "--load"]
    assert "row 3, column 4" in snakeai(*scoring, "trained/lanes.json").err
    assert snakeai(*scoring, "trained/classic.json").err == ""
