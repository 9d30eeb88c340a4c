"""A contest: each team in turn gets fresh marks and the same time. Most treasures wins.

Every round starts in a random room, and each turn has the cave turned or mirrored, so a route is
of no use, be it learned or copied. Only the marks are.
"""

from collections.abc import Iterable
from typing import NamedTuple

from snakeai.errors import SnakeError
from snakeai.language import _
from snakeai.live.clock import clock_text
from snakeai.maze.checkpoint import Checkpoint
from snakeai.maze.expedition import Expedition
from snakeai.maze.marks import LONGEST_TEAM_NAME, is_team_name
from snakeai.maze.paths import rooms_that_lead
from snakeai.maze.run import MazeRun

AUTOPILOT_TRIES = 100
MAX_TEAMS, MAX_MINUTES = 12, 600


class TeamResult(NamedTuple):
    team: str
    treasures: int
    moves: int
    rooms_led: int  # from which its marks lead to the treasure
    autopilot: float  # its mean treasures in as many moves
    place: int  # in the order of play
    expedition: Expedition


class Contest:
    def __init__(self, teams: list[str], seconds: float) -> None:
        self.teams, self.seconds = teams, seconds
        self.seconds_left = seconds
        self.is_running = self.is_paused = False  # a paused turn is still running
        self.turns_begun = 0
        self.results: list[TeamResult] = []  # in the order of play
        self.redoing: int | None = None  # that team's old result stands until it has a new one

    @property
    def place(self) -> int:
        """Of the team that is playing, or is next."""
        return len(self.results) if self.redoing is None else self.redoing

    @property
    def is_over(self) -> bool:
        return self.place == len(self.teams)

    @property
    def team(self) -> str:
        return self.teams[self.place]

    @property
    def countdown(self) -> str:
        return clock_text(self.seconds_left)

    def start_turn(self) -> None:
        self.seconds_left, self.is_running, self.is_paused = self.seconds, True, False
        self.turns_begun += 1

    def stop_turn(self) -> None:
        self.is_running = self.is_paused = False

    def end_turn(self, expedition: Expedition) -> None:
        maze, place = expedition.maze, self.place
        led = len(rooms_that_lead(maze.cave, expedition.values))
        figures = maze.world.treasures, maze.world.moves, led, _autopilot_treasures(maze)
        self.results[place : place + 1] = [TeamResult(self.team, *figures, place, expedition)]
        self.redoing = None
        self.stop_turn()

    def ranking(self) -> list[TeamResult]:
        return sorted(self.results, key=lambda result: -result.treasures)

    def verdict(self) -> str:
        most = self.ranking()[0].treasures
        winners = [result.team for result in self.results if result.treasures == most]
        if len(winners) == 1:
            return _("{team} wins!").format(team=winners[0])
        if len("".join(winners)) > 2 * LONGEST_TEAM_NAME:  # too long for a headline
            return _("A draw between {count} teams").format(count=len(winners))
        return _("A draw: {teams}").format(teams=_(", ").join(winners))


def usual_name(place: int) -> str:
    return _("Team {number}").format(number=place + 1)


def team_names(typed: Iterable[str]) -> list[str]:
    names = [" ".join(name.split()) for name in typed if name.strip()]
    if len(names) > MAX_TEAMS or not all(map(is_team_name, names)):
        raise SnakeError(f"Name at most {MAX_TEAMS} teams, in {LONGEST_TEAM_NAME} letters each")
    return names or [usual_name(0), usual_name(1)]


def _autopilot_treasures(maze: MazeRun) -> float:
    """With the same starts as the team had, and other luck each time."""
    rival, treasures = maze.afresh(), 0
    empty = Checkpoint(rival)
    for seed in range(AUTOPILOT_TRIES):
        empty.restore()
        rival.world.dice.bits = seed
        rival.play(maze.world.moves)
        treasures += rival.world.treasures
    return treasures / AUTOPILOT_TRIES
