"""Each method on a few steps that can be followed by hand. Alpha and gamma are both a half."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.learning.agent import Agent
from snakeai.learning.journal import Update
from snakeai.learning.lesson import lesson_of
from snakeai.learning.loop import learn
from snakeai.learning.methods import METHODS
from snakeai.learning.methods.base import Method, Step
from snakeai.learning.methods.q_lambda import LONGEST_PATH
from snakeai.learning.settings import Settings
from snakeai.moves import ALL_MOVES, DOWN, UP

END = 9


def new_agent(**settings):
    agent = Agent(Settings(alpha=0.5, gamma=0.5, epsilon=0))
    agent.adjust(**settings)
    return agent


def teach(agent, steps):
    """Steps are (state, move, reward, next state)."""
    for state, move, reward, next_state in steps:
        step = Step(state, move, reward, next_state, ALL_MOVES, next_state == END)
        learn(agent.table, agent.method, step, ALL_MOVES, step.ended)
    return agent.table.values


def taught(steps, **settings):
    """In state 1, up is worth 8 and down 4."""
    agent = new_agent(**settings)
    agent.table.values[1] = [8, 4, 0, 0]
    agent.table.values[END] = 1000  # which must never count
    return teach(agent, steps)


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


@pytest.mark.parametrize("method", ["q-learning", "sarsa", "q-lambda"])
@given(st.lists(st.tuples(st.integers(0, 1), st.integers(-9, 9), st.sampled_from([0, 1, END]))))
def test_an_alpha_of_one_over_the_count_gives_each_moves_mean_reward(method, steps):
    agent = new_agent(method=method, gamma=0, alpha=lambda count: 1 / count)
    steps = [*steps, (0, 10, END)]
    values = teach(agent, [(state, UP, reward, after) for state, reward, after in steps])
    for state in {state for state, *_ in steps}:
        rewards = [reward for origin, reward, _ in steps if origin == state]
        assert values[state, UP] == pytest.approx(sum(rewards) / len(rewards))


def test_a_replay_is_not_one_more_try():
    counts = []
    teach(new_agent(planning=2, alpha=lambda n: counts.append(n) or 1), [(0, UP, 1, END)] * 2)
    assert counts == [1, 1, 1, 2, 2, 2]


@pytest.mark.parametrize("method", METHODS)
def test_after_forgetting_it_learns_as_a_new_agent_does(method):
    used, new = (new_agent(method=method, alpha=lambda count: 1 / count) for _ in range(2))
    teach(used, [(1, DOWN, 7, 5), (5, UP, 100, 0)])
    used.forget()
    assert (teach(used, TWO_STEPS * 2)[:END] == teach(new, TWO_STEPS * 2)[:END]).all()


def test_a_new_method_needs_no_words_of_its_own():
    agent = new_agent()
    agent.method, update = Method(), Update(0, UP, 1, 4, 0.5, 0, 1.5)
    assert lesson_of(agent, []).note == "The update waits for the next move."
    lesson = lesson_of(agent, [update])
    assert (lesson.update, lesson.note) == (update, "This method takes the future to be 4.00.")
