"""The maze as people play it, in the window or the terminal: what they may do and see, and when."""

import copy
from pathlib import Path

from snakeai.jit.record import Floats
from snakeai.maze.cave import turned
from snakeai.maze.contest import Contest
from snakeai.maze.expedition import Expedition
from snakeai.maze.marks import Marks
from snakeai.maze.run import MazeRun
from snakeai.storage.autosave import save_all
from snakeai.storage.save_target import SaveTarget

LEFT_HAND, RIGHT_HAND = range(2)  # the players of a relay: on the letters, and on the arrows
WAYS_TO_TURN = (0, 6, 1, 7, 2, 4, 3, 5)  # so that no team's cave is like the one just before


class MazeGame:
    def __init__(
        self,
        maze: MazeRun,
        save_target: SaveTarget,
        hide_position: bool = False,
        relay: bool = False,
        contest: Contest | None = None,
    ) -> None:
        self.save_target, self.contest = save_target, contest
        self.expedition = self._first = Expedition(maze, save_target)
        self.save_targets = {
            save_target: maze.marks.team
        }  # of all marks so far, each with their team
        self._to_save = [] if contest else [self._first]
        self.asks_first = False  # each move's result is hidden until it is asked for
        self._has_answered = True
        self._hides_position, self._relay = hide_position, relay
        self._leader = self._first

    @property
    def maze(self) -> MazeRun:
        return self.expedition.maze

    @property
    def in_contest(self) -> bool:
        """Until the last turn is over there is no position, no autopilot and no going back."""
        return self.contest is not None and not self.contest.is_over

    @property
    def in_turn(self) -> bool:
        return self.contest is not None and self.contest.is_running

    @property
    def is_paused(self) -> bool:
        return self.contest is not None and self.contest.is_paused

    @property
    def is_between_turns(self) -> bool:
        return self.in_contest and not self.in_turn

    @property
    def position(self) -> str | None:
        is_hidden = self._hides_position or self.in_contest
        return None if is_hidden else self.maze.cave.names[self.maze.world.room]

    @property
    def relay_player(self) -> int | None:
        """Whose move it is. After a contest there is no relay, for one teacher has the keys."""
        is_relay = self._relay and (self.contest is None or self.in_contest)
        return self.maze.world.moves % 2 if is_relay else None

    @property
    def hides_result(self) -> bool:
        last = self.maze.last_move
        is_open = self.asks_first and not (self._has_answered or self.in_contest)
        return is_open and last is not None and last.lesson.update is not None

    @property
    def values(self) -> Floats:
        """The marks to show, which must not give a hidden result away."""
        return self.expedition.values_before if self.hides_result else self.expedition.values

    def toggle_position(self) -> None:
        self._hides_position = not self._hides_position

    def toggle_asking(self) -> None:
        self.asks_first = not self.asks_first

    def show_result(self) -> None:
        self._has_answered = True

    def is_out_of_turn(self, player: int | None) -> bool:
        return None not in (player, self.relay_player) and player != self.relay_player

    def push(self, move: int, player: int | None = None) -> bool:
        """Make a player's move, unless it is not theirs to make. Says whether it was made."""
        if self.is_between_turns or self.is_paused or self.is_out_of_turn(player):
            return False
        self._spare_the_team()
        self.expedition.walk(move)
        self._has_answered = False
        return True

    def explore(self, moves: int) -> None:
        self._spare_the_team()
        self.expedition.explore(moves)
        self._has_answered = False

    def step_back(self) -> bool:
        self._has_answered = True
        return not self._shows_a_team and self.expedition.step_back()

    @property
    def _shows_a_team(self) -> bool:
        results = self.contest.results if self.contest else []
        return any(result.expedition is self.expedition for result in results)

    def _spare_the_team(self) -> None:
        """A team's marks stay as it left them. Later moves are made on a copy."""
        if self._shows_a_team:
            album = self.expedition.album
            self._begin(self.maze.copy(), "later")
            self.expedition.album = copy.deepcopy(album)

    def start_afresh(self) -> Path | None:
        """Empty marks, in a file of their own. The old ones are saved first: this says where."""
        old = self.expedition
        old.keep()
        if old.maze.marks.table.moves:
            self._begin(old.maze.afresh(), "new")
            self._to_save = [each for each in self._to_save if each is not old]
        return old.save_target.path if old.save_target.has_saved else None

    def _begin(self, maze: MazeRun, label: str) -> None:
        self.expedition = Expedition(maze, self.save_target.sibling(label))
        self.save_targets[self.expedition.save_target] = maze.marks.team
        self._to_save.append(self.expedition)

    def start_turn(self) -> None:
        if (contest := self.contest) and self.is_between_turns:
            first, way = self._first.maze, WAYS_TO_TURN[contest.turns_begun % len(WAYS_TO_TURN)]
            marks = Marks(turned(first.cave, way), first.marks.settings, contest.team)
            maze = MazeRun(marks, first.seed, first.waits, starts_anywhere=True)
            self._begin(maze, f"team{contest.place + 1}")
            contest.start_turn()

    def pause(self, is_paused: bool = True) -> None:
        if self.contest and self.in_turn:
            self.contest.is_paused = is_paused

    def pass_time(self, seconds: float) -> None:
        if (contest := self.contest) and self.in_turn and not self.is_paused:
            contest.seconds_left = max(0.0, contest.seconds_left - seconds)
            if contest.seconds_left == 0:
                self.end_turn()

    def end_turn(self) -> None:
        if (contest := self.contest) and self.in_turn:
            contest.end_turn(self.expedition)
            if contest.is_over:
                self.show_team(contest.ranking()[0].place)

    def redo_turn(self, place: int | None = None) -> None:
        """The turn under way, or else that team's or the latest. Asked again, it is called off."""
        if not (contest := self.contest):
            return
        if self.in_turn:
            contest.stop_turn()
        elif contest.redoing is not None and place in (None, contest.redoing):
            contest.redoing = None
        elif contest.results:
            contest.redoing = len(contest.results) - 1 if place is None else place

    def show_team(self, place: int) -> None:
        if self.contest and not self.in_turn:
            self.expedition, self._has_answered = self.contest.results[place].expedition, True

    def team_after(self, is_showing_one: bool) -> int | None:
        """For a tour of the teams' marks, best first: the next place, or None after the last."""
        ranking = self.contest.ranking() if self.contest else []
        if is_showing_one:
            shown = [result.expedition is self.expedition for result in ranking]
            ranking = ranking[shown.index(True) + 1 :] if any(shown) else []
        return ranking[0].place if ranking else None

    def save(self) -> Path:
        return self.expedition.save_target.save(self.maze.marks)

    def keep(self) -> None:
        save_all([*(each.keep for each in self._to_save), self._keep_leader])

    def _keep_leader(self) -> None:
        """In a contest, a file that the user named gets the marks of the team in the lead."""
        if self.contest and self.save_target.path:
            leader = (
                self.contest.ranking()[0].expedition if self.contest.results else self.expedition
            )
            if leader is not self._leader:
                self._leader = leader
                self.save_target.note_change()
            self.save_target.keep(leader.maze.marks)
