"""Stable-Baselines3's PPO and DQN on our Gymnasium environment, beside our parity table.

    pip install stable-baselines3
    python -m tests.bench.peers [SECONDS]

Each learns on one thread, with its default settings, for that much CPU time (20 s). All are then
scored by their best move, on the same 100 games of 16x16.
"""

import sys
import time

import gymnasium
import numpy as np
import torch
from stable_baselines3 import DQN, PPO

import snakeai
from snakeai.experiments.intervals import estimate
from snakeai.moves import NAMES
from tests.bench.timing import report

SNAKE, SIDE, GAMES, SEED = "snakeai/Snake-v0", 16, 100, 1
TASKS = [("parity", 16), ("parity", 8), ("grid", 16)]  # the senses, and the side to train on


def score(senses, actions_for):
    """The mean score with its interval, and the wins."""
    envs = gymnasium.make_vec(SNAKE, GAMES, senses=senses, board=SIDE)
    observations, _ = envs.reset(seed=1000)
    scores, endings = np.zeros(GAMES, int), np.full(GAMES, "playing", object)
    while (playing := endings == "playing").any():
        observations, *_, info = envs.step(actions_for(observations))
        scores[playing], endings[playing] = info["score"][playing], info["ending"][playing]
    mean, low, high = estimate(scores.tolist())
    return f"score {mean:.2f} ({low:.2f} to {high:.2f}), won {(endings == 'won').sum()}"


def ours():
    snakeai.train("parity", 10)  # which compiles
    started = time.process_time()
    table = snakeai.train("parity", seed=SEED)
    seconds = time.process_time() - started
    rows = [table.values(state) for state in table._names]
    best = np.array([NAMES.index(max(row, key=row.get)) for row in rows] + [0])
    report("our parity table", f"{seconds:.1f} s, {score('parity', best.take)}")


def theirs(algorithm, senses, side, budget):
    model = algorithm("MlpPolicy", gymnasium.make(SNAKE, senses=senses, board=side), seed=SEED)
    started = time.process_time()

    def has_time(*_):
        # DQN's exploring decays with the share of the run that is done, which here is CPU time.
        share = (time.process_time() - started) / budget
        model._total_timesteps = max(1, model.num_timesteps / max(share, 1e-9))
        return share < 1

    model.learn(10**9, callback=has_time)
    seconds = time.process_time() - started
    result = score(senses, lambda observations: model.predict(observations, deterministic=True)[0])
    what = f"{algorithm.__name__}, {senses} senses, trained on {side}x{side}"
    report(what, f"{seconds:.1f} s, {model.num_timesteps:,} moves, {result}")


if __name__ == "__main__":
    torch.set_num_threads(1)
    ours()
    for algorithm in (PPO, DQN):
        for senses, side in TASKS:
            theirs(algorithm, senses, side, float(sys.argv[1]) if sys.argv[1:] else 20)
