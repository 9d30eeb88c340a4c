import pytest

import snakeai
from snakeai.api.table import learner_in
from snakeai.experiments.evaluation import evaluate
from snakeai.live.watch.moment import feedback_of
from snakeai.moves import DOWN, LEFT, RIGHT, UP
from snakeai.snake.board import cell_at
from snakeai.snake.levels import make_board
from snakeai.snake.rules import STARVED
from snakeai.snake.run import SnakeRun
from tests.support import empty, shipped


def steered(moves, senses="classic", food=(0, 0)):
    """Makes the moves on a 6x4 board, with every value at 2. Gives the last update too."""
    run = SnakeRun(make_board((6, 4)), empty(senses), seed=1, learning=True)
    run.learner.adjust(alpha=0)
    run.learner.table.values[:2000] = 2
    run.world.reset()
    run.game.food = cell_at(run.board, food)
    run.world.reader.look(run.board, run.game)
    outcome = None
    for move in moves:
        run.plan(move)
        outcome = feedback_of(run, run.play_watched())
    return run, outcome


@pytest.mark.parametrize(
    ("moves", "food", "reward", "best_next"),
    [
        ([UP], (0, 0), 1, 2),
        ([DOWN], (0, 0), -1, 2),
        ([UP], (3, 1), 10, 2),
        ([RIGHT] * 3, (0, 0), -10, 0),
    ],
)
def test_rewards_and_what_follows_them(moves, food, reward, best_next):
    _, update = steered(moves, food=food)
    assert (update.reward.value, update.lesson.update.future) == (reward, best_next)


def test_starving_is_not_learned_as_a_death():
    run, update = steered([UP, LEFT, DOWN, RIGHT] * 24)
    assert (run.game.ending, update.reward.value, update.lesson.update.future) == (STARVED, -1, 2)


@pytest.mark.parametrize(
    ("senses", "moves", "state"),
    [
        ("classic", [RIGHT], "food=up-left heading=right"),
        ("danger", [RIGHT], "food=up-left heading=right danger=none"),
        ("danger", [RIGHT, RIGHT, DOWN], "food=up-left heading=down danger=down+right"),
    ],
)
def test_states(senses, moves, state):
    run, _ = steered(moves, senses)
    assert run.learner.senses.states[run.world.observe()] == state


@pytest.mark.parametrize(("senses", "least"), [("classic", 15), ("danger", 24)])
def test_the_shipped_table_is_what_its_command_makes_and_scores_well(senses, least):
    learner = shipped(senses)
    assert evaluate(make_board(), learner, 1000, seed=77).mean_score >= least
    fresh = learner_in(snakeai.train(senses, seed=1))
    assert fresh.table.values[:512] == pytest.approx(learner.table.values[:512])


@pytest.mark.parametrize("seed", range(5))
def test_classic_learns_within_5000_moves(seed):
    assert snakeai.evaluate(snakeai.train(steps=5000, seed=seed), seed=77).mean_score >= 8


def test_a_seed_deals_other_games_for_scoring_than_for_training():
    def foods(learning):
        run = SnakeRun(make_board(), empty("classic"), seed=1, learning=learning)
        return [run.world.reset() or run.game.food for _ in range(5)]

    assert foods(True) == foods(True) != foods(False)


def test_the_number_of_cores_changes_nothing():
    def run(cores):
        lines = []
        results = evaluate(make_board(), shipped("classic"), 300, 5, cores, lines.append)
        return results, b"".join(lines)

    assert run(1) == run(2) == run(5)


def test_the_size_of_a_burst_changes_nothing():
    whole, pieces = (SnakeRun(make_board(), empty("danger"), 3, True) for _ in "12")
    whole.play(3000)
    for _ in range(3000):
        if pieces.world.is_over():
            pieces.world.reset()
        pieces.plan()  # as the window does, to show the move before it is made
        pieces.play(1)
    assert whole.learner.snapshot() == pieces.learner.snapshot()


def test_a_resumed_run_goes_on_with_games_that_it_has_not_played():
    def first_foods(table):
        before = len(foods)
        snakeai.train(table, 300, board=8, seed=1)
        return foods[before : before + 5]

    foods = []
    table = snakeai.Table(lambda game: foods.extend([game.food] * (game.moves == 0)) or 0)
    first, resumed = first_foods(table), first_foods(table)
    assert len(first) == len(resumed) == 5 and first != resumed
