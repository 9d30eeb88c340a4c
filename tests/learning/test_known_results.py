"""The product's own loop, on problems whose answers others have worked out."""

import gymnasium
import numpy as np

from snakeai.jit.dice import Dice
from snakeai.learning.agent import Agent
from snakeai.learning.exploring import Policy
from snakeai.learning.loop import play
from snakeai.learning.settings import Settings
from snakeai.limits import ENDLESS
from snakeai.moves import ALL_MOVES


class GymWorld:
    """Any object with these methods is a world."""

    def __init__(self, env):
        self.env, self.dice = env, Dice()
        self.state, self.over = env.reset(seed=1)[0], False

    def reset(self):
        self.state, self.over = self.env.reset()[0], False

    def observe(self):
        return self.state

    def allowed_moves(self):
        return ALL_MOVES

    def step(self, move):
        self.state, reward, ended, cut_short, _ = self.env.step(move)
        self.over = bool(ended or cut_short)
        return reward, self.state, ended

    def is_over(self):
        return self.over

    def policy_dice(self):
        return self.dice


def learned_policy(env, settings, moves):
    agent = Agent(settings)
    play(GymWorld(env), agent.table, Policy(learning=True), agent.method, moves, ENDLESS)
    return agent.table.values[: env.observation_space.n].argmax(axis=1)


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
    env = gymnasium.make(next(name for name in gymnasium.registry if "CliffWalking-" in name))
    policy = learned_policy(env, Settings(alpha=0.5, gamma=1, epsilon=0.1), moves=20_000)
    assert exact_return(env, policy, steps=100) == -13


def test_frozen_lake_comes_close_to_the_optimum():
    env = gymnasium.make("FrozenLake-v1")
    settings = Settings(0.3, 0.99, 1, final_alpha=0.005, final_epsilon=0.2, half_life=15_000)
    assert 0.72 <= exact_return(env, learned_policy(env, settings, 150_000), steps=100) <= 0.745
