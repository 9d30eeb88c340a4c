"""A run of the maze: one walker in one cave, with the chalk marks made so far."""

from pathlib import Path
from typing import NamedTuple

from snakeai.learning.exploring import Policy
from snakeai.learning.lesson import Lesson, lesson_of
from snakeai.learning.run import Run
from snakeai.limits import ENDLESS
from snakeai.maze.marks import Marks
from snakeai.maze.world import MazeWorld, world_of
from snakeai.readable import mark_text
from snakeai.storage.table_file import restore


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
