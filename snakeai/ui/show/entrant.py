"""One entrant: its colours, name and mascot, and the screen that tells how it was designed and how
it ended the game that was shown."""

import colorsys
import functools
import math
import zlib

from pygame import FRect, Surface

from snakeai.experiments.results import Results
from snakeai.experiments.tournament.entrants import TABLE, YARDSTICK, Entrant
from snakeai.language import _
from snakeai.live.show import Runner
from snakeai.moves import DOWN
from snakeai.prices import read_prices
from snakeai.readable import count, plain
from snakeai.snake.rewards import SPELLED_PRICES
from snakeai.snake.senses.base import CUSTOM
from snakeai.ui import chrome, icons, theme
from snakeai.ui.board.skins import Skin, skin_in, skin_of
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding
from snakeai.ui.screen import Screen
from snakeai.ui.why.lost import draw_loss, loss_in_words, way_out_in_words
from snakeai.ui.widgets import cut_bottom, cut_right, cut_top, panel
from snakeai.ui.workshop.design_panel import PRICES, block_name, price_in_words

LINE_HEIGHT = 38
MASCOT_BEADS = 120


def skin_for(entrant: Entrant) -> Skin:
    return skin_of(entrant.identity, otherwise=_skin_by_name(entrant.name))


@functools.lru_cache(maxsize=256)
def _skin_by_name(name: str) -> Skin:
    hue = zlib.crc32(name.encode()) / 2**32
    red, green, blue = (round(255 * part) for part in colorsys.hsv_to_rgb(hue, 0.65, 0.95))
    return skin_in((red, green, blue))


def draw_name(canvas: Canvas, area: FRect, entrant: Entrant, size: float) -> None:
    """With what it is, unless it is a table."""
    kind = _(entrant.kind) if entrant.kind and entrant.kind != TABLE else ""
    room = area.width - (canvas.width_of(kind) + 8 if kind else 0)
    name = canvas.shortened(entrant.name, size, room, bold=True)
    colour = theme.MUTED if entrant.problem else skin_for(entrant).head
    end = canvas.text(name, area.midleft, size, colour, bold=True).right
    if kind:
        canvas.text(kind, (end + 8, area.centery + 1), 16, theme.MUTED)


def draw_mascot(skin: Skin, canvas: Canvas, area: FRect) -> None:
    """A snake that rears up from the bottom of the area."""
    place = canvas.pixels(area)
    picture = _mascot(skin, max(1, min(place.width, place.height)))
    canvas.image(picture, picture.get_rect(midbottom=place.midbottom))


@functools.lru_cache(maxsize=16)
def _mascot(skin: Skin, size: int) -> Surface:
    canvas = Canvas((size, size), scale=size)
    for bead in range(MASCOT_BEADS + 1):
        along = bead / MASCOT_BEADS
        lying, rearing = min(0.0, along - 0.35), max(0.0, along - 0.35) / 0.65
        radius = 0.035 + 0.075 * min(1.0, 2.5 * along)
        x = 0.56 + 1.45 * lying + 0.17 * math.sin(2 * math.pi * rearing)
        y = 1 - radius - 0.7 * rearing**1.35
        canvas.circle((x, y), radius, theme.mix(skin.tail, skin.neck, along))
    head = icons.head_sprite(max(1, round(0.35 * size)), DOWN, skin)
    canvas.image(head, head.get_rect(center=canvas.point((x, y))))
    return canvas.picture()


def mean_text(results: Results) -> str:
    return f"{results.mean_score:,.1f}"


def interval_text(results: Results) -> str:
    low, high = results.interval
    return _("{low:,.1f} to {high:,.1f}").format(low=low, high=high)


