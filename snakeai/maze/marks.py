"""The chalk marks of a cave: its Q-table, the rule that changes them, and their file."""

from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from snakeai.errors import SnakeError, blaming
from snakeai.jit.record import Floats
from snakeai.learning.agent import Agent
from snakeai.learning.methods import METHODS
from snakeai.learning.methods.q_learning import QLearning
from snakeai.learning.settings import Settings
from snakeai.maze.cave import Cave
from snakeai.maze.cave_file import stored_cave
from snakeai.maze.classroom_rule import Classroom
from snakeai.maze.paths import best_path, in_letters
from snakeai.maze.rules import CLASSROOM_REWARDS, MazeRewards, checked_slip, textbook_rewards
from snakeai.moves import DOWN, LEFT, NAMES, RIGHT, UP
from snakeai.prices import read_prices
from snakeai.storage.files import convert
from snakeai.storage.table_file import SavedTable, parse_table, read_document, restore, snapshot

MAZE = "maze"  # what a file of marks gives as its senses
LONGEST_TEAM_NAME = 30
ALPHA_HALVES_AFTER = 10  # tries of a mark, if alpha falls
CLASSROOM, TEXTBOOK = Classroom.name, "textbook"
SETTINGS = Settings(alpha=0.1, gamma=0.9, epsilon=0.1, method=CLASSROOM, temperature=0.05)


def is_team_name(name: str) -> bool:
    return len(name) <= LONGEST_TEAM_NAME and name.isprintable()


def team_of(saved: SavedTable) -> str:
    team = (saved.world or {}).get("team")
    return team if isinstance(team, str) and is_team_name(team) else ""


def alpha_by_tries(tries: int) -> float:
    """Steps that shrink like this let a mark settle on a mean, however the slips fall."""
    return ALPHA_HALVES_AFTER / (ALPHA_HALVES_AFTER + tries - 1)


class MarkChoices(NamedTuple):
    """All that a user may change about marks."""

    settings: Settings
    slip: float
    rewards: dict[str, float]
    own_alpha: Any


class Marks(Agent):
    """A chalk mark is a Q-value. Every method but the classroom's goes with textbook rewards."""

    methods = {CLASSROOM: Classroom, **METHODS}  # noqa: RUF012

    def __init__(self, cave: Cave, settings: Settings = SETTINGS, team: str = "") -> None:
        super().__init__(settings)
        self.cave, self.team = cave, team
        self.slip = 0.0
        self.chosen_rewards: dict[str, float] = {}  # in place of the textbook's usual ones

    def adjust(self, **changes: Any) -> None:
        """It takes `slip` too, and `rewards`, which bring the textbook rule with them."""
        if (slip := changes.pop("slip", None)) is not None:
            self.slip = checked_slip(slip)
        if (rewards := changes.pop("rewards", None)) is not None:
            self.chosen_rewards = self.chosen_rewards | read_prices(rewards, MazeRewards._fields)
            self.follow_rule(TEXTBOOK)
        super().adjust(**changes)

    @property
    def alpha_falls(self) -> bool:
        """In the maze, the only function for alpha is `alpha_by_tries`."""
        return self.table.own_alpha is not None

    @property
    def choices(self) -> MarkChoices:
        return MarkChoices(self.settings, self.slip, self.chosen_rewards, self.table.own_alpha)

    def use_choices(self, choices: MarkChoices) -> None:
        settings, self.slip, self.chosen_rewards, self.table.own_alpha = choices
        self.use_settings(settings)

    def empty_like(self, cave: Cave, team: str = "") -> "Marks":
        marks = Marks(cave, self.settings, team)
        marks.use_choices(self.choices)
        return marks

    @property
    def rule(self) -> str:
        return CLASSROOM if self.settings.method == CLASSROOM else TEXTBOOK

    @property
    def rewards(self) -> MazeRewards:
        if self.rule == CLASSROOM:
            return CLASSROOM_REWARDS
        return textbook_rewards(self.table.gamma)._replace(**self.chosen_rewards)

    def follow_rule(self, rule: str | None) -> None:
        if rule not in (None, self.rule):
            self.adjust(method=CLASSROOM if rule == CLASSROOM else QLearning.name)

    @property
    def values(self) -> Floats:
        """By room and move."""
        return self.table.values[: len(self.cave.symbols)]

    def best_path(self) -> list[int] | None:
        return best_path(self.cave, self.table.values)

    def as_json(self) -> dict[str, Any]:
        path = self.best_path()
        return {"path": path and in_letters(path), "values": by_name(self.cave, self.values)}

    def snapshot(self) -> SavedTable:
        saved = snapshot(self, MAZE, self.cave.names)
        extras = {"team": self.team, "slip": self.slip, "rewards": self.chosen_rewards}
        saved.world = {"cave": list(self.cave.rows), "rule": self.rule}
        saved.world |= {name: extra for name, extra in extras.items() if extra}
        saved.own_alpha = self.alpha_falls
        return saved


def by_name(cave: Cave, values: Floats) -> dict[str, dict[str, float]]:
    """For JSON: rooms from the bottom row up."""
    return {
        cave.names[room]: {
            NAMES[move]: round(float(values[room, move]), 14) for move in (RIGHT, DOWN, LEFT, UP)
        }
        for room in sorted(cave.open_rooms, key=lambda room: -(room // cave.width))
    }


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
    rewards = convert(world.get("rewards", {}), dict[str, float], f"the rewards in {path}")
    with blaming(path):
        marks.chosen_rewards = read_prices(rewards, MazeRewards._fields)
        marks.adjust(slip=world.get("slip"), alpha=alpha_by_tries if saved.own_alpha else None)
    # A room that was filled with rock keeps its marks, in case it is opened again.
    restore(saved, marks, {name: room for room, name in enumerate(cave.names)}, path)
    return marks
