"""Where the marks lead, if one always takes the highest."""

import functools
from collections import defaultdict

import numpy as np

from snakeai.jit.record import Floats
from snakeai.maze.cave import TREASURE, Cave
from snakeai.maze.rules import EVENTS, chances, outcomes
from snakeai.moves import LETTERS, MOVES


def best_path(cave: Cave, values: Floats) -> list[int] | None:
    """The moves from the start, if they reach a treasure."""
    room, path, seen = cave.start, [], set()
    while room not in seen and cave.symbols[room] not in EVENTS:
        seen.add(room)
        path.append(int(values[room].argmax()))
        room = cave.beyond(room, path[-1])
    return path if cave.symbols[room] == TREASURE else None


def in_letters(path: list[int]) -> str:
    return "".join(LETTERS[move] for move in path)


def rooms_that_lead(cave: Cave, values: Floats) -> list[int]:
    """Those from which the marks reach a treasure, however a tie is broken."""
    doubts, entered_from = {}, defaultdict(list)
    for room, marks in zip(cave.joined_rooms, values[cave.joined_rooms].tolist(), strict=True):
        favourites = [move for move in MOVES if marks[move] == max(marks)]
        doubts[room] = len(favourites)
        for move in favourites:
            entered_from[cave.beyond(room, move)].append(room)
    sure = [room for room in entered_from if cave.symbols[room] == TREASURE]
    for room in sure:
        for before in entered_from[room]:
            doubts[before] -= 1
            if not doubts[before]:
                sure.append(before)
    return [room for room in sure if room in doubts]


def chance_of_treasure(cave: Cave, values: Floats, slip: float) -> tuple[float, int]:
    """On a slippery floor there is no one path, and walking into rock can be the safest move. So
    this gives the chance of a treasure from the start, and the number of moves allowed for it."""
    is_highest = values == values.max(axis=1, keepdims=True)
    return _chance_of_treasure(cave, is_highest.tobytes(), slip)


@functools.lru_cache(maxsize=1)
def _chance_of_treasure(cave: Cave, is_highest: bytes, slip: float) -> tuple[float, int]:
    rooms = np.array(cave.open_rooms)
    taken = np.frombuffer(is_highest, bool).reshape(-1, len(MOVES))[rooms]
    by_way = taken / taken.sum(axis=1, keepdims=True) @ chances(slip)
    leads_to = outcomes(cave)[0][rooms]
    found = np.array([symbol == TREASURE for symbol in cave.symbols], float)
    moves = max(100, 5 * max(cave.distances().values()))
    for _move in range(moves):
        found[rooms] = np.einsum("ij,ij->i", by_way, found[leads_to])
    return float(found[cave.start]), moves
