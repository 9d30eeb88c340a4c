"""The maze's keys. Which there are depends on the view, and on how far a contest has got."""

from collections.abc import Sequence
from functools import partial

from snakeai.language import _, pgettext
from snakeai.live import maze_words as words
from snakeai.live.maze import LiveMaze, View
from snakeai.ui.app import App
from snakeai.ui.keys import Binding, Key, bind, clock_keys, speed_keys, wasd_letters
from snakeai.ui.tuning import Tuning


class Controls:
    def __init__(self, app: App, live: LiveMaze, cave_keys: Sequence[Binding]) -> None:
        self.app, self.live, self.cave_keys = app, live, cave_keys
        self.tuning = Tuning(lambda: live.run.marks, app.notify)

    def bindings(self) -> list[Binding]:
        live = self.live
        if live.in_turn:
            return self._turn_keys()
        if live.view is View.SCOREBOARD:
            return self._scoreboard_keys()
        if live.view is View.REPLAY:
            rounds = Binding([Key("←→")], _("One round back or on"), pgettext("key", "round"))
            keys = [rounds, *clock_keys(live.replay)]
        elif live.in_contest:
            keys = [
                bind("Space", live.show_scoreboard, _("Back to the scoreboard"), _("scoreboard"))
            ]
        else:
            keys = [self._arrows()]
        keys += self._view_keys()
        if not live.in_contest:
            keys += self._study_keys()
            place = 2 if live.view is View.MAP else len(keys)  # a full bar drops the last keys
            keys[place:place] = self.cave_keys
        return keys

    def _view_keys(self) -> list[Binding]:
        live, show = self.live, self.live.toggle_view
        leads_to = _("map") if live.view is not View.MAP else None if live.in_contest else _("room")
        replay = None if live.view is View.ROOM else _("replay")
        return [
            bind("V", partial(show, View.MAP), _("View the map, or the room"), leads_to),
            bind("R", partial(show, View.REPLAY), _("Replay the marks, round by round"), replay),
            *([self._next_team()] if live.contest else []),
            bind("C", partial(show, View.ARRAY), _("The map as a program's array")),
        ]

    def _turn_keys(self) -> list[Binding]:
        """The teacher's keys work only in a pause, so that no player hits one by mistake."""
        live, pause_key = self.live, partial(bind, "Space", self.live.clock.toggle_pause)
        if not live.is_paused:
            return [self._arrows(), pause_key(_("Pause, to talk or to end the turn"), _("pause"))]
        return [
            pause_key(_("Start the clock again"), _("go on")),
            bind("X", live.end_turn, _("End this turn now"), _("end the turn")),
            bind("Del", live.redo_turn, _("Redo this turn"), _("redo the turn")),
        ]

    def _scoreboard_keys(self) -> list[Binding]:
        live = self.live
        if live.in_contest:
            keys = [bind("Space", live.start_turn, _("Start the next turn"), _("start"))]
        else:
            keys = [bind("Space", live.next_team, _("See the winner's map"), _("winner's map"))]
        if live.contest and live.contest.results:
            redo = bind("Del", live.redo_turn, _("Redo the last turn"), _("redo the turn"))
            keys += [self._next_team(), redo]
        return keys

    def _study_keys(self) -> list[Binding]:
        live = self.live
        true_values = _("true values") if live.view is View.MAP else None
        return [
            bind("Tab", live.toggle_autopilot, _("Autopilot on or off"), _("autopilot")),
            bind("I", live.toggle_true_values, _("True values, by value iteration"), true_values),
            *([] if live.view is View.REPLAY else self._pacing_keys()),
            bind("F", live.toggle_falling_alpha, _("α falls as each mark is used")),
            bind("P", self._toggle_position, _("Amnesia: hide the position")),
            *self.tuning.bindings(),
            bind("Del", self._start_afresh, _("Reset: save the marks, and wipe them")),
            bind("K", self._save, _("Keep: save the marks now")),
        ]

    def _pacing_keys(self) -> list[Binding]:
        live = self.live
        is_running = live.autopilot and not live.clock.paused
        guess = None if is_running else _("guess")
        return [
            bind("N", live.step, _("The autopilot makes one move"), _("step")),
            bind("B", self._step_back, _("Take back one move"), _("undo")),
            bind("G", self._toggle_asking, _("Guess first: hide each result"), guess),
            speed_keys(live.clock, in_bar=is_running),
            bind("Space", self._answer_or_pause, _("Pause, or show a hidden result")),
        ]

    def _arrows(self) -> Binding:
        meaning = _("Take an exit (or {keys}, or a gamepad)").format(keys=wasd_letters())
        return Binding([Key("↑↓←→")], meaning, pgettext("key", "move"))

    def _next_team(self) -> Binding:
        return bind("T", self.live.next_team, _("Each team's map in turn"), _("teams"))

    def _step_back(self) -> None:
        if not self.live.step_back():
            self.app.notify(_("There is no move left to take back"))

    def _answer_or_pause(self) -> None:
        live = self.live
        if live.hides_result and (live.is_paused or not live.autopilot):
            live.show_result()
        else:
            live.clock.toggle_pause()

    def _toggle_position(self) -> None:
        self.live.hide_position = not self.live.hide_position

    def _toggle_asking(self) -> None:
        self.live.asks_first = not self.live.asks_first
        self.app.notify(words.asking(self.live))

    def _start_afresh(self) -> None:
        self.app.notify(words.wiped(self.live.start_afresh()))

    def _save(self) -> None:
        self.app.notify(_("Saved {path}").format(path=self.live.save()))
