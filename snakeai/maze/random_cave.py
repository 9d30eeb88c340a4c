"""A new cave from a seed, so that a class cannot learn it by heart."""

import random

from snakeai.maze.cave import BEAST, OPEN, ROCK, START, TREASURE, Cave, redrawn, with_border

USUAL_SIZE = (5, 4)
ROCK_SHARE, BEAST_SHARE = 0.22, 0.05


def random_cave(seed: int, size: tuple[int, int] | None = None) -> Cave:
    """Scatters rocks and beasts until the farthest room is a good walk away, and gilds that one."""
    width, height = size or USUAL_SIZE
    chance = random.Random(seed)
    empty = with_border([OPEN * width] * height)
    rooms = empty.open_rooms
    symbols = [START] + [ROCK] * round(ROCK_SHARE * len(rooms))
    symbols += [BEAST] * round(BEAST_SHARE * len(rooms))
    while True:
        cave = redrawn(empty, dict(zip(chance.sample(rooms, len(symbols)), symbols, strict=True)))
        distances = cave.distances()
        farthest = max(set(cave.open_rooms) & set(distances), key=lambda n: (distances[n], n))
        if distances[farthest] >= 0.7 * (width + height):
            cave = redrawn(cave, {farthest: TREASURE})
            cave = redrawn(cave, dict.fromkeys(set(rooms) - set(cave.distances()), ROCK))
            if BEAST in cave.symbols:
                return cave
