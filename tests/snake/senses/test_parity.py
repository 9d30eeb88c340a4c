import ast
import dataclasses
import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.experiments.evaluation import evaluate
from snakeai.experiments.training import TrainingWithExams
from snakeai.live.watch.moment import feedback_of
from snakeai.moves import CLOCKWISE, LETTERS, MOVES
from snakeai.snake.levels import make_board
from snakeai.snake.presets import PARITY
from snakeai.snake.run import SnakeRun
from snakeai.snake.senses.words import state_in_words
from tests.snake.senses.positions import position
from tests.support import PROJECT, empty, shipped


def imported_by(module):
    """The module, and all of the package that it imports, however indirectly."""
    found = [module]
    for name in found:
        source = Path(PROJECT, *name.split(".")).with_suffix(".py")
        for node in ast.walk(ast.parse(source.read_text("utf-8") if source.exists() else "")):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("snakeai"):
                names = {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
                found += names.difference(found)
    return found


def test_it_senses_danger_and_the_parity_of_its_place():
    run = position(PARITY.senses, (8, 8), tail=(1, 0), moves="RR", food=(6, 2))
    assert state_in_words(PARITY.senses, run.world.observe()) == (
        "Food is down-right. Heading right. Danger up. Odd column, even row."
    )


@pytest.mark.parametrize(
    ("trail", "move", "reward"),
    [("RR", "R", 0), ("RR", "D", 1), ("RR", "U", -3), ("RRRRRR", "U", -3 - 0.5 * 4)],
)
def test_it_is_paid_for_food_and_death_alone(trail, move, reward):
    run = position(PARITY.senses, (8, 8), tail=(1, 0), moves=trail, food=(3, 1))
    run.plan(LETTERS.index(move))
    assert feedback_of(run, run.play_watched()).reward.value == reward


def test_it_never_reads_the_streets():
    assert "snakeai.snake.streets" in imported_by("snakeai.snake.senses.lanes")
    assert "snakeai.snake.streets" not in imported_by("snakeai.snake.senses.blocks")
    training = TrainingWithExams(empty("parity"), PARITY.course, make_board(), seed=1)
    assert not training.run.board.streets.any()
    training.run.play(200_000)
    with_streets = SnakeRun(make_board((8, 8)), empty("parity"), seed=1, learning=True)
    with_streets.play(200_000)
    assert with_streets.learner.snapshot() == training.run.learner.snapshot()


@given(
    st.integers(2, 5), st.integers(2, 5), st.sampled_from(["RR", "UL", "DLU"]), st.integers(0, 7)
)
def test_a_turned_position_shares_its_values(x, y, trail, food_x):
    def turned(point):
        return 7 - point[1], point[0]

    turned_trail = "".join(LETTERS[CLOCKWISE[LETTERS.index(letter)]] for letter in trail)
    one = position(PARITY.senses, (8, 8), (x, y), trail, (food_x, 0))
    other = position(PARITY.senses, (8, 8), turned((x, y)), turned_trail, turned((food_x, 0)))
    values = TABLE.values[one.world.observe()], TABLE.values[other.world.observe()]
    assert values[0].tolist() == [values[1][CLOCKWISE[move]] for move in MOVES]


TABLE = shipped("parity").table


@pytest.mark.parametrize("side", range(6, 31, 2))
def test_the_shipped_table_fills_even_boards(side):
    assert evaluate(make_board((side, side)), shipped("parity"), games=20, seed=5).won == 20


def test_default_training_passes_its_exam_and_then_wins(snakeai):
    command = "train --senses parity --seed 5001 --save t.json --json"
    assert snakeai(*command.split()).json["passed"]
    assert (
        snakeai("eval", "--load", "t.json", "--games", 200, "--json", "--seed", 5).json["won"]
        == 200
    )
    before = json.loads(Path("t.json").read_text())
    again = snakeai("train", "--load", "t.json", "--save", "t.json", "--json").json
    assert (again["passed"], again["moves"]) == (True, 0)
    assert json.loads(Path("t.json").read_text()) == before


def test_after_its_last_exam_it_starts_afresh_and_the_size_of_a_step_changes_nothing():
    course = dataclasses.replace(PARITY.course, first_exam=2000, between_exams=1000, last_exam=4000)
    whole, pieces = (
        TrainingWithExams(empty("parity"), course, make_board((4, 4)), seed=1) for _ in "12"
    )
    whole.finish(until=4500)
    while pieces.moves < 4500:
        pieces.go_on(1, moves=50)
    table = whole.run.learner.table
    assert (len(whole.marks), whole.fresh_starts, table.moves, np.sum(table.visits)) == (
        3,
        1,
        500,
        500,
    )
    assert whole.run.learner.snapshot() == pieces.run.learner.snapshot()


def test_a_table_that_was_trained_for_longer_than_the_course_is_never_emptied():
    course = dataclasses.replace(PARITY.course, first_exam=2000, between_exams=1000, last_exam=4000)
    learner = empty("parity")
    SnakeRun(make_board(), learner, seed=1, learning=True).play(5000)
    training = TrainingWithExams(learner, course, make_board((4, 4)), seed=1)
    training.finish(until=2500)
    assert (len(training.marks), learner.table.moves) == (3, 7500)
