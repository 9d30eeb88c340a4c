"""A new cave from a seed, so that a class cannot learn it by heart."""

import itertools
import random

from snakeai.maze.cave import BEAST, OPEN, ROCK, START, TREASURE, Cave, redrawn, with_border
from snakeai.moves import MOVES

USUAL_SIZE = (5, 4)
ROCK_SHARE, BEAST_SHARE = 0.22, 0.05
CONTEST_SIZE = (4, 3)  # small enough for the marks to settle within one turn
CANDIDATES = 12
PATIENCE = 30  # moves, after which a repeater counts as stuck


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


def contest_cave(seed: int) -> Cave:
    """One in which a team cannot do well by repeating a route. In most small caves the rock
    funnels a walker to the treasure, so one good route scores nearly as much as the marks."""
    chance = random.Random(seed)
    caves = (random_cave(chance.getrandbits(63), CONTEST_SIZE) for _ in range(CANDIDATES))
    return min(caves, key=_ease_of_repeating)


def shortest_routes(cave: Cave) -> dict[int, tuple[int, ...]]:
    """The moves from each room to a treasure."""
    routes: dict[int, tuple[int, ...]] = {
        room: () for room, symbol in enumerate(cave.symbols) if symbol == TREASURE
    }
    for room in cave.joined_rooms:
        ways = (move for move in MOVES if cave.beyond(room, move) in routes)
        routes[room] = min(((move, *routes[cave.beyond(room, move)]) for move in ways), key=len)
    return {room: routes[room] for room in cave.joined_rooms}


def _ease_of_repeating(cave: Cave) -> float:
    """The treasures of the best repeated route, as a share of those of perfect play."""
    routes = shortest_routes(cave).values()
    perfect_rate = len(routes) / sum(map(len, routes))
    return max(_treasures_a_move(cave, route) for route in routes) / perfect_rate


def _treasures_a_move(cave: Cave, route: tuple[int, ...]) -> float:
    treasures = moves = 0
    for room in cave.joined_rooms:
        for move in itertools.islice(itertools.cycle(route), PATIENCE):
            ahead = cave.beyond(room, move)
            room, moves = room if cave.symbols[ahead] == ROCK else ahead, moves + 1
            if cave.symbols[room] in (TREASURE, BEAST):
                break
        treasures += cave.symbols[room] == TREASURE
    return treasures / moves
