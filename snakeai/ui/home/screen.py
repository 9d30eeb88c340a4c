"""The home screen: one large card, and the rest of what there is to do in three columns."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from snakeai.language import LANGUAGES, N_, _, current_language
from snakeai.live.home import Pastime
from snakeai.ui import chrome, theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.home import pictures
from snakeai.ui.home.board_screen import summary
from snakeai.ui.home.navigation import Navigation
from snakeai.ui.menu import MenuScreen
from snakeai.ui.screen import Screen
from snakeai.ui.widgets import CHOSEN, PLAIN, QUIET, columns, cut_bottom, cut_right, cut_top

LARGEST = (1160, 720)
GAP, RADIUS = 16, 14
TITLE_HEIGHT, FIRST_HEIGHT, HEADING_HEIGHT, ROW_HEIGHT, ROW_GAP = 68, 168, 68, 42, 7
ROWS = 3


class Group(NamedTuple):
    """A column, with room for three entries."""

    title: str
    note: str


class Entry(NamedTuple):
    group: Group
    title: str
    note: str
    picture: pictures.Painter
    leads_to: Callable[[Navigation], Pastime | Screen]


WATCH = Group(N_("Watch"), N_("See how a table learns."))
PLAY = Group(N_("Your turn"), N_("Take the keys yourself."))
CLASS = Group(N_("With a class"), N_("For teams and a projector."))

# A new screen is an entry here. The first is the large card.
ENTRIES = [
    Entry(
        PLAY,
        N_("Design a snake"),
        N_("Choose what it senses, train it in seconds, see why it died, and make it better."),
        pictures.workshop,
        Navigation.workshop,
    ),
    Entry(
        WATCH,
        N_("Watch it learn"),
        N_("It knows nothing yet."),
        pictures.learning,
        lambda go: go.home.watch_learn(),
    ),
    Entry(
        WATCH,
        N_("Watch it invent the streets"),
        N_("From food and death alone."),
        pictures.streets,
        lambda go: go.home.watch_streets(),
    ),
    Entry(
        WATCH,
        N_("Watch the champion"),
        N_("It fills the whole board."),
        pictures.champion,
        lambda go: go.home.watch_champion(),
    ),
    Entry(
        PLAY,
        N_("Play"),
        N_("Beat your own best score."),
        pictures.playing,
        lambda go: go.home.play(),
    ),
    Entry(PLAY, N_("Race"), N_("Can you out-eat a Q-table?"), pictures.racing, Navigation.ladder),
    Entry(
        PLAY,
        N_("Treasure maze"),
        N_("Here you are the learner."),
        pictures.maze,
        lambda go: go.home.maze(),
    ),
    Entry(
        CLASS,
        N_("Maze contest"),
        N_("Which team learns fastest?"),
        pictures.contest,
        Navigation.contest,
    ),
    Entry(
        CLASS,
        N_("Tournament"),
        N_("Whose snake is the best?"),
        pictures.tournament,
        Navigation.tournament,
    ),
    Entry(
        CLASS,
        N_("Draw a cave or a level"),
        N_("Paint it, and try it at once."),
        pictures.drawing,
        Navigation.drawings,
    ),
]


class HomeScreen(MenuScreen):
    def __init__(self, navigation: Navigation) -> None:
        super().__init__(ENTRIES[0])
        self.navigation, self.home = navigation, navigation.home

    def draw(self, canvas: Canvas) -> None:
        self.begin(canvas)
        room = FRect(0, 0, canvas.area.width, canvas.area.height - chrome.BAR_HEIGHT - 4)
        room.inflate_ip(-2 * chrome.MARGIN - 8, 0)
        area = FRect((0, 0), LARGEST).move_to(center=room.center).clip(room)
        self._draw_title(canvas, cut_top(area, TITLE_HEIGHT, 0))
        self._draw_first(canvas, cut_top(area, FIRST_HEIGHT, GAP), ENTRIES[0])
        links = cut_bottom(area, ROW_HEIGHT, GAP)
        groups = dict.fromkeys(entry.group for entry in ENTRIES[1:])
        for group, place in zip(groups, columns(area, len(groups), GAP), strict=True):
            self._draw_group(canvas, place, group)
        self._draw_links(canvas, links)

    def _open(self, entry: Entry) -> None:
        self.navigation.open(entry.leads_to(self.navigation))

    def _draw_title(self, canvas: Canvas, area: FRect) -> None:
        switch = columns(cut_right(area, 190).inflate(0, 34 - area.height), len(LANGUAGES), 8)
        for (code, name), place in zip(LANGUAGES.items(), switch, strict=True):
            speak = partial(self.home.choose, language=code)
            look = CHOSEN if code == current_language() else PLAIN
            self.button(canvas, code, place, name, speak, look)
        end = canvas.text(_("Snake AI"), area.midleft, 36, theme.ACCENT, bold=True).right + 20
        motto = _("A snake that learns by trial and error")
        canvas.text(motto, (end, area.centery + 6), 18, theme.MUTED, within=area.right - end)

    def _draw_first(self, canvas: Canvas, area: FRect, entry: Entry) -> None:
        self.item(canvas, entry, area, partial(self._open, entry), theme.ACCENT_DEEP, RADIUS)
        inside = area.inflate(-24, -24)
        pictures.draw_picture(canvas, cut_right(inside, min(576, inside.width / 2)), entry.picture)
        words = inside.inflate(-36, -24).move(0, 8)
        title = cut_top(words, 52, 4)
        end = canvas.text(_(entry.title), title.midleft, 38, bold=True, within=title.width - 36)
        canvas.text("▸", end.move(16, 0).midright, 38, theme.ACCENT)
        canvas.paragraph(_(entry.note), words, 20)

    def _draw_group(self, canvas: Canvas, area: FRect, group: Group) -> None:
        """Its picture and its note are those of the entry that has the focus."""
        entries = [entry for entry in ENTRIES[1:] if entry.group == group]
        chosen = next((entry for entry in entries if entry == self.focus), None)
        canvas.box(area, theme.PANEL, RADIUS)
        inside = area.inflate(-24, -24)
        rows = cut_bottom(inside, ROWS * (ROW_HEIGHT + ROW_GAP) - ROW_GAP, 0)
        heading = cut_bottom(inside, HEADING_HEIGHT, 0).inflate(-8, 0)
        pictures.draw_picture(canvas, inside, (chosen or entries[0]).picture)
        canvas.text(_(group.title), (heading.left, heading.top + 22), 22, bold=True)
        note = _((chosen or group).note)
        canvas.text(note, (heading.left, heading.top + 48), 16, theme.MUTED, within=heading.width)
        for entry in entries:
            row = cut_top(rows, ROW_HEIGHT, ROW_GAP)
            self.item(canvas, entry, row, partial(self._open, entry), theme.RAISED, 8)
            canvas.text(_(entry.title), row.move(12, 0).midleft, 18, within=row.width - 20)

    def _draw_links(self, canvas: Canvas, area: FRect) -> None:
        links = {
            Navigation.saved: _("Go on with a saved table"),
            Navigation.board: _("Board: {choices}").format(choices=summary(self.home.choices)),
        }
        for (screen, label), place in zip(links.items(), columns(area, 2, GAP), strict=True):
            self.button(
                canvas, screen, place, label, partial(self.navigation.open, screen), QUIET, 18
            )
