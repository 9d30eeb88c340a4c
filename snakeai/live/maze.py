"""The maze in the window: which view is up, and the autopilot's clock."""

from enum import Enum, auto
from pathlib import Path

from snakeai.live.clock import Clock
from snakeai.live.maze_replay import AlbumReplay
from snakeai.maze.play import MazeGame
from snakeai.moves import DOWN, RIGHT

AUTOPILOT_SPEED = 3
WATCHABLE_SPEED = 4
LONGEST_FRAME = 0.5  # a closed lid does not run down a team's clock
LONG_AGO = 60.0


class View(Enum):
    ROOM = auto()
    MAP = auto()
    ARRAY = auto()
    REPLAY = auto()
    SCOREBOARD = auto()


class LiveMaze:
    def __init__(self, game: MazeGame, speed: int | None = None, max_moves: int | None = None):
        self.game = game
        self.clock = Clock(speed or AUTOPILOT_SPEED, max_moves)
        # --ticks is for runs with nobody at the keys, so then the autopilot makes the moves.
        self.autopilot = bool(max_moves) and not game.in_contest
        self.view = View.SCOREBOARD if game.in_contest else View.ROOM
        self.replay = AlbumReplay(game.expedition.pages())
        self.now, self.event_age = 0.0, LONG_AGO
        self._fresh_event: int | None = None

    @property
    def is_paused(self) -> bool:
        if self.view is View.REPLAY:
            return self.replay.clock.paused
        return self.game.is_paused or (self.autopilot and self.clock.paused)

    @property
    def is_still(self) -> bool:
        if self.view is View.ROOM:
            return self.is_paused and self.event_age > 2  # until then, the torches flicker
        return self.is_paused or not (self.autopilot or self.view is View.REPLAY)

    def update(self, seconds: float) -> None:
        self.event_age += seconds
        if self.is_paused:
            return
        self.now += seconds
        if self.game.in_turn:
            self.game.pass_time(min(seconds, LONGEST_FRAME))
            self.view = View.ROOM if self.game.in_turn else View.SCOREBOARD
        elif self.view is View.REPLAY:
            self.replay.update(seconds)
        elif self.autopilot:
            self._explore(self.clock.due(seconds), self.clock.speed <= WATCHABLE_SPEED)

    def take_fresh_event(self) -> int | None:
        """What the last move ran into, once, so that it can be sounded."""
        event, self._fresh_event = self._fresh_event, None
        return event

    def steer(self, move: int, player: int | None) -> None:
        if self.view is View.REPLAY:
            self.replay.turn(1 if move in (RIGHT, DOWN) else -1)
        elif self.view is View.SCOREBOARD or self.clock.has_run_out:
            return
        elif self.game.push(move, player):
            self.autopilot = False
            self._moved(1, is_watchable=True)

    def go_on(self) -> None:
        """The one key for whatever comes next."""
        game = self.game
        if self.view is View.REPLAY:
            self.replay.play_or_pause()
        elif game.in_turn:
            game.pause(not game.is_paused)
        elif self.view is View.SCOREBOARD and game.in_contest:
            game.start_turn()
            self.view, self.event_age = View.ROOM, LONG_AGO
        elif self.view is View.SCOREBOARD and game.contest:
            self.show_team(game.contest.ranking()[0].place)
        elif game.in_contest:
            self.view = View.SCOREBOARD
        elif game.hides_result and (self.is_paused or not self.autopilot):
            game.show_result()
        else:
            self.clock.paused = not self.clock.paused

    def step(self) -> None:
        self._leave_replay()
        self.autopilot = True
        self._explore(self.clock.step(), is_watchable=True)

    def step_back(self) -> bool:
        self._leave_replay()
        self.clock.paused, self.event_age = True, LONG_AGO
        return self.game.step_back()

    def start_afresh(self) -> Path | None:
        self._leave_replay()
        self.event_age = LONG_AGO
        return self.game.start_afresh()

    def toggle_autopilot(self) -> None:
        self._leave_replay()
        self.autopilot, self.clock.paused = self.clock.paused or not self.autopilot, False

    def toggle_view(self, view: View) -> None:
        """Asked for a second time, it goes back to the view that it is part of."""
        if self.view is not view:
            self.view = view
        elif view is not View.MAP:
            self.view = View.MAP
        else:
            self.view = View.SCOREBOARD if self.game.in_contest else View.ROOM
        if self.view is View.REPLAY:
            self.game.show_result()
            self.replay, self.clock.paused = AlbumReplay(self.game.expedition.pages()), True

    def end_turn(self) -> None:
        self.game.end_turn()
        self.view = View.SCOREBOARD

    def redo_turn(self, place: int | None = None) -> None:
        self.game.redo_turn(place)
        self.view = View.SCOREBOARD

    def show_team(self, place: int) -> None:
        self.game.show_team(place)
        self.view, self.autopilot, self.event_age = View.MAP, False, LONG_AGO

    def next_team(self) -> None:
        """From the scoreboard, through each team's map, and back to the scoreboard."""
        place = self.game.team_after(self.view is not View.SCOREBOARD)
        if place is None:
            self.view, self.autopilot = View.SCOREBOARD, False
        else:
            self.show_team(place)

    def _leave_replay(self) -> None:
        if self.view is View.REPLAY:
            self.view = View.MAP

    def _explore(self, moves: int, is_watchable: bool) -> None:
        if moves:
            self.game.explore(moves)
            self._moved(moves, is_watchable)

    def _moved(self, moves: int, is_watchable: bool) -> None:
        self.clock.spend(moves)
        self.event_age = 0.0 if is_watchable and not self.clock.has_run_out else LONG_AGO
        self._fresh_event = self.game.maze.world.event if is_watchable else None
