"""The maze as people play it, in the window or the terminal: what they may do and see, and when."""

from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Any

from snakeai.errors import SnakeError
from snakeai.jit.record import Floats
from snakeai.language import _
from snakeai.live.clock import Clock, Timeline
from snakeai.maze.by_round import MarksAfter
from snakeai.maze.cave import Cave
from snakeai.maze.contest import Contest
from snakeai.maze.contest_file import save_contest
from snakeai.maze.marks import alpha_by_tries
from snakeai.maze.run import MazeRun
from snakeai.storage.autosave import save_all
from snakeai.storage.save_target import SaveTarget

LEFT_HAND, RIGHT_HAND = range(2)  # the players of a relay: on the letters, and on the arrows
MOVES_A_SECOND, ROUNDS_A_SECOND = 3, 2  # of the autopilot, and of the replay
FASTEST_ACTED_OUT = 4  # moves a second
LONG_AGO = 60.0


class View(Enum):
    ROOM = auto()
    MAP = auto()
    ARRAY = auto()
    REPLAY = auto()
    SCOREBOARD = auto()


class LiveMaze:
    def __init__(
        self,
        run: MazeRun,
        save_target: SaveTarget,
        hide_position: bool = False,
        relay: bool = False,
        contest: Contest | None = None,
        speed: int | None = None,
        max_moves: int | None = None,
    ) -> None:
        self.run = self._first = self._leader = run
        self.hide_position, self.relay, self.contest = hide_position, relay, contest
        self.clock = Clock(speed or MOVES_A_SECOND, max_moves)
        # --ticks is for runs with nobody at the keys, so then the autopilot makes the moves.
        self.autopilot = bool(max_moves) and not contest
        self.view = View.SCOREBOARD if contest else View.ROOM
        self.replayed: list[MarksAfter] = []
        self.replay = Timeline(0, ROUNDS_A_SECOND)  # its position is a place in that list
        self.shows_true_values = False  # on the map
        self.asks_first = False  # each move's result is hidden until it is asked for
        self.event_age = LONG_AGO  # seconds since the last move that was slow enough to watch
        self._has_answered = True
        self._save_target = save_target  # the one that the user may have named
        self._open_runs = {} if contest else {run: save_target}
        self.save_targets = {save_target: run.marks.team}  # of all marks so far, with their team
        save_target.start_from(run.marks)
        self.contest_problem = ""  # why the contest could not be saved
        if contest:
            for result in contest.results:  # of an earlier sitting, which saved their marks
                self._begin(result.run, f"team{result.place + 1}")
                self._open_runs[result.run].start_from(result.run.marks)
            self._save_contest()

    @property
    def in_contest(self) -> bool:
        """Until the last turn is over there is no position, no autopilot and no going back."""
        return self.contest is not None and not self.contest.is_over

    @property
    def in_turn(self) -> bool:
        return self.contest is not None and self.contest.turn is not None

    @property
    def is_paused(self) -> bool:
        if self.view is View.REPLAY:
            return self.replay.is_halted
        return self.clock.paused and (self.in_turn or self.autopilot)

    @property
    def position(self) -> str | None:
        is_hidden = self.hide_position or self.in_contest
        return None if is_hidden else self.run.cave.names[self.run.world.room]

    @property
    def relay_player(self) -> int | None:
        """Whose move it is. After a contest there is no relay, for one teacher has the keys."""
        is_relay = self.relay and (self.contest is None or self.in_contest)
        return self.run.world.moves % 2 if is_relay else None

    @property
    def hides_result(self) -> bool:
        last = self.run.last_move
        is_open = self.asks_first and not (self._has_answered or self.in_contest)
        return is_open and last is not None and last.lesson.update is not None

    @property
    def values(self) -> Floats:
        """The marks to show, which must not give a hidden result away."""
        return self.run.values_before if self.hides_result else self.run.marks.values

    def update(self, seconds: float) -> None:
        self.event_age += seconds
        if self.contest and self.in_turn:
            if not self.is_paused:
                self.contest.seconds_left = max(0.0, self.contest.seconds_left - seconds)
            if self.contest.seconds_left == 0:
                self.end_turn()
        elif self.view is View.REPLAY:
            self.replay.update(seconds)
        elif self.autopilot and (moves := self.clock.due(seconds)):
            self.explore(moves, self.is_paused or self.clock.speed <= FASTEST_ACTED_OUT)

    def is_out_of_turn(self, player: int | None) -> bool:
        return None not in (player, self.relay_player) and player != self.relay_player

    def push(self, move: int, player: int | None = None) -> bool:
        """Make a player's move, unless it is not theirs to make. Says whether it was made."""
        has_to_wait = self.in_contest and (self.is_paused or not self.in_turn)
        if has_to_wait or self.is_out_of_turn(player) or self.clock.has_run_out:
            return False
        self._spare_the_team()
        (self.contest.push if self.contest and self.in_turn else self.run.walk)(move)
        self.autopilot = False
        self._moved(1, is_watchable=True)
        return True

    def explore(self, moves: int, is_watchable: bool = True) -> None:
        self._spare_the_team()
        self.run.explore(moves)
        self._moved(moves, is_watchable)

    def _moved(self, moves: int, is_watchable: bool) -> None:
        self.clock.spend(moves)
        self._has_answered = False
        self.event_age = 0.0 if is_watchable and not self.clock.has_run_out else LONG_AGO

    def step(self) -> None:
        self.autopilot = True
        self.clock.step_on()

    def step_back(self) -> bool:
        self.clock.pause()
        self.event_age, self._has_answered = LONG_AGO, True
        if self._shows_a_team or not self.run.step_back():
            return False
        self._open_runs[self.run].note_change()
        return True

    def show_result(self) -> None:
        self._has_answered = True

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
            self.view = View.SCOREBOARD if self.in_contest else View.ROOM
        if self.view is View.REPLAY:
            self.show_result()
            self.clock.pause()
            self.replayed = self.run.marks_by_round()
            self.replay = Timeline(len(self.replayed) - 1, ROUNDS_A_SECOND)

    def toggle_true_values(self) -> None:
        self.shows_true_values = not self.shows_true_values or self.view is not View.MAP
        self.view = View.MAP

    def _leave_replay(self) -> None:
        if self.view is View.REPLAY:
            self.view = View.MAP

    def start_turn(self) -> None:
        assert self.contest
        self._begin(self.contest.start_turn(self._first), f"team{self.contest.place + 1}")
        self.view, self.clock.paused = View.ROOM, False
        self._save_contest()

    def end_turn(self) -> None:
        assert self.contest
        self.contest.end_turn()
        self._save_contest()
        if self.contest.is_over:
            self.show_team(self.contest.ranking()[0].place)
        self.show_scoreboard()

    def redo_turn(self, place: int | None = None) -> None:
        assert self.contest
        self.contest.redo_turn(place)
        self.show_scoreboard()

    def show_scoreboard(self) -> None:
        self.view, self.autopilot = View.SCOREBOARD, False

    def show_team(self, place: int) -> None:
        assert self.contest
        self.run, self.view, self.autopilot = self.contest.results[place].run, View.MAP, False
        self.event_age, self._has_answered = LONG_AGO, True

    def next_team(self) -> None:
        """From the scoreboard, through each team's map, best first, and back to the scoreboard."""
        assert self.contest
        if self.view is View.SCOREBOARD:
            self.show_team(self.contest.ranking()[0].place)
        elif result := self.contest.ranked_after(self.run):
            self.show_team(result.place)
        else:
            self.show_scoreboard()

    @property
    def _shows_a_team(self) -> bool:
        return self.contest is not None and any(r.run is self.run for r in self.contest.results)

    def _spare_the_team(self) -> None:
        """A team's marks stay as it left them. Later moves are made on a copy."""
        if self._shows_a_team:
            self._begin(self.run.copy(), "later")

    def adjust(self, **changes: Any) -> None:
        self._spare_the_team()
        self.run.marks.adjust(**changes)
        self._open_runs[self.run].note_change()

    def toggle_falling_alpha(self) -> None:
        marks = self.run.marks
        self.adjust(alpha=marks.settings.alpha if marks.alpha_falls else alpha_by_tries)

    def start_afresh(self) -> Path | None:
        """Empty marks, in a file of their own. The old ones are saved first: this says where."""
        return self._go_on_with(self.run.afresh() if self.run.marks.table.moves else None, "new")

    def change_cave(self, cave: Cave) -> Path | None:
        """The marks stay, and a new round begins in the changed cave. They get a file of their
        own, and those of the old cave are saved first: this says where."""
        if self.in_contest:
            raise SnakeError(_("Not during the contest."))
        return self._go_on_with(self.run.copy(cave) if cave != self.run.cave else None, "changed")

    def _go_on_with(self, run: MazeRun | None, label: str) -> Path | None:
        self._leave_replay()
        old, saved_in = self.run, self._open_runs[self.run]
        saved_in.keep(old.marks)
        if run:
            if not self._shows_a_team:
                del self._open_runs[old]
            self._begin(run, label)
        return saved_in.path if saved_in.has_saved else None

    def _begin(self, run: MazeRun, label: str) -> None:
        save_target = self._save_target.sibling(label)
        self.run, self.event_age = run, LONG_AGO
        self._open_runs[run], self.save_targets[save_target] = save_target, run.marks.team

    def save(self) -> Path:
        return self._open_runs[self.run].save(self.run.marks)

    def keep(self) -> None:
        saves = [partial(target.keep, run.marks) for run, target in self._open_runs.copy().items()]
        save_all([*saves, self._keep_leader])

    def _save_contest(self) -> None:
        """The contest goes on whatever becomes of its file."""
        assert self.contest
        try:
            save_contest(self.contest, self._first, self.relay)
            self.contest_problem = ""
        except SnakeError as error:
            self.contest_problem = str(error)

    def _keep_leader(self) -> None:
        """In a contest, a file that the user named gets the marks of the team in the lead."""
        if self.contest and self._save_target.path:
            leader = self.contest.ranking()[0].run if self.contest.results else self.run
            if leader is not self._leader:
                self._leader = leader
                self._save_target.note_change()
            self._save_target.keep(leader.marks)
