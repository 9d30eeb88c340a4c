"""A contest: each team in turn gets fresh marks and the same time. Most treasures wins.

Every round starts in a random room, and each turn has the cave turned or mirrored, so a route is
of no use, be it learned or copied. Only the marks are.
"""

import itertools
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from snakeai.errors import SnakeError
from snakeai.jit.dice import seed_dice
from snakeai.maze.cave import turned
from snakeai.maze.marks import LONGEST_TEAM_NAME, is_team_name
from snakeai.maze.paths import rooms_that_lead
from snakeai.maze.run import Checkpoint, MazeRun

AUTOPILOT_TRIES = 100
MAX_TEAMS, MAX_MINUTES = 12, 600
WAYS_TO_TURN = (0, 6, 1, 7, 2, 4, 3, 5)  # so that no team's cave is like the one just before


class TeamResult(NamedTuple):
    team: str
    treasures: int
    moves: int
    rooms_led: int  # from which its marks lead to the treasure
    autopilot: float  # its mean treasures in as many moves
    place: int  # in the order of play
    run: MazeRun
    turn: int  # how many had begun before it
    route: list[int]  # its moves


class Contest:
    def __init__(self, teams: list[str], seconds: float) -> None:
        self.teams, self.seconds = teams, seconds
        self.began, self.seconds_left = datetime.now(), seconds
        self.turn: MazeRun | None = None  # the one under way, even while it is paused
        self._route: list[int] = []  # the moves of that turn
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

    def start_turn(self, first: MazeRun) -> MazeRun:
        """Every turn has the cave, the settings and the seed of `first`."""
        cave = turned(first.cave, WAYS_TO_TURN[self.turns_begun % len(WAYS_TO_TURN)])
        marks = first.marks.empty_like(cave, self.team)
        self.turn = MazeRun(marks, first.seed, first.waits, starts_anywhere=True)
        self.seconds_left, self._route = self.seconds, []
        self.turns_begun += 1
        return self.turn

    def push(self, move: int) -> None:
        assert self.turn
        self.turn.walk(move)
        self._route.append(move)

    def end_turn(self, autopilot: float | None = None) -> None:
        """The autopilot's figure takes a while, so give it if it is known."""
        run, place = self.turn, self.place
        assert run
        led = len(rooms_that_lead(run.cave, run.marks.values))
        autopilot = _autopilot_treasures(run) if autopilot is None else autopilot
        figures = run.world.treasures, run.world.moves, led, autopilot
        result = TeamResult(self.team, *figures, place, run, self.turns_begun - 1, self._route)
        self.results[place : place + 1] = [result]
        self.turn = self.redoing = None

    def redo_turn(self, place: int | None = None) -> None:
        """The turn under way, or else that team's or the latest. Asked again, it is called off."""
        if self.turn:
            self.turn = None
        elif self.redoing is not None and place in (None, self.redoing):
            self.redoing = None
        elif self.results:
            self.redoing = len(self.results) - 1 if place is None else place

    def ranking(self) -> list[TeamResult]:
        return sorted(self.results, key=lambda result: -result.treasures)

    def ranked_after(self, run: MazeRun) -> TeamResult | None:
        """The next team in the ranking, if that run is a team's and not the last."""
        pairs = itertools.pairwise(self.ranking())
        return next((after for result, after in pairs if result.run is run), None)

    def winners(self) -> list[str]:
        most = self.ranking()[0].treasures
        return [result.team for result in self.results if result.treasures == most]


def team_names(typed: Iterable[str]) -> list[str]:
    names = [" ".join(name.split()) for name in typed if name.strip()]
    if len(names) > MAX_TEAMS or not all(map(is_team_name, names)):
        raise SnakeError(f"Name at most {MAX_TEAMS} teams, in {LONGEST_TEAM_NAME} letters each")
    return names


def _autopilot_treasures(run: MazeRun) -> float:
    """With the same starts as the team had, and other dice each time."""
    rival, treasures = run.afresh(), 0
    empty = Checkpoint(rival)
    for seed in range(AUTOPILOT_TRIES):
        empty.restore()
        rival.world.dice.bits = seed
        seed_dice(rival.world.slip_dice, seed, 0)
        rival.play(run.world.moves)
        treasures += rival.world.treasures
    return treasures / AUTOPILOT_TRIES
