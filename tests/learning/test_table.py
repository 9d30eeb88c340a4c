import itertools
import math
from collections import Counter

import numpy as np
import pytest

from snakeai.errors import SnakeError
from snakeai.jit.compiler import native
from snakeai.jit.dice import Dice
from snakeai.learning.agent import Agent
from snakeai.learning.exploring import Policy
from snakeai.learning.history import History, add_result, curve
from snakeai.learning.loop import learn
from snakeai.learning.methods.base import Method, Step
from snakeai.learning.settings import Settings
from snakeai.learning.table import best_value, update
from snakeai.moves import ALL_MOVES, DOWN, LEFT, RIGHT, UP

NOT_LEFT = ALL_MOVES ^ 1 << LEFT


def choices(values, **settings):
    agent, policy, dice = Agent(Settings(0.1, 0.9, 0)), Policy(learning=True), Dice()
    agent.adjust(**settings)
    agent.table.values[0] = values
    return Counter(
        (policy.choose(agent.table, 0, NOT_LEFT, dice), policy.explored) for _ in range(6000)
    )


def test_the_update_on_numbers_to_check_by_hand():
    table = Agent(Settings(alpha=0.5, gamma=0.9, epsilon=0)).table
    table.values[3, UP] = 2
    native(update, table)(3, UP, 1, 10)
    assert table.values[3].tolist() == [2 + 0.5 * (1 + 9 - 2), 0, 0, 0]


def test_a_move_that_is_not_allowed_never_counts():
    table = Agent(Settings(0.1, 0.9, 0)).table
    table.values[0] = [-3, -1, 99, -2]
    assert best_value(table, 0, NOT_LEFT) == -1
    assert choices([-3, -1, 99, -2], epsilon=0) == {(DOWN, False): 6000}


@pytest.mark.parametrize("settings", [{"epsilon": 0}, {"temperature": 0}, {"temperature": 1e-9}])
def test_ties_break_evenly(settings):
    counts = choices([1, 0, 1, 1], **settings)
    assert counts.keys() == {(UP, False), (RIGHT, False)}
    assert counts[UP, False] == pytest.approx(3000, abs=150)


def test_epsilon_is_the_share_of_random_tries():
    counts = choices([5, 0, 0, 0], epsilon=0.3)
    assert counts[UP, False] == pytest.approx(4200, abs=150)
    assert [counts[move, True] for move in (UP, DOWN, RIGHT)] == pytest.approx([600] * 3, abs=90)


def test_softmax_chances_go_with_the_exponential_of_the_values():
    counts = choices([2 * math.log(3), 2 * math.log(2), 99, 0], temperature=2)
    assert counts == pytest.approx(
        {(UP, False): 3000, (DOWN, True): 2000, (RIGHT, True): 1000}, abs=130
    )


def test_the_schedule_halves_the_gap_and_leaves_a_set_value_alone():
    agent = Agent(Settings(0.5, 0.9, 0.4, final_alpha=0.1, final_epsilon=0, half_life=1024))
    agent.adjust(epsilon=0.25)
    for _ in range(2048):
        learn(agent.table, Method(), Step(0, UP, 0, 0, ALL_MOVES, False), ALL_MOVES, False)
    assert (agent.table.alpha, agent.table.epsilon) == (pytest.approx(0.2), 0.25)
    assert (agent.table.visits[0], agent.table.tries[0, UP], agent.table.moves) == (2048,) * 3


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        *(({"alpha": value}, "from 0 to 1") for value in (7, -0.1, math.nan, "0.5")),
        ({"planning": 1.5}, "a whole number"),
        ({"method": "magic"}, "Use q-learning, sarsa, q-lambda, dyna-q"),
        ({"explore": "boldly"}, "epsilon or softmax"),
        ({"method": "sarsa", "lambda_": 0.5}, "lambda goes with method q-lambda, not sarsa"),
        ({"epsilon": 0.1, "temperature": 1}, "temperature goes with explore softmax"),
        ({"alhpa": 0.5}, "'alhpa' is not a setting"),
    ],
)
def test_bad_settings_are_refused_and_change_nothing(changes, cause):
    agent = Agent(Settings(0.1, 0.9, 0))
    with pytest.raises(SnakeError, match=cause):
        agent.adjust(gamma=0.5, **changes)
    assert (agent.settings, agent.table.gamma) == (Settings(0.1, 0.9, 0), 0.9)


def test_a_setting_of_one_method_chooses_that_method():
    agent = Agent(Settings(0.1, 0.9, 0))
    agent.adjust(planning=7, temperature=2)
    assert (agent.method.name, agent.table.planning, agent.table.softmax) == ("dyna-q", 7, True)


def test_a_long_history_keeps_true_means_in_few_points_and_its_first_results_whole():
    history = History()
    for result in range(3000):
        add_result(history, result)
    counts, means = curve(history)
    assert counts[:20].tolist() == [*range(1, 21)] and len(counts) < 100 and counts[-1] > 2750
    assert means.tolist() == [np.mean(range(*ends)) for ends in itertools.pairwise([0, *counts])]
