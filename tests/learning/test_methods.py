"""Each method on a few steps that can be followed by hand. Alpha and gamma are both a half."""

import pytest

from snakeai.learning.agent import Agent
from snakeai.learning.methods.base import Step
from snakeai.learning.methods.q_lambda import LONGEST_PATH
from snakeai.learning.settings import Settings
from snakeai.moves import ALL_MOVES, DOWN, UP

END = 9


def taught(steps, **settings):
    """In state 1, up is worth 8 and down 4. Steps are (state, move, reward, next state)."""
    agent = Agent(Settings(alpha=0.5, gamma=0.5, epsilon=0))
    agent.adjust(**settings)
    agent.table.values[1] = [8, 4, 0, 0]
    agent.table.values[END] = 1000  # which must never count
    for state, move, reward, next_state in steps:
        step = Step(state, move, reward, next_state, ALL_MOVES, next_state == END)
        agent.method.learn(agent.table, step)
    return agent.table.values


TWO_STEPS = [(0, UP, 2, 1), (1, DOWN, -12, END)]


def test_q_learning_looks_to_the_best_next_move():
    values = taught(TWO_STEPS)
    assert (values[0, UP], values[1, DOWN]) == ((2 + 8 / 2) / 2, (4 - 12) / 2)


def test_sarsa_looks_to_the_move_really_made():
    assert taught(TWO_STEPS[:1], method="sarsa")[0, UP] == 0
    values = taught(TWO_STEPS, method="sarsa")
    assert (values[0, UP], values[1, DOWN]) == ((2 + 4 / 2) / 2, (4 - 12) / 2)


@pytest.mark.parametrize(("share", "future"), [(0, 8), (0.25, 0.75 * 8 - 0.25 * 12), (1, -12)])
def test_q_lambda_blends_the_best_next_value_with_what_followed(share, future):
    values = taught(TWO_STEPS, lambda_=share)
    assert (values[0, UP], values[1, DOWN]) == ((2 + future / 2) / 2, (4 - 12) / 2)


@pytest.mark.parametrize("settings", [{"method": "sarsa"}, {"lambda_": 1}])
def test_no_credit_crosses_from_one_episode_into_one_that_was_cut_short(settings):
    values = taught([(0, UP, 2, 1), (5, DOWN, -12, END)], **settings)
    assert (values[0, UP], values[5, DOWN]) == ((2 + 8 / 2) / 2, -6)


def test_q_lambda_does_not_wait_for_ever_in_an_endless_episode():
    steps = [(0, UP, 1, 0)] * LONGEST_PATH
    assert taught(steps[1:], lambda_=1)[0, UP] == 0
    assert taught(steps, lambda_=1)[0, UP] == pytest.approx(1 / (1 - 0.5))


def test_dyna_q_without_replays_is_q_learning():
    assert (taught(TWO_STEPS, planning=0)[:2] == taught(TWO_STEPS)[:2]).all()


def test_dyna_q_replays_what_each_move_led_to_last_time():
    values = taught([(0, UP, 100, END), (0, UP, 2, 1), (1, DOWN, -12, END)], planning=200)
    assert (values[0, UP], values[1, DOWN]) == pytest.approx((2 + 8 / 2, -12))
