"""The design: what it senses and what it is paid for, and a sample board that shows each."""

from functools import partial

from pygame import FRect

from snakeai import readable
from snakeai.errors import SnakeError
from snakeai.language import _
from snakeai.live.workshop import sample
from snakeai.live.workshop.design import Design
from snakeai.live.workshop.workshop import Workshop
from snakeai.moves import LEFT, RIGHT, STEPS, UP
from snakeai.snake.senses.mix import BLOCKS
from snakeai.ui import theme
from snakeai.ui.board.skins import Skin
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.menu import RADIUS, MenuScreen
from snakeai.ui.theme import Colour
from snakeai.ui.why.sensed import COLOURS, draw_facts, fade_all_but_head
from snakeai.ui.widgets import columns, cut_bottom, cut_right, cut_top, term
from snakeai.ui.workshop.words import PRICES, block_name, price_in_words

TITLE_HEIGHT, GAP, SAMPLE_WORDS = 34, 7, 86


def draw_design(screen: MenuScreen, canvas: Canvas, area: FRect, workshop: Workshop) -> None:
    design, names = workshop.design, list(BLOCKS)
    tile_rows = (len(names) + 1) // 2
    row = (area.height - 2 * TITLE_HEIGHT - 10) / (tile_rows + 0.9 * len(PRICES)) - GAP

    title = cut_top(area, TITLE_HEIGHT, 0)
    states = _("{count} states").format(count=f"{design.states:,}")
    written = canvas.text(states, title.midright, 17, theme.ACCENT, "midright", bold=True)
    about = _(
        "A state is one situation that it can tell from the others. Its heading makes 4, "
        "each sense multiplies them, and it must learn every one."
    )
    term(canvas, written, about)
    canvas.text(_("It senses"), title.midleft, 20, bold=True, within=written.left - title.left - 8)
    for first in range(0, len(names), 2):
        places = columns(cut_top(area, row, GAP), 2, GAP)
        for block, place in zip(names[first:], places, strict=False):
            action = partial(_toggle, workshop, block)
            _draw_block(screen, canvas, place, block, block in design.blocks, action)

    cut_top(area, 10, 0)
    canvas.text(_("It is paid for"), cut_top(area, TITLE_HEIGHT, 0).midleft, 20, bold=True)
    for name, (label, _meaning) in PRICES.items():
        place, value = (
            cut_top(area, 0.9 * (row + GAP) - GAP, GAP),
            price_in_words(design.prices[name]),
        )
        screen.stepper(canvas, name, place, _(label), value, partial(_reprice, workshop, name))


def _draw_block(
    screen: MenuScreen, canvas: Canvas, area: FRect, block: str, is_on: bool, action: partial[None]
) -> None:
    colour = colour_of(block)
    fill = theme.mix(theme.RAISED, colour, 0.25) if is_on else theme.RAISED
    screen.item(canvas, block, area, action, fill, RADIUS)
    box = FRect(area.left + 9, area.centery - 10, 20, 20)
    canvas.box(box, colour if is_on else theme.mix(theme.RAISED, colour, 0.7), 5)
    if is_on:
        x, y = box.center
        canvas.line([(x - 5.5, y), (x - 1.5, y + 4.5), (x + 5.5, y - 4.5)], theme.BACKGROUND, 3)
    else:
        canvas.box(box.inflate(-4, -4), theme.PANEL, 3)
    times = f"×{BLOCKS[block].choices()}"
    end = canvas.text(times, (area.right - 8, area.centery), 16, theme.MUTED, "midright").left
    at = (box.right + 8, area.centery)
    canvas.text(block_name(block), at, 17, bold=is_on, within=end - at[0] - 2)


def colour_of(block: str) -> Colour:
    """That in which the first of its facts is drawn."""
    facts = (key for key in sample.sample_facts(block) if key != "heading")
    return COLOURS.get(next(facts, ""), theme.MUTED)


def _toggle(workshop: Workshop, block: str) -> None:
    try:
        workshop.design = workshop.design.toggled(block)
    except SnakeError:
        raise SnakeError(_("no table has room for so many states. Untick a sense first")) from None


def _reprice(workshop: Workshop, name: str, step: int) -> None:
    workshop.design = workshop.design.repriced(name, step)


class Sample:
    """Shows one sense or one reward, or else all that a design senses."""

    def __init__(self, skin: Skin) -> None:
        self.board = BoardView(sample.BOARD, skin)

    def draw(self, canvas: Canvas, area: FRect, design: Design, subject: object) -> None:
        canvas.box(area, theme.PANEL)
        area = area.inflate(-16, -16)
        is_wide = area.width > 1.3 * area.height  # as it is before the first attempt
        if is_wide:
            area.inflate_ip(-20, -20)
            words = cut_right(area, 0.36 * area.width, 20).inflate(0, -0.4 * area.height)
        else:
            words = cut_bottom(area, SAMPLE_WORDS, gap=6).inflate(-8, 0)
        zoom = 1.35 if is_wide else 1.0
        marks, view = self.board.draw_small(canvas, area, sample.SCENE), self.board
        if isinstance(subject, tuple):
            label, meaning = map(_, PRICES[subject[0]])
            colour = theme.TEXT
            _draw_prices(marks, view, design)
        else:
            blocks: tuple[str, ...]
            if isinstance(subject, str):
                blocks, label, colour = (subject,), block_name(subject), colour_of(subject)
                meaning = _("It senses {what}.").format(what=_(BLOCKS[subject].summary))
            else:
                blocks, label, colour = design.blocks, _("What it sees"), theme.TEXT
                meaning = _("Only what is bright. Point at a sense to see what it adds.")
            facts = {k: v for block in blocks for k, v in sample.sample_facts(block).items()}
            fade_all_but_head(marks, view, sample.SCENE, brightness=0.4)
            draw_facts(marks, view, sample.SCENE, facts)
        canvas.text(
            label,
            cut_top(words, 24 * zoom, 2).midleft,
            18 * zoom,
            colour,
            bold=True,
            within=words.width,
        )
        canvas.paragraph(meaning, words, 16 * zoom)


def _draw_prices(canvas: Canvas, view: BoardView, design: Design) -> None:
    """What each move would be paid here, and what the apple would."""
    food, death, move, closer = design.prices.values()
    head, death = int(sample.SCENE.body[0]), death + design.death_per_point * sample.SCENE.score
    tiles = [
        (view.beside(head, STEPS[UP]), death),
        (view.beside(head, STEPS[LEFT]), move + closer),
        (view.beside(head, STEPS[RIGHT]), move - closer),
        (view.beside(sample.SCENE.food, (0, 1)).move(0, -0.2 * view.cell), food),
    ]
    for cell, price in tiles:
        fill = theme.GOOD_DEEP if price > 0 else theme.BAD_DEEP if price < 0 else theme.RAISED
        canvas.box(cell.inflate(0, -0.25 * view.cell), fill, 0.15 * view.cell)
        text = "+" * (price > 0) + readable.plain(round(price, 1))
        canvas.text(text, cell.center, 0.55 * view.cell, theme.BRIGHT, "center", True, cell.width)
