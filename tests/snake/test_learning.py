import pytest

import snakeai
from snakeai.learning.settings import adjust
from snakeai.moves import DOWN, LEFT, RIGHT, UP
from snakeai.runs.brain import empty_brain, shipped_brain
from snakeai.runs.evaluation import evaluate
from snakeai.runs.moment import play_one_move
from snakeai.runs.session import Session
from snakeai.snake.board import cell_at
from snakeai.snake.rules import STARVED
from snakeai.snake.senses import BY_NAME
from snakeai.storage.levels import make_board


def steered(moves, senses="classic", food=(0, 0)):
    """Makes the moves on a 6x4 board, with every value at 2. Gives the last update too."""
    session = Session(make_board((6, 4)), empty_brain(BY_NAME[senses]), seed=1, learning=True)
    adjust(session.brain.table, alpha=0)
    session.brain.table.values[:2000] = 2
    session.game.food = cell_at(session.board, food)
    session.reconsider()
    update = None
    for move in moves:
        session.pilot.move = move
        update = play_one_move(session)
    return session, update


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
    assert (update.reward.value, update.best_next) == (reward, best_next)


def test_starving_is_not_learned_as_a_death():
    session, update = steered([UP, LEFT, DOWN, RIGHT] * 24)
    assert (session.game.ending, update.reward.value, update.best_next) == (STARVED, -1, 2)


@pytest.mark.parametrize(
    ("senses", "moves", "state"),
    [
        ("classic", [RIGHT], "food=up-left heading=right"),
        ("danger", [RIGHT], "food=up-left heading=right danger=none"),
        ("danger", [RIGHT, RIGHT, DOWN], "food=up-left heading=down danger=down+right"),
    ],
)
def test_states(senses, moves, state):
    session, _ = steered(moves, senses)
    assert BY_NAME[senses].states[session.pilot.state] == state


@pytest.mark.parametrize(("senses", "least"), [("classic", 15), ("danger", 24)])
def test_the_shipped_table_is_what_its_command_makes_and_scores_well(senses, least):
    shipped = shipped_brain(BY_NAME[senses])
    assert evaluate(make_board(), shipped, 1000, seed=77).mean_score >= least
    fresh = snakeai.train(senses, seed=1)._brain
    assert fresh.table.values[:512] == pytest.approx(shipped.table.values[:512])


@pytest.mark.parametrize("seed", range(5))
def test_classic_learns_within_5000_moves(seed):
    assert snakeai.evaluate(snakeai.train(steps=5000, seed=seed), seed=77).mean_score >= 8


def test_the_number_of_cores_changes_nothing():
    def run(cores):
        lines = []
        results = evaluate(
            make_board(), shipped_brain(BY_NAME["classic"]), 300, 5, cores, lines.append
        )
        return results, b"".join(lines)

    assert run(1) == run(2) == run(5)


def test_the_size_of_a_burst_changes_nothing():
    whole, pieces = (Session(make_board(), empty_brain(BY_NAME["danger"]), 3, True) for _ in "12")
    whole.play(3000)
    for _ in range(3000):
        pieces.play(1)
        pieces.play(0)
    assert whole.brain.snapshot() == pieces.brain.snapshot()
