from collections import Counter

import numpy as np
import pytest

from snakeai.errors import SnakeError
from snakeai.jit.compiler import native
from snakeai.jit.dice import Dice
from snakeai.learning.history import POINTS, History, add_result, curve
from snakeai.learning.settings import Settings, adjust, new_table
from snakeai.learning.table import best_value, choose, update
from snakeai.moves import ALL_MOVES, DOWN, LEFT, RIGHT, UP

NOT_LEFT = ALL_MOVES ^ 1 << LEFT


def choices(values, epsilon):
    table, dice = new_table(Settings(0.1, 0.9, epsilon)), Dice()
    table.values[0] = values
    return Counter(native(choose)(table, 0, NOT_LEFT, epsilon, dice) for _ in range(6000))


def test_the_update_on_numbers_to_check_by_hand():
    table = new_table(Settings(alpha=0.5, gamma=0.9, epsilon=0))
    table.values[3, UP] = 2
    native(update)(table, 3, UP, 1, 10)
    assert table.values[3].tolist() == [2 + 0.5 * (1 + 9 - 2), 0, 0, 0]
    assert (table.visits[3], table.moves) == (1, 1)


def test_a_move_that_is_not_allowed_never_counts():
    table = new_table(Settings(0.1, 0.9, 0))
    table.values[0] = [-3, -1, 99, -2]
    assert best_value(table, 0, NOT_LEFT) == -1
    assert choices([-3, -1, 99, -2], epsilon=0) == {(DOWN, False): 6000}


def test_ties_break_evenly():
    counts = choices([1, 0, 1, 1], epsilon=0)
    assert counts.keys() == {(UP, False), (RIGHT, False)}
    assert counts[UP, False] == pytest.approx(3000, abs=150)


def test_epsilon_is_the_share_of_random_tries():
    counts = choices([5, 0, 0, 0], epsilon=0.3)
    assert counts[UP, False] == pytest.approx(4200, abs=150)
    assert [counts[move, True] for move in (UP, DOWN, RIGHT)] == pytest.approx([600] * 3, abs=90)


def test_the_schedule_halves_the_gap_and_leaves_a_set_value_alone():
    table = new_table(Settings(0.5, 0.9, 0.4, final_alpha=0.1, final_epsilon=0, half_life=1024))
    adjust(table, epsilon=0.25)
    for _ in range(2048):
        update(table, 0, UP, 0, 0)
    assert (table.alpha, table.epsilon) == (pytest.approx(0.2), 0.25)


@pytest.mark.parametrize("value", [7, -0.1, float("nan")])
def test_settings_out_of_range_are_refused(value):
    with pytest.raises(SnakeError, match="from 0 to 1"):
        adjust(new_table(Settings(0.1, 0.9, 0)), alpha=value)


def test_a_long_history_keeps_true_means_in_few_points():
    history = History()
    for result in range(3000):
        add_result(history, result)
    counts, means = curve(history)
    assert POINTS / 2 <= len(counts) <= POINTS
    assert means.tolist() == [np.mean(range(count - 16, count)) for count in counts]
