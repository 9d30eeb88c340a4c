"""The home screen: all that there is to do, and the board to do it on."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pygame import FRect

from snakeai.language import LANGUAGES, N_, _, current_language
from snakeai.live.arcade.arcade import SPEED_NAMES
from snakeai.live.home import SIZES, Home, Pastime
from snakeai.ui import chrome, theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.home import pictures
from snakeai.ui.home.navigation import Navigation
from snakeai.ui.menu import MenuScreen
from snakeai.ui.screen import Screen
from snakeai.ui.widgets import columns, cut_bottom, cut_right, cut_top

LEVELS = {None: N_("Open"), "pillars": N_("Pillars"), "cross": N_("Cross"), "rooms": N_("Rooms")}
EDGES = {False: N_("Walls"), True: N_("Wrap round")}
LARGEST = (1200, 720)
GAP, RADIUS = 14, 12
TITLE_HEIGHT, WORDS_HEIGHT, LINK_HEIGHT, CHOICES_HEIGHT, OPTION_HEIGHT = 76, 66, 46, 106, 34


class Card(NamedTuple):
    title: str
    note: str
    picture: pictures.Painter
    action: Callable[[], object]


class Option(NamedTuple):
    label: str
    is_on: bool
    changes: dict[str, Any]


class HomeScreen(MenuScreen):
    def __init__(self, navigation: Navigation) -> None:
        super().__init__(pictures.learning)
        self.navigation, self.home = navigation, navigation.home

    def _cards(self) -> list[Card]:
        home, navigation = self.home, self.navigation

        def opens(game: Callable[[], Pastime]) -> Callable[[], None]:
            return lambda: navigation.open(game())

        return [
            Card(
                _("Watch it learn"),
                _("It knows nothing yet. Start here."),
                pictures.learning,
                opens(home.watch_learn),
            ),
            Card(
                _("Watch it invent the streets"),
                _("From food and death alone."),
                pictures.streets,
                opens(home.watch_streets),
            ),
            Card(
                _("Watch the champion"),
                _("It fills the whole board."),
                pictures.champion,
                opens(home.watch_champion),
            ),
            Card(_("Play"), _("Beat your own best score."), pictures.playing, opens(home.play)),
            Card(
                _("Race"),
                _("Can you out-eat a Q-table?"),
                pictures.racing,
                lambda: navigation.app.open(navigation.ladder()),
            ),
            Card(
                _("Treasure maze"), _("Here you are the learner."), pictures.maze, opens(home.maze)
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        self.begin(canvas)
        room = FRect(0, 0, canvas.area.width, canvas.area.height - chrome.BAR_HEIGHT - 4)
        room.inflate_ip(-2 * chrome.MARGIN - 8, 0)
        area = FRect((0, 0), LARGEST).move_to(center=room.center).clip(room)
        self._draw_title(canvas, cut_top(area, TITLE_HEIGHT, 0))
        self._draw_choices(canvas, cut_bottom(area, CHOICES_HEIGHT, GAP))
        self._draw_links(canvas, cut_bottom(area, LINK_HEIGHT, GAP))
        rows = [cut_top(area, (area.height - GAP) / 2, GAP), area]
        places = [place for row in rows for place in columns(row, 3, GAP)]
        for card, place in zip(self._cards(), places, strict=True):
            self._draw_card(canvas, place, card)

    def _draw_title(self, canvas: Canvas, area: FRect) -> None:
        switch = cut_right(area, 190).inflate(0, OPTION_HEIGHT - area.height)
        speaks = current_language()
        languages = [
            Option(name, code == speaks, {"language": code}) for code, name in LANGUAGES.items()
        ]
        self._draw_options(canvas, switch, "language", languages)
        end = canvas.text(_("Snake AI"), area.midleft, 36, theme.ACCENT, bold=True).right + 20
        motto = _("A snake that learns by trial and error")
        canvas.text(motto, (end, area.centery + 6), 18, theme.MUTED, within=area.right - end)

    def _draw_card(self, canvas: Canvas, area: FRect, card: Card) -> None:
        self.item(canvas, card.picture, area, card.action, theme.RAISED, RADIUS)
        words = cut_bottom(area, WORDS_HEIGHT, 0).inflate(-28, 0)
        pictures.draw_picture(canvas, area, card.picture, RADIUS)
        canvas.text(card.title, (words.left, words.top + 22), 18, bold=True, within=words.width)
        canvas.text(card.note, (words.left, words.top + 46), 15, theme.MUTED, within=words.width)

    def _draw_links(self, canvas: Canvas, area: FRect) -> None:
        links = {
            N_("Go on with a saved table"): self.navigation.saved,
            N_("A maze contest for a class"): self.navigation.contest,
        }
        for (label, screen), place in zip(
            links.items(), columns(area, len(links), GAP), strict=True
        ):
            self.item(canvas, label, place, partial(self._open, screen), theme.RAISED, RADIUS)
            canvas.text(_(label), place.center, 17, anchor="center", bold=True)

    def _open(self, screen: Callable[[], Screen]) -> None:
        self.navigation.app.open(screen())

    def _draw_choices(self, canvas: Canvas, area: FRect) -> None:
        canvas.box(area, theme.PANEL, RADIUS)
        inside = area.inflate(-28, -26)
        upper, lower = cut_top(inside, OPTION_HEIGHT), cut_bottom(inside, OPTION_HEIGHT)
        right = 0.42 * area.width
        edges, speed = cut_right(upper, right, 28), cut_right(lower, right, 28)
        rows = _rows_of_options(self.home)
        for (name, options), place in zip(rows.items(), (upper, edges, lower, speed), strict=True):
            label = 102 if place in (edges, speed) else 62
            canvas.text(_(name), place.midleft, 15, theme.MUTED, within=label - 10)
            self._draw_options(canvas, cut_right(place, place.width - label, 0), name, options)

    def _draw_options(self, canvas: Canvas, area: FRect, name: str, options: list[Option]) -> None:
        for index, place in enumerate(columns(area, len(options), 8)):
            label, is_on, changes = options[index]
            choose = partial(self.home.choose, **changes)
            self.option(canvas, (name, index), place, label, choose, is_on)


def _rows_of_options(home: Home) -> dict[str, list[Option]]:
    """A level has its own size, so choosing a size goes back to the open board."""
    now = home.choices
    levels = {level: _(label) for level, label in LEVELS.items()}
    if now.level and now.level not in levels:
        levels[now.level] = Path(now.level).stem[:16]
    return {
        N_("Board"): [
            Option(
                "{}×{}".format(*size),
                size == now.size and not now.level,
                {"size": size, "level": None},
            )
            for size in SIZES
        ],
        N_("Edges"): [
            Option(_(label), wrap == now.wrap, {"wrap": wrap}) for wrap, label in EDGES.items()
        ],
        N_("Level"): [
            Option(label, level == now.level, {"level": level}) for level, label in levels.items()
        ],
        N_("Your speed"): [
            Option(_(label), speed == now.speed, {"speed": speed})
            for speed, label in SPEED_NAMES.items()
        ],
    }
