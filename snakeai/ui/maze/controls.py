"""The maze's keys. Which there are depends on the view, and on how far a contest has got."""

from collections.abc import Callable
from functools import partial

from snakeai.language import _, pgettext
from snakeai.live.maze import LiveMaze, View
from snakeai.maze import words
from snakeai.ui.app import App
from snakeai.ui.keys import Binding, Key, speed_keys, wasd_letters
from snakeai.ui.tuning import Tuning


class Controls:
    def __init__(self, app: App, live: LiveMaze) -> None:
        self.app, self.live, self.game = app, live, live.game

    def bindings(self) -> list[Binding]:
        live = self.live
        if self.game.in_turn:
            return self._turn_keys()
        if live.view is View.SCOREBOARD:
            return self._scoreboard_keys()
        if live.view is View.REPLAY:
            first = [
                Binding([Key("←→")], _("One round back or on"), pgettext("key", "round")),
                self._space(
                    _("Play or pause the replay"), _("play") if live.is_paused else _("pause")
                ),
            ]
        elif self.game.in_contest:
            first = [self._space(_("Back to the scoreboard"), _("scoreboard"))]
        else:
            first = [self._arrows()]
        leads_to: str | None = _("map")
        if live.view is View.MAP:
            leads_to = None if self.game.in_contest else _("room")
        views = [
            Binding([self._view_key("V", View.MAP)], _("View the map, or the room"), leads_to),
            Binding(
                [self._view_key("R", View.REPLAY)],
                _("Replay the marks, round by round"),
                _("replay") if live.view is not View.ROOM else None,
            ),
            *([self._next_team()] if self.game.contest else []),
            Binding([self._view_key("C", View.ARRAY)], _("The map as a program's array")),
        ]
        return [*first, *views, *([] if self.game.in_contest else self._study_keys())]

    def _turn_keys(self) -> list[Binding]:
        """The teacher's keys work only in a pause, so that no player hits one by mistake."""
        if not self.game.is_paused:
            return [self._arrows(), self._space(_("Pause, to talk or to end the turn"), _("pause"))]
        return [
            self._space(_("Start the clock again"), _("go on")),
            Binding([Key("X", self.live.end_turn)], _("End this turn now"), _("end the turn")),
            self._delete(self.live.redo_turn, _("Redo this turn"), _("redo the turn")),
        ]

    def _scoreboard_keys(self) -> list[Binding]:
        if self.game.in_contest:
            keys = [self._space(_("Start the next turn"), _("start"))]
        else:
            keys = [self._space(_("See the winner's map"), _("winner's map"))]
        if self.game.contest and self.game.contest.results:
            redo = self._delete(self.live.redo_turn, _("Redo the last turn"), _("redo the turn"))
            keys += [self._next_team(), redo]
        return keys

    def _study_keys(self) -> list[Binding]:
        live, game = self.live, self.game
        is_running = live.autopilot and not live.clock.paused

        def in_bar(caption: str, is_of_use: bool = True) -> str | None:
            return caption if is_of_use and live.view is not View.REPLAY else None

        pause = self._space(_("Pause, or show a hidden result"), None)
        return [
            Binding([Key("Tab", live.toggle_autopilot)], _("Autopilot on or off"), _("autopilot")),
            Binding([Key("N", live.step)], _("The autopilot makes one move"), in_bar(_("step"))),
            Binding([Key("B", self._step_back)], _("Take back one move"), in_bar(_("undo"))),
            Binding(
                [Key("G", self._toggle_asking)],
                _("Guess first: hide each result"),
                in_bar(_("guess"), not is_running),
            ),
            speed_keys(live.clock.slower, live.clock.faster)._replace(
                in_bar=in_bar(_("speed"), is_running)
            ),
            *([] if live.view is View.REPLAY else [pause]),
            Binding([Key("P", game.toggle_position)], _("Amnesia: hide the position")),
            *Tuning(game.maze.marks).bindings(),
            self._delete(self._start_afresh, _("Reset: save the marks, and wipe them"), None),
            Binding([Key("K", self._save)], _("Keep: save the marks now")),
        ]

    def _arrows(self) -> Binding:
        meaning = _("Take an exit (or {keys}, or a gamepad)").format(keys=wasd_letters())
        return Binding([Key("↑↓←→")], meaning, pgettext("key", "move"))

    def _space(self, meaning: str, in_bar: str | None) -> Binding:
        return Binding([Key("Space", self.live.go_on, ("return",))], meaning, in_bar)

    def _delete(self, action: Callable[[], object], meaning: str, in_bar: str | None) -> Binding:
        return Binding([Key("Del", action, ("delete",))], meaning, in_bar)

    def _next_team(self) -> Binding:
        return Binding([Key("T", self.live.next_team)], _("Each team's map in turn"), _("teams"))

    def _view_key(self, letter: str, view: View) -> Key:
        return Key(letter, partial(self.live.toggle_view, view))

    def _step_back(self) -> None:
        if not self.live.step_back():
            self.app.notify(_("There is no move left to take back"))

    def _toggle_asking(self) -> None:
        self.game.toggle_asking()
        self.app.notify(words.asking(self.game))

    def _start_afresh(self) -> None:
        self.app.notify(words.wiped(self.live.start_afresh()))

    def _save(self) -> None:
        self.app.notify(_("Saved {path}").format(path=self.game.save()))