class EntryScreen(Screen):
    def __init__(self, runner: Runner, tells_rank: bool) -> None:
        """During the game, its rank would give the ending away."""
        self.runner, self.tells_rank = runner, tells_rank
        self.view = BoardView(runner.replay.board, skin_for(runner.entrant))

    def bindings(self) -> list[Binding]:
        return []

    def draw(self, canvas: Canvas) -> None:
        entrant = self.runner.entrant
        area = chrome.draw_header(canvas, _("Tournament"), _(str(entrant.kind)))
        side = cut_right(area, 0.5 * area.width, 16)
        self._draw_game(canvas, area)
        title = cut_top(side, 56)
        canvas.text(entrant.name, title.midleft, 40, self.view.skin.head, bold=True, within=title.w)
        if self.tells_rank:
            facts = self._record()
            place = cut_bottom(side, 48 + LINE_HEIGHT * len(facts))
            _draw_facts(canvas, panel(canvas, place, _("Over all the games")), facts)
        _draw_facts(canvas, panel(canvas, side, _("Its design")), _design(entrant))

    def _draw_game(self, canvas: Canvas, area: FRect) -> None:
        runner, scene = self.runner, self.runner.scene
        loss = None if runner.is_playing else runner.loss
        inside = panel(canvas, area, _("In this one game"), _("score {n}").format(n=scene.score))
        words = cut_bottom(inside, 88, 6)
        self.view.draw(canvas, inside, loss.scene if loss else scene, 1.0)
        headline = _("Board full in {moves:,} moves!").format(moves=scene.moves)
        if loss:
            draw_loss(canvas, self.view, loss)
            headline = loss_in_words(loss)
        elif runner.is_playing:
            headline = _("Still going")
        line, ink = cut_top(words, 34, 4), theme.BAD if loss else theme.NOTICE
        canvas.text(headline, line.midleft, 24, ink, bold=True, within=line.width)
        if loss:
            canvas.paragraph(way_out_in_words(loss), words, 18)

    def _record(self) -> dict[str, str]:
        standing, results = self.runner.standing, self.runner.results
        facts = {} if standing.entrant.kind == YARDSTICK else {_("Rank"): str(standing.rank)}
        facts[_("Mean score")] = f"{mean_text(results)}  ({interval_text(results)})"
        facts[_("Boards filled")] = f"{results.won:,} / {results.games:,}"
        return facts | ({_("Identical to"): standing.same_as} if standing.same_as else {})


def _design(entrant: Entrant) -> dict[str, str]:
    facts = {_("Made by"): entrant.identity.author, _("File"): entrant.file}
    if saved := entrant.saved:
        own, rewards = _("its own code"), saved.rewards or _("the usual ones")
        blocks = " + ".join(map(block_name, saved.senses.split("+")))
        facts[_("Senses")] = own if saved.senses == CUSTOM else blocks
        facts[_("Rewards")] = own if rewards == CUSTOM else _rewards_in_words(rewards)
        if settings := saved.settings:
            rates = f"α {plain(settings.alpha)}, γ {plain(settings.gamma)}"
            facts[_("Method")] = f"{settings.method}, {rates}"
        facts[_("States met")] = f"{len(saved.table):,}"
        facts[_("Moves trained")] = count(saved.progress.moves)
    else:
        facts[_("Method")] = _("Its code picks each move")
    return {name: fact for name, fact in facts.items() if fact}


def _rewards_in_words(rewards: str) -> str:
    """As the workshop names them, unless the whole set has a name."""
    if "=" not in rewards:
        return rewards
    labels = {name: _(label) for name, (label, _meaning) in PRICES.items()}
    labels["death_per_point"] = _("Dying, for each point")
    prices = read_prices(rewards, SPELLED_PRICES).items()
    return "\n".join(f"{labels[name]} {price_in_words(price)[0]}" for name, price in prices)


def _draw_facts(canvas: Canvas, area: FRect, facts: dict[str, str]) -> None:
    """A fact may have several lines. All shrink alike if there is no room for them."""
    rows = [
        (name * (number == 0), line)
        for name, fact in facts.items()
        for number, line in enumerate(fact.split("\n"))
    ]
    height, room = min(LINE_HEIGHT, area.height / len(rows)), area.width - 170
    for row, (name, line) in enumerate(rows):
        middle, size = area.top + (row + 0.6) * height, min(24, 0.75 * height)
        canvas.text(name, (area.left, middle), min(20, size), theme.MUTED, within=160)
        canvas.text(canvas.shortened(line, 16, room), (area.left + 170, middle), size, within=room)
