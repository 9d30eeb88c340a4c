"""The chalk marks of a cave: its Q-table, the rule that changes them, and their file."""

from pathlib import Path
from typing import Any

import msgspec

from snakeai.errors import SnakeError
from snakeai.jit.record import Floats
from snakeai.learning.agent import Agent
from snakeai.learning.methods import METHODS
from snakeai.learning.methods.classroom import Classroom
from snakeai.learning.methods.q_learning import QLearning
from snakeai.learning.settings import Settings
from snakeai.maze.cave import Cave
from snakeai.maze.cave_file import stored_cave
from snakeai.maze.paths import best_path, in_letters
from snakeai.maze.rules import CLASSROOM_REWARDS, textbook_rewards
from snakeai.moves import DOWN, LEFT, NAMES, RIGHT, UP
from snakeai.storage.table_file import SavedTable, parse_table, read_document, restore, snapshot

MAZE = "maze"  # what a file of marks gives as its senses
LONGEST_TEAM_NAME = 30
CLASSROOM, TEXTBOOK = Classroom.name, "textbook"
SETTINGS = Settings(alpha=0.1, gamma=0.9, epsilon=0.1, method=CLASSROOM, temperature=0.05)


def is_team_name(name: str) -> bool:
    return len(name) <= LONGEST_TEAM_NAME and name.isprintable()


def team_of(saved: SavedTable) -> str:
    team = (saved.world or {}).get("team")
    return team if isinstance(team, str) and is_team_name(team) else ""


class Marks(Agent):
    """A chalk mark is a Q-value. Every method but the classroom's goes with textbook rewards."""

    methods = {CLASSROOM: Classroom, **METHODS}  # noqa: RUF012

    def __init__(self, cave: Cave, settings: Settings = SETTINGS, team: str = "") -> None:
        super().__init__(settings)
        self.cave, self.team = cave, team

    @property
    def rule(self) -> str:
        return CLASSROOM if self.settings.method == CLASSROOM else TEXTBOOK

    @property
    def rewards(self) -> tuple[float, ...]:
        return CLASSROOM_REWARDS if self.rule == CLASSROOM else textbook_rewards(self.table.gamma)

    def follow_rule(self, rule: str | None) -> None:
        if rule not in (None, self.rule):
            self.adjust(method=CLASSROOM if rule == CLASSROOM else QLearning.name)

    @property
    def values(self) -> Floats:
        """By room and move."""
        return self.table.values[: len(self.cave.symbols)]

    def of(self, room: int) -> list[float]:
        marks: list[float] = self.table.values[room].tolist()
        return marks

    def best_path(self) -> list[int] | None:
        return best_path(self.cave, self.table.values)

    def as_json(self) -> dict[str, Any]:
        path = self.best_path()
        values = {
            self.cave.names[room]: {
                NAMES[move]: round(self.of(room)[move], 14) for move in (RIGHT, DOWN, LEFT, UP)
            }
            for room in sorted(self.cave.open_rooms, key=lambda room: -(room // self.cave.width))
        }
        return {"path": path and in_letters(path), "values": values}

    def snapshot(self) -> SavedTable:
        saved = snapshot(self, MAZE, self.cave.names)
        saved.world = {"cave": list(self.cave.rows), "rule": self.rule}
        if self.team:
            saved.world["team"] = self.team
        return saved


def load_marks(path: Path, cave: Cave | None = None) -> Marks:
    return marks_from(parse_table(read_document(path), path), path, cave)


def marks_from(saved: SavedTable, path: Path, cave: Cave | None = None) -> Marks:
    """They hold their own cave. If one is given, it must be that one."""
    world = saved.world or {}
    if saved.senses != MAZE:
        raise SnakeError(
            f"{path} is a table for the senses {saved.senses!r:.40}, not a maze's marks. "
            "Choose another file"
        )
    if cave and world.get("cave") != list(cave.rows):
        raise SnakeError(f"{path} holds the marks of a different cave. Leave out --map")
    cave = cave or stored_cave(world.get("cave"), path)
    if world.get("rule") not in (CLASSROOM, TEXTBOOK):
        raise SnakeError(f"{path} names an unknown rule. Use {CLASSROOM} or {TEXTBOOK}")
    settings = saved.settings or SETTINGS
    if saved.format == 1:  # it had no temperature, and the snake's is too hot for marks
        settings = msgspec.structs.replace(settings, temperature=SETTINGS.temperature)
    marks = Marks(cave, settings, team_of(saved))
    marks.follow_rule(world["rule"])
    restore(saved, marks, {cave.names[room]: room for room in cave.open_rooms}, path)
    return marks
