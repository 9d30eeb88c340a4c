"""Speed through the Python API."""

import functools
import itertools

import gymnasium
import numpy as np

import snakeai
from snakeai.runs.comparison import Variant, compare
from snakeai.runs.evaluation import evaluate
from snakeai.runs.setup import Setup
from snakeai.storage.levels import make_board
from tests.bench.timing import on_one_core, report, seconds
from tests.support import shipped

BOARDS = [(4, 4), (16, 16), (23, 7), (57, 61), (128, 128)]


def training_rate(senses="classic", board=16, moves=20_000_000):
    return moves / seconds(lambda: snakeai.train(senses, moves, board=board, seed=1))


def foresight_microseconds(board, games):
    play = functools.partial(evaluate, make_board(board), shipped("foresight"))
    moves = []
    return 1e6 * seconds(lambda: moves.append(play(games, 1, cores=1).moves), 1) / moves[0]


def seconds_to_score_35():
    """The median over five seeds, for the shortest of a doubling series of runs that gets there."""

    def for_seed(seed):
        for doublings in itertools.count(10):
            train = functools.partial(
                snakeai.train, "danger", 2**doublings, board=(32, 24), seed=seed
            )
            if snakeai.evaluate(train(), board=(32, 24), seed=99).mean_score >= 35:
                break
        return seconds(train)

    return sorted(map(for_seed, range(5)))[2]


def hand_loop_rate(moves=500_000):
    def loop():
        game, table = snakeai.Game(seed=1), snakeai.Table(seed=1)
        state = table.sense(game)
        for _ in range(moves):
            move = table.choose(state, game)
            reward = game.move(move)
            next_state = table.sense(game)
            table.update(state, move, reward, next_state)
            state = next_state
            if game.over:
                game.reset()
                state = table.sense(game)

    return moves / seconds(loop)


def vector_rate(board=12, games=1024, steps=500):
    envs = gymnasium.make_vec("snakeai/Snake-v0", games, senses="grid", board=board)
    envs.reset(seed=1)
    actions = np.random.default_rng(1).integers(4, size=(steps, games))
    return games * steps / seconds(lambda: [envs.step(batch)[1] for batch in actions])


PEER_WORK = {
    "training": (training_rate, "moves/s"),
    "hand-loop": (hand_loop_rate, "moves/s"),
    "vector": (vector_rate, "moves/s"),
    "move-10": (lambda: foresight_microseconds((10, 10), 1000), "us"),
    "move-30": (lambda: foresight_microseconds((30, 30), 6), "us"),
    "score-35": (seconds_to_score_35, "s"),
}


def training():
    for senses in ("classic", "danger", "lanes"):
        rates = [f"{w}x{h} {training_rate(senses, (w, h)) / 1e6:.0f}M" for w, h in BOARDS]
        report(f"train {senses}, moves/s", ", ".join(rates))
    for board, games in [
        ((4, 4), 9999),
        ((10, 10), 999),
        ((23, 7), 99),
        ((30, 30), 6),
        ((90, 58), 1),
    ]:
        report(f"a foresight move on {board}", f"{foresight_microseconds(board, games):.2f} us")
    report("from nothing to a score of 35 on 32x24", f"{seconds_to_score_35():.4f} s")


def cores():
    board, variants = make_board(), [Variant("danger", Setup("danger"), 10_000_000)]
    for senses, games in (("classic", 500_000), ("foresight", 100)):
        work = functools.partial(evaluate, board, shipped(senses), games, 1)
        one, all_cores = on_one_core(work), seconds(work)
        rate = work().moves / all_cores / 1e6
        report(f"eval {senses} on all cores", f"{one / all_cores:.2f}x one, {rate:.3g}M moves/s")
    work = functools.partial(compare, variants, seeds=8, games=100, first_seed=1)
    report("compare on all cores", f"{on_one_core(work) / seconds(work):.2f}x one")


def python():
    def own_senses(game):
        right, down = game.to_food
        return (right > 0) - (right < 0), (down > 0) - (down < 0), game.heading

    report("a hand-written loop", f"{hand_loop_rate():,.0f} moves/s")
    report(
        "train with a Python senses function",
        f"{training_rate(own_senses, 16, 200_000):,.0f} moves/s",
    )
    for board, steps in ((4, 500), (12, 500), (37, 100), (128, 5)):
        report(
            f"Gymnasium, 1,024 grids of {board}x{board}",
            f"{vector_rate(board, 1024, steps):,.0f} steps/s",
        )
    for name in ("Snake", "Maze"):
        env = gymnasium.make(f"snakeai/{name}-v0")
        env.reset(seed=1)

        def steps(env=env):
            for action in range(20_000):
                if any(env.step(action % 4)[2:4]):
                    env.reset()

        report(f"Gymnasium, one {name}", f"{20_000 / seconds(steps):,.0f} steps/s")
    load = functools.partial(snakeai.Table.load, "trained/q.json")
    report("load q.json", f"{1000 * seconds(load):.1f} ms")
