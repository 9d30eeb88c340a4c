"""The same table and update, on problems whose answers others have worked out."""

import gymnasium
import numpy as np

from snakeai.jit.compiler import native
from snakeai.jit.dice import Dice
from snakeai.learning.settings import Settings, new_table
from snakeai.learning.table import best_value, choose, update
from snakeai.moves import ALL_MOVES


def learned_policy(env, settings, moves):
    table, dice = new_table(settings), Dice()
    state, _ = env.reset(seed=1)
    for _ in range(moves):
        move, _ = native(choose)(table, state, ALL_MOVES, table.epsilon, dice)
        following, reward, ended, cut_short, _ = env.step(move)
        best_next = 0.0 if ended else native(best_value)(table, following, ALL_MOVES)
        native(update)(table, state, move, reward, best_next)
        state = env.reset()[0] if ended or cut_short else following
    return table.values[: env.observation_space.n].argmax(axis=1)


def exact_return(env, policy, steps):
    outcomes = [env.unwrapped.P[state][move] for state, move in enumerate(policy)]
    values = np.zeros(len(policy))
    for _ in range(steps):
        values = [
            sum(
                chance * (reward + values[to] * (not ended))
                for chance, to, reward, ended in outcome
            )
            for outcome in outcomes
        ]
    return values[env.reset()[0]]


def test_cliff_walking_finds_the_optimal_return():
    env = gymnasium.make("CliffWalking-v1")
    policy = learned_policy(env, Settings(alpha=0.5, gamma=1, epsilon=0.1), moves=20_000)
    assert exact_return(env, policy, steps=100) == -13


def test_frozen_lake_comes_close_to_the_optimum():
    env = gymnasium.make("FrozenLake-v1")
    settings = Settings(0.3, 0.99, 1, final_alpha=0.005, final_epsilon=0.2, half_life=30_000)
    assert 0.72 <= exact_return(env, learned_policy(env, settings, 300_000), steps=100) <= 0.745
