"""One walker in one cave, with the chalk marks made so far."""

from pathlib import Path
from typing import Any

from snakeai.errors import SnakeError
from snakeai.jit.compiler import native
from snakeai.learning.settings import Settings, new_table, settings_of
from snakeai.learning.table import Table
from snakeai.limits import ENDLESS
from snakeai.maze.cave import BEAST, ROCK, TREASURE, Cave
from snakeai.maze.rules import FOUND_TREASURE, HIT_ROCK, MET_BEAST, WALKED, Walker, explore, walk
from snakeai.moves import DOWN, LEFT, LETTERS, MOVES, NAMES, RIGHT, UP
from snakeai.storage.table_file import SavedTable, parse_table, read_document, restore, snapshot

SENSES = "maze"
CLASSROOM, TEXTBOOK = "classroom", "textbook"
SETTINGS = Settings(alpha=0.1, gamma=0.9, epsilon=0.1)
EVENTS = {ROCK: HIT_ROCK, TREASURE: FOUND_TREASURE, BEAST: MET_BEAST}


class Maze:
    def __init__(self, cave: Cave, rule: str, seed: int, table: Table | None = None) -> None:
        self.cave, self.rule, self.seed = cave, rule, seed
        self.table = table or new_table(SETTINGS)
        self.walker = walker = Walker()
        walker.textbook = rule == TEXTBOOK
        walker.room = walker.start = cave.start
        walker.dice.state = seed
        walker.event_in[: len(cave.marks)] = [EVENTS.get(mark, WALKED) for mark in cave.marks]
        for room in cave.open_rooms:
            walker.beyond[room] = [cave.beyond(room, move) for move in MOVES]

    def afresh(self, seed: int | None = None) -> "Maze":
        """The same cave and settings, with no marks."""
        table = new_table(settings_of(self.table))
        return Maze(self.cave, self.rule, self.seed if seed is None else seed, table)

    def walk(self, move: int) -> None:
        walk(self.walker, self.table, move)  # a person is slow enough for plain Python

    def explore(self, moves: int = ENDLESS, rounds: int = ENDLESS) -> None:
        native(explore)(self.walker, self.table, moves, rounds)

    def marks(self, room: int) -> list[float]:
        marks: list[float] = self.table.values[room].tolist()
        return marks

    def best_path(self) -> list[int] | None:
        """The moves that following the highest mark gives, if they reach a treasure."""
        room, path = self.cave.start, []
        for _ in self.cave.open_rooms:
            path.append(max(MOVES, key=self.marks(room).__getitem__))
            room = self.cave.beyond(room, path[-1])
            if self.cave.marks[room] in EVENTS:
                break
        return path if self.cave.marks[room] == TREASURE else None

    def as_json(self) -> dict[str, Any]:
        path = self.best_path()
        values = {
            self.cave.names[room]: {
                NAMES[move]: round(self.marks(room)[move], 14) for move in (RIGHT, DOWN, LEFT, UP)
            }
            for room in sorted(self.cave.open_rooms, key=lambda room: -(room // self.cave.width))
        }
        return {"path": path and "".join(LETTERS[move] for move in path), "values": values}

    def snapshot(self) -> SavedTable:
        saved = snapshot(self.table, SENSES, self.cave.names)
        saved.world = {"cave": list(self.cave.rows), "rule": self.rule}
        return saved


def load_maze(path: Path, cave: Cave, rule: str | None, seed: int) -> Maze:
    saved = parse_table(read_document(path), path)
    world = saved.world or {}
    if saved.senses != SENSES:
        raise SnakeError(f"{path} is a snake's table, not a maze's marks. Choose another file")
    if world.get("cave") != list(cave.rows):
        raise SnakeError(
            f"{path} holds the marks of a different cave. Give its --map, and any --seed"
        )
    if world.get("rule") not in (CLASSROOM, TEXTBOOK):
        raise SnakeError(f"{path} names an unknown rule. Use {CLASSROOM} or {TEXTBOOK}")
    rooms = {cave.names[room]: room for room in cave.open_rooms}
    return Maze(cave, rule or world["rule"], seed, restore(saved, rooms.get, SETTINGS, path))
