"""The maze as people play it, in the window or the terminal: turns, amnesia and contests."""

import math
from pathlib import Path

from snakeai.runs.maze.contest import Contest
from snakeai.runs.maze.run import MazeRun
from snakeai.storage.keeper import Keeper

RELAY_KEYS = ("WASD", "arrows")


class MazeGame:
    def __init__(
        self,
        maze: MazeRun,
        keeper: Keeper,
        hide_position: bool = False,
        relay: bool = False,
        contest: Contest | None = None,
    ) -> None:
        self.maze, self.keeper, self.relay, self.contest = maze, keeper, relay, contest
        self._hides_position = hide_position
        keeper.start_from(maze.marks)
        self._relay_turn = 0

    @property
    def in_contest(self) -> bool:
        """Until the last turn is over there is no map, no position and no autopilot."""
        return self.contest is not None and not self.contest.is_over

    @property
    def is_between_turns(self) -> bool:
        return self.contest is not None and self.in_contest and not self.contest.is_running

    @property
    def position(self) -> str | None:
        is_hidden = self._hides_position or self.in_contest
        return None if is_hidden else self.maze.cave.names[self.maze.world.room]

    @property
    def whose_turn(self) -> str:
        return f"Player {self._relay_turn + 1}, on {RELAY_KEYS[self._relay_turn]}"

    @property
    def countdown(self) -> str:
        minutes, seconds = divmod(math.ceil(self.contest.seconds_left if self.contest else 0), 60)
        return f"{minutes}:{seconds:02}"

    def toggle_position(self) -> None:
        self._hides_position = not self._hides_position

    def push(self, move: int, source: str | None = None) -> bool:
        """Make a player's move, unless it is not theirs to make. Says whether it was made."""
        out_of_turn = self.relay and source == RELAY_KEYS[1 - self._relay_turn]
        if self.is_between_turns or out_of_turn:
            return False
        self.maze.walk(move)
        self._relay_turn = 1 - self._relay_turn
        return True

    def start_turn(self) -> None:
        if self.contest and self.is_between_turns:
            self.maze, self._relay_turn = self.maze.afresh(), 0
            self.contest.start_turn()

    def pass_time(self, seconds: float) -> None:
        contest = self.contest
        if contest and contest.is_running:
            contest.seconds_left = max(0.0, contest.seconds_left - seconds)
            if contest.seconds_left == 0:
                contest.end_turn(self.maze)
            if contest.is_over:
                # The debrief is about the winner's marks, and has one teacher at the keys.
                self.maze, self.relay = contest.ranking()[0].maze, False

    def save(self) -> Path:
        return self.keeper.save(self.maze.marks)

    def keep(self) -> None:
        self.keeper.keep(self.maze.marks)
