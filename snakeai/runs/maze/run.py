"""A run of the maze: one walker in one cave, with the chalk marks made so far."""

from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from snakeai.errors import SnakeError
from snakeai.learning.agent import Agent
from snakeai.learning.exploring import Policy
from snakeai.learning.methods import METHODS
from snakeai.learning.methods.classroom import Classroom
from snakeai.learning.methods.q_learning import QLearning
from snakeai.learning.settings import Settings
from snakeai.limits import ENDLESS
from snakeai.maze.cave import Cave
from snakeai.maze.rules import CLASSROOM_REWARDS, textbook_rewards
from snakeai.maze.world import MazeWorld, world_of
from snakeai.moves import DOWN, LEFT, LETTERS, NAMES, RIGHT, UP
from snakeai.readable import mark_text
from snakeai.runs.lesson import Lesson, lesson_of
from snakeai.runs.maze.paths import best_path
from snakeai.runs.run import Run
from snakeai.storage.caves import stored_cave
from snakeai.storage.table_file import SavedTable, parse_table, read_document, restore, snapshot

SENSES = "maze"
LONGEST_NAME = 30
CLASSROOM, TEXTBOOK = Classroom.name, "textbook"
SETTINGS = Settings(alpha=0.1, gamma=0.9, epsilon=0.1, method=CLASSROOM, temperature=0.05)


def is_team_name(name: str) -> bool:
    return len(name) <= LONGEST_NAME and name.isprintable()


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
        return {"path": path and "".join(LETTERS[move] for move in path), "values": values}

    def snapshot(self) -> SavedTable:
        saved = snapshot(self, SENSES, self.cave.names)
        saved.world = {"cave": list(self.cave.rows), "rule": self.rule}
        if self.team:
            saved.world["team"] = self.team
        return saved


class LastMove(NamedTuple):
    lesson: Lesson
    method: str  # which may have been changed since


class MazeRun(Run[MazeWorld]):
    def __init__(
        self, marks: Marks, seed: int, waits: bool = True, starts_anywhere: bool = False
    ) -> None:
        world = world_of(marks.cave, marks.rewards, seed, starts_anywhere)
        super().__init__(world, marks, Policy(learning=True), waits)
        self.marks, self.cave, self.seed = marks, marks.cave, seed
        self.starts_anywhere = starts_anywhere
        self.last_move: LastMove | None = None  # if it was made singly

    def afresh(self) -> "MazeRun":
        """The same cave and settings, with no marks."""
        marks = Marks(self.cave, self.marks.settings)
        return MazeRun(marks, self.seed, self.waits, self.starts_anywhere)

    def copy(self) -> "MazeRun":
        """It goes on from here as if the marks had been loaded. They are no longer a team's."""
        twin, rooms = self.afresh(), {name: room for room, name in enumerate(self.cave.names)}
        restore(self.marks.snapshot(), twin.marks, rooms, Path())
        twin.world.memory[...], twin.episodes = self.world.memory, self.episodes
        return twin

    def play(self, moves: int = ENDLESS, episodes: int = ENDLESS) -> int:
        """After the end of a round the walker is at the start of the next."""
        self.world.rewards[:] = self.marks.rewards  # a setting may have changed
        self.last_move = None
        made = super().play(moves, episodes)
        if self.world.is_over():
            self.world.reset()
        return made

    def walk(self, move: int | None = None) -> None:
        """One move: a player's, or else the autopilot's."""
        self.plan(move)
        lesson = lesson_of(self.marks, self.play_watched(), mark_text)
        self.last_move = LastMove(lesson, self.marks.settings.method)


def load_marks(path: Path, cave: Cave | None = None) -> Marks:
    """They hold their own cave. If one is given, it must be that one."""
    saved = parse_table(read_document(path), path)
    world = saved.world or {}
    if saved.senses != SENSES:
        raise SnakeError(f"{path} is a snake's table, not a maze's marks. Choose another file")
    if cave and world.get("cave") != list(cave.rows):
        raise SnakeError(f"{path} holds the marks of a different cave. Leave out --map")
    cave = cave or stored_cave(world.get("cave"), path)
    if world.get("rule") not in (CLASSROOM, TEXTBOOK):
        raise SnakeError(f"{path} names an unknown rule. Use {CLASSROOM} or {TEXTBOOK}")
    settings = saved.settings or SETTINGS
    if saved.format == 1:  # it had no temperature, and the snake's is too hot for marks
        settings = msgspec.structs.replace(settings, temperature=SETTINGS.temperature)
    team = world.get("team")
    marks = Marks(cave, settings, team if isinstance(team, str) and is_team_name(team) else "")
    marks.follow_rule(world["rule"])
    restore(saved, marks, {cave.names[room]: room for room in cave.open_rooms}, path)
    return marks
