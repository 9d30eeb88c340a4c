"""A cave: its rooms, and what a map must hold to be one.

A room is the number `y * width + x`, with y counted down from the top of the border. People see it
as "row,column", with rows counted up from the bottom and the border as 0.
"""

from dataclasses import dataclass
from functools import cached_property

from snakeai.errors import SnakeError
from snakeai.limits import MAX_CAVE_SIDE
from snakeai.moves import MOVES, STEPS

ROCK, OPEN, START, TREASURE, BEAST = "#.STB"
AS_NUMBER = {OPEN: 0, START: 0, ROCK: 2, TREASURE: 1, BEAST: -1}


@dataclass(frozen=True)
class Cave:
    rows: tuple[str, ...]  # with a border of rock

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def symbols(self) -> str:
        """What each room holds."""
        return "".join(self.rows)

    @cached_property
    def names(self) -> list[str]:
        return [f"{self.height - 1 - y},{x}" for y in range(self.height) for x in range(self.width)]

    @cached_property
    def open_rooms(self) -> list[int]:
        """The rooms that one can stand in."""
        return [room for room, symbol in enumerate(self.symbols) if symbol in (OPEN, START)]

    @cached_property
    def joined_rooms(self) -> list[int]:
        """Those from which one can walk to a treasure, nearest first. In a turned cave, each
        place in this list is as far from a treasure as it was."""
        queue = [room for room, symbol in enumerate(self.symbols) if symbol == TREASURE]
        treasures, unseen = len(queue), set(self.open_rooms)
        for room in queue:
            neighbours = sorted(unseen.intersection(self.beyond(room, move) for move in MOVES))
            unseen.difference_update(neighbours)
            queue += neighbours
        return queue[treasures:]

    @property
    def start(self) -> int:
        return self.symbols.index(START)

    def beyond(self, room: int, move: int) -> int:
        dx, dy = STEPS[move]
        return room + dy * self.width + dx

    def distances(self) -> dict[int, int]:
        """The fewest moves from the start to each room that can be reached."""
        found, queue = {self.start: 0}, [self.start]
        for room in queue:
            for ahead in (self.beyond(room, move) for move in MOVES):
                if ahead not in found and self.symbols[ahead] != ROCK:
                    found[ahead] = found[room] + 1
                    queue += [ahead] * (self.symbols[ahead] == OPEN)
        return found

    def as_array(self) -> list[str]:
        return [" ".join(f"{AS_NUMBER[symbol]:2}" for symbol in row) for row in self.rows]


def cave_from(rows: list[str], where: str = "the map") -> Cave:
    edge = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    added = int(set(edge) != {ROCK})
    cave = with_border(rows) if added else Cave(tuple(rows))

    def places(rooms: list[int]) -> str:
        spots = (divmod(room, cave.width) for room in rooms[:2])
        return " and ".join(f"row {y + 1 - added}, column {x + 1 - added}" for y, x in spots)

    def rooms_with(wanted: str) -> list[int]:
        return [room for room, symbol in enumerate(cave.symbols) if symbol == wanted]

    if max(cave.width, cave.height) - 2 > MAX_CAVE_SIDE:
        raise SnakeError(
            f"{where} has {cave.width - 2}x{cave.height - 2} rooms. "
            f"The most is {MAX_CAVE_SIDE}x{MAX_CAVE_SIDE}"
        )
    if not rooms_with(TREASURE):
        raise SnakeError(
            f"{where} has no treasure. Mark one with T, or name its symbol with --legend"
        )
    starts = rooms_with(START)
    if not starts:
        raise SnakeError(f"{where} has no start. Mark one with S, or name its symbol with --legend")
    if len(starts) > 1:
        raise SnakeError(f"{where} has more than one start, at {places(starts)}. Keep one")
    if lost := sorted(set(rooms_with(TREASURE)) - cave.distances().keys()):
        raise SnakeError(
            f"{where}: the treasure at {places(lost[:1])} cannot be reached. Open a way to it"
        )
    return cave


def with_border(rows: list[str]) -> Cave:
    wall = ROCK * (len(rows[0]) + 2)
    return Cave((wall, *(ROCK + row + ROCK for row in rows), wall))


def turned(cave: Cave, way: int) -> Cave:
    """The same cave in one of eight ways: four quarter turns, each also mirrored. 0 is as it is."""
    rows = cave.rows
    for _turn in range(way % 4):
        rows = tuple("".join(column) for column in zip(*rows[::-1], strict=True))
    return Cave(tuple(row[::-1] for row in rows) if way // 4 % 2 else rows)


def redrawn(cave: Cave, changes: dict[int, str]) -> Cave:
    symbols = "".join(changes.get(room, symbol) for room, symbol in enumerate(cave.symbols))
    return Cave(tuple(symbols[at : at + cave.width] for at in range(0, len(symbols), cave.width)))
