"""A run of the maze: one walker in one cave, with the chalk marks made so far.

`play` is the plain learning loop. `walk`, `explore` and `hurry` are for a run that people watch:
they also keep the marks of each round, and the first two can be taken back.
"""

import copy
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from snakeai.jit.record import Floats, Ints, Record, is_record
from snakeai.learning.exploring import Policy
from snakeai.learning.lesson import Lesson, lesson_of
from snakeai.learning.methods.memory import Memory
from snakeai.learning.run import Run
from snakeai.limits import ENDLESS, MAX_STATES
from snakeai.maze.by_round import MarksAfter, MarksByRound
from snakeai.maze.cave import Cave
from snakeai.maze.marks import Marks
from snakeai.maze.world import MazeWorld, lay_out, world_of
from snakeai.readable import mark_text
from snakeai.storage.table_file import restore

STEPS_BACK = 100
NEVER_CHANGED = {"twins", "journal", "leads_to", "events", "start_rooms"}  # by a move


class LastMove(NamedTuple):
    lesson: Lesson
    method: str  # which may have been changed since


class MazeRun(Run[MazeWorld]):
    def __init__(
        self, marks: Marks, seed: int, waits: bool = True, starts_anywhere: bool = False
    ) -> None:
        world = world_of(marks.cave, seed, starts_anywhere)
        super().__init__(world, marks, Policy(learning=True), waits)
        self.marks, self.cave, self.seed = marks, marks.cave, seed
        self.starts_anywhere = starts_anywhere
        self.last_move: LastMove | None = None  # if it was made singly
        self._by_round = MarksByRound(0, marks.values)
        self._undo: deque[tuple[Checkpoint, int]] = deque(maxlen=STEPS_BACK)  # and moves since

    def afresh(self, cave: Cave | None = None) -> "MazeRun":
        """The same settings, with no marks."""
        marks = self.marks.empty_like(cave or self.cave)
        return MazeRun(marks, self.seed, self.waits, self.starts_anywhere)

    def copy(self, cave: Cave | None = None) -> "MazeRun":
        """It goes on from here, with marks that are no longer a team's. In another cave, each room
        keeps the marks of the room with its name, and the walker is not told what has changed."""
        twin, saved = self.afresh(cave), self.marks.snapshot()
        rooms = {name: room for room, name in enumerate(twin.cave.names)}
        saved.table = {name: row for name, row in saved.table.items() if name in rooms}
        restore(saved, twin.marks, rooms, Path())
        twin.world.memory[...], twin.episodes = self.world.memory, self.episodes
        if twin.cave.names == self.cave.names:  # what a method remembers goes by room numbers
            twin.marks.method.memory[...] = self.marks.method.memory
        if twin.cave == self.cave:
            twin._by_round = copy.deepcopy(self._by_round)
        else:
            lay_out(twin.world, twin.cave, self.starts_anywhere)
            twin.world.reset()
            twin._by_round = MarksByRound(self.episodes, twin.marks.values)
        return twin

    def play(self, moves: int = ENDLESS, episodes: int = ENDLESS) -> int:
        """After the end of a round the walker is at the start of the next."""
        self.world.rewards[:], self.world.slip = self.marks.rewards, self.marks.slip  # may be new
        self.last_move = None
        made = super().play(moves, episodes)
        if self.world.is_over():
            self.world.reset()
        return made

    def walk(self, move: int | None = None) -> None:
        """One move: a player's, or else the autopilot's."""
        self._undo.append((Checkpoint(self), 1))
        self.plan(move)
        lesson = lesson_of(self.marks, self.play_watched(), mark_text)
        self.last_move = LastMove(lesson, self.marks.settings.method)
        self._by_round.note(self.episodes, self.marks.values)

    def explore(self, moves: int) -> None:
        """The autopilot's moves. The last is made singly, to have its sum to show."""
        if moves > 1:
            self._undo.append((Checkpoint(self), moves - 1))
            self.hurry(moves - 1)
        self.walk()

    def hurry(self, moves: int, rounds: int = ENDLESS) -> None:
        """The autopilot's moves, with no step back of their own."""
        last_round = self.episodes + rounds
        while moves and self.episodes < last_round:
            moves -= self.play(moves, min(last_round, self._by_round.next_due) - self.episodes)
            self._by_round.note(self.episodes, self.marks.values)

    def moves_to_end_the_round(self) -> int:
        """How many the autopilot would need. It tries them, and takes them back."""
        checkpoint, moves = Checkpoint(self), self.play(episodes=1)
        checkpoint.restore()
        return moves

    def step_back(self) -> bool:
        """Take back one move, and say whether there was one. The settings stay as they are."""
        if not self._undo:
            return False
        choices = self.marks.choices
        self._rewind()
        if self._undo and self.last_move is None:
            self.explore(self._rewind())  # the same dice, but the last of the hurried moves singly
        self.marks.use_choices(choices)
        return True

    def _rewind(self) -> int:
        """Go back to the last checkpoint, and say how many moves that undid."""
        checkpoint, moves = self._undo.pop()
        checkpoint.restore()
        self._by_round.forget_after(self.episodes)
        return moves

    @property
    def values_before(self) -> Floats:
        """The marks as they were before the last move."""
        return self._undo[-1][0].values if self._undo else self.marks.values

    def marks_by_round(self) -> list[MarksAfter]:
        """Those that were kept, and last of all the marks as they are now."""
        rounds, kept = self.episodes + (self.world.moves_this_round > 0), self._by_round.kept
        earlier = [marks for marks in kept if marks.rounds < rounds]
        return [*earlier, kept[-1].followed_by(rounds, self.marks.values)]


class Checkpoint:
    """All that a run is at one moment, so that it can be put back exactly."""

    def __init__(self, run: MazeRun) -> None:
        self._run, marks, rooms = run, run.marks, len(run.cave.symbols)
        self.values = marks.values.copy()
        self._choices = marks.choices
        self._objects = marks.method, run.episodes, run.last_move
        records = (run.world, run.policy, marks.table, marks.method)
        self._copies = [(part, part.copy()) for each in records for part in _parts(each, rooms)]

    def restore(self) -> None:
        run = self._run
        run.marks.use_choices(self._choices)
        run.marks.method, run.episodes, run.last_move = self._objects
        for part, as_it_was in self._copies:
            part[...] = as_it_was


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
