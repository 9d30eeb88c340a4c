"""A podium. Its steps rise one by one, the winner's last, and then confetti falls."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from snakeai.language import _
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.sound import Sounds
from snakeai.ui.theme import Colour

MEDALS = ((255, 208, 92), (206, 216, 232), (222, 148, 96))
STEP_HEIGHTS = (0.53, 0.44, 0.35)  # as shares of the podium's
PAUSE_SECONDS, RISE_SECONDS, CONFETTI_SECONDS = 1.5, 0.6, 6.0
CONFETTI = (theme.NOTICE, theme.FOOD, theme.GOOD, theme.ACCENT, theme.BRIGHT)
SCRAPS = [(n * 0.819 % 1, n * 0.671 % 1, n * 0.549 % 1) for n in range(110)]  # spread evenly
MOST_NAMES = 3  # on one step
WIDEST_STEP = 290


class Medallist(NamedTuple):
    rank: int  # from 1 to 3; equals share a step
    name: str
    figure: str  # what it scored
    note: str = ""  # under that
    colour: Colour = theme.TEXT
    mascot: Callable[[Canvas, FRect], object] | None = None  # draws what stands on the step
    action: Callable[[], object] | None = None  # when it is clicked


class Podium:
    def __init__(self, is_up_already: bool = False) -> None:
        self.seconds = math.inf if is_up_already else 0.0

    def update(self, seconds: float, sounds: Sounds) -> None:
        before, self.seconds = self.seconds, self.seconds + seconds
        for rank, sound in enumerate(("win", "record", "record"), 1):
            if before <= _start_of(rank) < self.seconds:
                sounds.play(sound)

    @property
    def since_the_winner(self) -> float:
        """Seconds. It is negative until the winner's step is up."""
        return self.seconds - _start_of(1) - RISE_SECONDS

    @property
    def is_still(self) -> bool:
        return self.since_the_winner > CONFETTI_SECONDS

    def draw(self, canvas: Canvas, area: FRect, medallists: Sequence[Medallist]) -> None:
        if medallists and 0 < self.since_the_winner < CONFETTI_SECONDS:
            _draw_confetti(canvas, area, self.since_the_winner / CONFETTI_SECONDS)
        width = min(WIDEST_STEP, area.width / 3)
        for rank, side in ((2, -1), (1, 0), (3, 1)):
            place = FRect(area.centerx + (side - 0.5) * width, area.top, width, area.height)
            equals = [each for each in medallists if each.rank == rank]
            self._draw_step(canvas, place.inflate(-8, -8).move(0, -4), rank, equals)
        floor = FRect(area.centerx - 1.5 * width, area.bottom - 8, 3 * width, 8)
        canvas.box(floor, theme.WALL, 4)

    def _draw_step(self, canvas: Canvas, place: FRect, rank: int, equals: list[Medallist]) -> None:
        risen = min(1.0, max(0.0, (self.seconds - _start_of(rank)) / RISE_SECONDS))
        height = 20 + (place.height * STEP_HEIGHTS[rank - 1] - 20) * (1 - (1 - risen) ** 3)
        step = FRect(place.left, place.bottom - height, place.width, height)
        medal = MEDALS[rank - 1]
        canvas.box(step, theme.mix(theme.RAISED, medal, 0.16), 10)
        canvas.box(FRect(step.topleft, (step.width, 10)), medal if risen else theme.LINE, 5)
        if risen < 1:
            return
        x, room = step.centerx, step.width - 12
        canvas.circle((x, step.top + 48), 27, medal)
        canvas.text(str(rank), (x, step.top + 48), 34, theme.BACKGROUND, "center", True)
        if not equals:
            return
        first = equals[0]
        canvas.text(first.figure, (x, step.top + 104), 34, theme.BRIGHT, "center", True, room)
        canvas.text(first.note, (x, step.top + 136), 17, theme.TEXT, "center", within=room)
        stand = FRect(step.left, step.top - 0.2 * place.height, step.width, 0.2 * place.height)
        mascots = [each.mascot for each in equals[:MOST_NAMES] if each.mascot]
        for number, mascot in enumerate(mascots):
            width = stand.width / len(mascots)
            mascot(canvas, FRect(stand.left + number * width, stand.top, width, stand.height))
        _draw_names(canvas, stand if mascots else step, equals, 34 if rank == 1 else 26)
        if first.action:
            canvas.on_click(step.union(stand), first.action)


def _start_of(rank: int) -> float:
    return 0.5 + PAUSE_SECONDS * (len(MEDALS) - rank)


def _draw_names(canvas: Canvas, under: FRect, equals: list[Medallist], size: float) -> None:
    lines = [(each.name, each.colour) for each in equals]
    if len(lines) > MOST_NAMES:
        others = _("and {count} more").format(count=len(lines) - MOST_NAMES + 1)
        lines[MOST_NAMES - 1 :] = [(others, theme.TEXT)]
    size = size if len(lines) == 1 else 24
    for row, (name, colour) in enumerate(reversed(lines)):
        at = (under.centerx, under.top - (row + 0.75) * 1.25 * size)
        name = canvas.shortened(name, 18, under.width, bold=True)
        canvas.text(name, at, size, colour, "center", True, under.width)


def _draw_confetti(canvas: Canvas, area: FRect, done: float) -> None:
    """Each piece has its own lane, start and speed. All have landed when it is done."""
    for piece, (lane, start, speed) in enumerate(SCRAPS):
        fallen = (done - 0.5 * start) * (2 + speed)
        if 0 < fallen < 0.98:
            sway = math.sin(30 * done * (1 + speed) + piece)
            x = area.left + 20 + lane * (area.width - 50) + 14 * sway
            scrap = FRect(x, area.top + fallen * area.height, 4 + 7 * abs(sway), 9)
            canvas.box(scrap, CONFETTI[piece % len(CONFETTI)], 0)
