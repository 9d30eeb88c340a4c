"""Own senses that use the game's searches, beside the same search written in Python.

python -m tests.bench.searches
"""

from functools import partial

import snakeai
from tests.api.functions import contents, steps_from
from tests.bench.timing import cpu_seconds, report

MOVES = 10_000
SEARCHES = {
    "room": lambda game, move: len(steps_from(game, move)),
    "reaches_tail": lambda game, move: game.body[-1] in steps_from(game, move, goal=game.body[-1]),
    "steps_to_food": lambda game, move: steps_from(game, move, goal=game.food).get(game.food),
}


def train_with(search, board):
    def senses(game):
        found = [search(game, move) or 0 for move in game.allowed_moves]
        right, down = game.to_food
        food = (right > 0) - (right < 0), (down > 0) - (down < 0)
        return food, game.heading, tuple([each == max(found) for each in found])

    return snakeai.train(senses, MOVES, board=board, seed=1)


if __name__ == "__main__":
    for name, in_python in SEARCHES.items():
        for board in (10, 16, 24):
            plain, ours = (
                partial(train_with, search, board)
                for search in (in_python, getattr(snakeai.Game, name))
            )
            assert contents(plain()) == contents(ours())
            slow, quick = cpu_seconds(plain, 1), cpu_seconds(ours)
            figure = f"{MOVES / quick:,.0f} moves/s, {slow / quick:.0f} times plain Python"
            report(f"senses with {name} on {board}x{board}", figure)
