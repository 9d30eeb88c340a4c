"""A contest: each team in turn gets fresh marks and the same time. Most treasures wins."""

from typing import NamedTuple

from snakeai.runs.maze.run import MazeRun

AUTOPILOT_TRIES = 100


class Result(NamedTuple):
    team: str
    treasures: int
    moves: int
    autopilot: float  # its mean treasures in as many moves
    maze: MazeRun


class Contest:
    def __init__(self, teams: list[str], seconds: float) -> None:
        self.teams, self.seconds = teams, seconds
        self.seconds_left = seconds
        self.is_running = False
        self.results: list[Result] = []

    @property
    def is_over(self) -> bool:
        return len(self.results) == len(self.teams)

    @property
    def team(self) -> str:
        """The team that is playing, or is next."""
        return self.teams[len(self.results)]

    def start_turn(self) -> None:
        self.seconds_left, self.is_running = self.seconds, True

    def end_turn(self, maze: MazeRun) -> None:
        treasures = 0
        for seed in range(AUTOPILOT_TRIES):
            rival = maze.afresh(seed)
            rival.play(maze.world.moves)
            treasures += rival.world.treasures
        world, autopilot = maze.world, treasures / AUTOPILOT_TRIES
        self.results.append(Result(self.team, world.treasures, world.moves, autopilot, maze))
        self.is_running = False

    def ranking(self) -> list[Result]:
        return sorted(self.results, key=lambda result: -result.treasures)

    def verdict(self) -> str:
        most = self.ranking()[0].treasures
        winners = [result.team for result in self.results if result.treasures == most]
        return f"{winners[0]} wins!" if len(winners) == 1 else f"A draw: {', '.join(winners)}"
