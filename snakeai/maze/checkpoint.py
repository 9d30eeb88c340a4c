"""All that a run of the maze is at one moment, so that it can be put back exactly."""

from collections.abc import Iterator

from snakeai.jit.record import Ints, Record, is_record
from snakeai.learning.methods.memory import Memory
from snakeai.limits import MAX_STATES
from snakeai.maze.run import MazeRun

NEVER_CHANGED = {"twins", "journal", "beyond", "event_in", "starts"}  # from move to move


class Checkpoint:
    def __init__(self, maze: MazeRun) -> None:
        self._maze, marks, rooms = maze, maze.marks, len(maze.cave.symbols)
        self.values = marks.table.values[:rooms].copy()
        self._objects = marks.settings, marks.method, maze.episodes, maze.last_move
        records = (maze.world, maze.policy, marks.table, marks.method)
        self._copies = [(part, part.copy()) for each in records for part in _parts(each, rooms)]

    def restore(self) -> None:
        maze = self._maze
        maze.marks.settings, maze.marks.method, maze.episodes, maze.last_move = self._objects
        for part, copy in self._copies:
            part[...] = copy


def _parts(record: Record, rooms: int) -> Iterator[Ints]:
    """Its memory, field by field. Arrays have room for the largest table, so only the rows that
    are in use are taken."""
    rows = record.count if isinstance(record, Memory) else rooms
    for name, kind in record.kinds.items():
        if name in NEVER_CHANGED:
            continue
        part = record.memory[name]
        if is_record(kind):
            yield from _parts(getattr(record, name), rooms)
        else:
            yield part[:, :rows] if part.size >= MAX_STATES else part
