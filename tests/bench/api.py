"""Speed through the Python API."""

import functools
import itertools
import pickle

import gymnasium
import numpy as np

import snakeai
from snakeai.experiments.comparison import SnakeEntry, compare
from snakeai.experiments.evaluation import evaluate
from snakeai.experiments.setup import Setup
from snakeai.snake.levels import make_board
from tests.api.functions import careful, sparse, wary
from tests.bench.timing import cpu_seconds, on_one_core, report, seconds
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


def three_values(game):
    right, down = game.to_food
    return (right > 0) - (right < 0), (down > 0) - (down < 0), game.heading


def own_training_rate(senses=three_values, moves=400_000, **options):
    return moves / cpu_seconds(lambda: snakeai.train(senses, moves, seed=1, **options))


def hand_loop_rate(moves=400_000):
    """The manual's loop."""
    return moves / cpu_seconds(
        lambda: play_by_hand(snakeai.Table(seed=1), snakeai.Game(seed=1), moves)
    )


def play_by_hand(table, game, moves):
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


def vector_rate(board=12, games=1024, steps=500, senses="grid"):
    envs = gymnasium.make_vec("snakeai/Snake-v0", games, senses=senses, board=board)
    envs.reset(seed=1)
    actions = np.random.default_rng(1).integers(4, size=(steps, games))
    return games * steps / cpu_seconds(lambda: [envs.step(batch)[1] for batch in actions])


def single_rate(name="Snake", steps=20_000, **options):
    env = gymnasium.make(f"snakeai/{name}-v0", **options)
    env.reset(seed=1)

    def play():
        for action in range(steps):
            if any(env.step(action % 4)[2:4]):
                env.reset()

    return steps / cpu_seconds(play)


PEER_WORK = {
    "training": (training_rate, "moves/s"),
    "own-senses": (own_training_rate, "moves/s"),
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
    board, entries = make_board(), [SnakeEntry("danger", Setup("danger", seed=1), 10_000_000, 100)]
    for senses, games in (("classic", 500_000), ("foresight", 100)):
        work = functools.partial(evaluate, board, shipped(senses), games, 1)
        one, all_cores = on_one_core(work), seconds(work)
        rate = work().moves / all_cores / 1e6
        report(f"eval {senses} on all cores", f"{one / all_cores:.2f}x one, {rate:.3g}M moves/s")
    work = functools.partial(compare, entries, seeds=8, seed=1)
    report("compare on all cores", f"{on_one_core(work) / seconds(work):.2f}x one")


def looking_ahead(game):
    def outlook(move):
        trial = game.copy()
        trial.move(move)
        return not trial.died, trial.score, -sum(map(abs, trial.to_food))

    return max(game.allowed_moves, key=outlook)


def bot_rate(bot, games):
    score = functools.partial(snakeai.evaluate, bot, games, seed=1)
    return score().moves / cpu_seconds(score)


def python():
    """All by CPU time."""
    for what, rate in {
        "a hand-written loop": hand_loop_rate,
        "train with own senses of three values": own_training_rate,
        "train with own senses of a dictionary and a set": lambda: own_training_rate(wary, 50_000),
        "train with own rewards": lambda: own_training_rate("classic", rewards=sparse),
        "train with an own alpha": lambda: own_training_rate("classic", alpha=lambda n: 1 / n),
        "evaluate a simple bot": lambda: bot_rate(careful, 100),
        "evaluate a bot that tries three copies a move": lambda: bot_rate(looking_ahead, 10),
        "Gymnasium, one Snake": single_rate,
        "Gymnasium, one Snake as a grid": lambda: single_rate(senses="grid"),
        "Gymnasium, one Maze": lambda: single_rate("Maze"),
        "Gymnasium, 1,024 of classic senses": lambda: vector_rate(senses="classic"),
    }.items():
        report(what, f"{rate():,.0f} moves/s")
    for board, steps in ((4, 500), (12, 500), (37, 100), (128, 5)):
        rate = vector_rate(board, 1024, steps)
        report(f"Gymnasium, 1,024 grids of {board}x{board}", f"{rate:,.0f} moves/s")

    game, table = snakeai.Game(seed=1), snakeai.train("danger", seed=1)
    entries = {"mine": {"senses": three_values}, "danger": {"senses": "danger"}}
    for what, count, call in [
        ("a new game", 100, snakeai.Game),
        ("copy a game", 1000, game.copy),
        ("pickle a game, there and back", 10, lambda: pickle.loads(pickle.dumps(game))),
        ("pickle a danger table, there and back", 10, lambda: pickle.loads(pickle.dumps(table))),
        ("load q.json", 1, lambda: snakeai.Table.load("trained/q.json")),
        ("animate danger on 10x10", 1, lambda: snakeai.animate(table, board=10, seed=1)),
        ("compare own senses with danger, 5 seeds", 1, lambda: snakeai.compare(entries, seed=1)),
    ]:
        each = cpu_seconds(lambda count=count, call=call: [call() and 0 for _ in range(count)], 2)
        report(what, f"{1000 * each / count:,.3f} ms")
    report("pickles", f"game {len(pickle.dumps(game)):,}, table {len(pickle.dumps(table)):,} bytes")
