"""A run that people watch: it can step back, it has an album of its rounds, and it is saved."""

from collections import deque

from snakeai.jit.record import Floats
from snakeai.limits import ENDLESS
from snakeai.maze.album import Album, Page
from snakeai.maze.checkpoint import Checkpoint
from snakeai.maze.run import MazeRun
from snakeai.storage.save_target import SaveTarget

STEPS_BACK = 100


class Expedition:
    def __init__(self, maze: MazeRun, save_target: SaveTarget) -> None:
        self.maze, self.save_target = maze, save_target
        self.album = Album(self.values)
        self._trail: deque[tuple[Checkpoint, int]] = deque(maxlen=STEPS_BACK)  # and moves since
        save_target.start_from(maze.marks)

    @property
    def values(self) -> Floats:
        return self.maze.marks.table.values[: len(self.maze.cave.symbols)]

    @property
    def values_before(self) -> Floats:
        """As they were before the last move."""
        return self._trail[-1][0].values if self._trail else self.values

    def pages(self) -> list[Page]:
        """The album, and last of all the marks as they are now."""
        world = self.maze.world
        rounds = world.rounds.count + (world.moves_this_round > 0)
        earlier = [page for page in self.album.pages if page.rounds < rounds]
        return [*earlier, self.album.page_of(rounds, self.values)]

    def walk(self, move: int | None = None) -> None:
        """One move: a player's, or else the autopilot's."""
        self._trail.append((Checkpoint(self.maze), 1))
        self.maze.walk(move)
        self.album.note(self.maze.episodes, self.values)

    def explore(self, moves: int) -> None:
        """The autopilot's moves. The last is made singly, to have its sum to show."""
        if moves > 1:
            self._trail.append((Checkpoint(self.maze), moves - 1))
            self.hurry(moves - 1)
        self.walk()

    def hurry(self, moves: int, rounds: int = ENDLESS) -> None:
        """The autopilot's moves, with no step back of their own."""
        maze, last_round = self.maze, self.maze.episodes + rounds
        while moves and maze.episodes < last_round:
            moves -= maze.play(moves, min(last_round, self.album.next_due) - maze.episodes)
            self.album.note(maze.episodes, self.values)

    def moves_to_end_the_round(self) -> int:
        """How many the autopilot would need. It tries them, and takes them back."""
        checkpoint, moves = Checkpoint(self.maze), self.maze.play(episodes=1)
        checkpoint.restore()
        return moves

    def step_back(self) -> bool:
        """Take back one move, and say whether there was one. The settings stay as they are."""
        if not self._trail:
            return False
        settings = self.maze.marks.settings
        self._rewind()
        if self._trail and self.maze.last_move is None:
            self.explore(self._rewind())  # the same dice, but the last of the hurried moves singly
        self.maze.marks.use_settings(settings)
        self.save_target.note_change()
        return True

    def _rewind(self) -> int:
        """Go back to the last checkpoint, and say how many moves that undid."""
        checkpoint, moves = self._trail.pop()
        checkpoint.restore()
        self.album.forget_after(self.maze.episodes)
        return moves

    def keep(self) -> None:
        self.save_target.keep(self.maze.marks)
