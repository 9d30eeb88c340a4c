"""The design: what it senses and what it is paid for, in words and on a sample board."""

import functools
from functools import partial

from pygame import FRect

from snakeai import readable
from snakeai.language import N_, _, pgettext
from snakeai.live.workshop.design import USUAL_PRICES, Design
from snakeai.live.workshop.workshop import Workshop
from snakeai.moves import LEFT, RIGHT, STEPS, UP
from snakeai.snake.board import bare_board, cell_at
from snakeai.snake.presets import mix_name, preset_named
from snakeai.snake.rules import SnakeGame, place_snake
from snakeai.snake.scene import scene_of
from snakeai.snake.senses.mix import BLOCKS
from snakeai.ui import theme
from snakeai.ui.board.skins import Skin
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.menu import RADIUS, MenuScreen
from snakeai.ui.theme import Colour
from snakeai.ui.why.look_alikes import draw_small_board
from snakeai.ui.why.sensed import COLOURS, draw_facts
from snakeai.ui.widgets import columns, cut_bottom, cut_right, cut_top, term

PRICES = {  # each one's label, and what it means
    "food": (N_("Eating"), N_("It is paid this for each apple that it eats.")),
    "death": (
        N_("Dying"),
        N_("It is paid this for crashing or starving, and more so the longer it has grown."),
    ),
    "move": (N_("Each move"), N_("It is paid this for every move that neither eats nor dies.")),
    "closer": (
        N_("Getting closer"),
        N_("It is paid this for a step toward the food, and the opposite for a step away."),
    ),
}

TITLE_HEIGHT, GAP, SAMPLE_WORDS = 34, 7, 86

# In the sample position, every block has something to tell.
# The food lies in a pocket to the left, the body is ahead, and the only way out is to the right.
BODY = [(4, 3), (4, 4), (4, 5), (3, 5), (2, 5), (1, 5), (1, 4), (1, 3), (1, 2), (2, 2), (3, 2)]
BODY += [(4, 2), (4, 1), (5, 1), (6, 1), (7, 1), (7, 2), (7, 3), (7, 4), (7, 5), (8, 5)]
FOOD = (2, 3)

BOARD, _GAME = bare_board(9, 7), SnakeGame()
place_snake(BOARD, _GAME, [cell_at(BOARD, point) for point in BODY])
_GAME.food, _GAME.last_meal = cell_at(BOARD, FOOD), _GAME.clock
SCENE = scene_of(_GAME)
_GAME.last_meal -= 2 * BOARD.floor  # it is hungry


def block_name(block: str) -> str:
    names = {
        "food": pgettext("block", "Food"),
        "danger": pgettext("block", "Danger"),
        "corners": pgettext("block", "Corners"),
        "tail": pgettext("block", "Tail"),
        "turn": pgettext("block", "Turn"),
        "hunger": pgettext("block", "Hunger"),
        "parity": pgettext("block", "Parity"),
        "room": pgettext("block", "Room"),
        "escape": pgettext("block", "Escape"),
        "path": pgettext("block", "Path"),
    }
    return names.get(block, block.capitalize())


def price_in_words(price: float) -> tuple[str, Colour]:
    colour = theme.GOOD if price > 0 else theme.BAD if price < 0 else theme.MUTED
    return "+" * (price > 0) + readable.plain(price), colour


def design_in_words(design: Design) -> tuple[str, list[str]]:
    """Its senses, and whatever else is not as usual."""
    senses = "+".join(map(block_name, design.blocks)) or _("No senses")
    prices = [
        f"{_(PRICES[name][0])} {price_in_words(price)[0]}"
        for name, price in design.prices.items()
        if price != USUAL_PRICES[name]
    ]
    tuning = [
        value if isinstance(value, str) else f"{name.rstrip('_')} {readable.plain(value)}"
        for name, value in design.tuning.items()
    ]
    return senses, prices + tuning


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
            _draw_block(screen, canvas, place, block, workshop)

    cut_top(area, 10, 0)
    canvas.text(_("It is paid for"), cut_top(area, TITLE_HEIGHT, 0).midleft, 20, bold=True)
    for name, (label, _meaning) in PRICES.items():
        place = cut_top(area, 0.9 * (row + GAP) - GAP, GAP)
        change = partial(workshop.redesign, Design.repriced, name)
        screen.stepper(canvas, name, place, _(label), price_in_words(design.prices[name]), change)


def _draw_block(
    screen: MenuScreen, canvas: Canvas, area: FRect, block: str, workshop: Workshop
) -> None:
    is_on = block in workshop.design.blocks
    colour = colour_of(block)
    fill = theme.mix(theme.RAISED, colour, 0.25) if is_on else theme.RAISED
    screen.item(
        canvas, block, area, partial(workshop.redesign, Design.toggled, block), fill, RADIUS
    )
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
    facts = (key for key in sample_facts(block) if key != "heading")
    return COLOURS.get(next(facts, ""), theme.MUTED)


def draw_sample(canvas: Canvas, area: FRect, design: Design, skin: Skin, subject: object) -> None:
    """Shows one sense or one reward, or else all that a design senses."""
    canvas.box(area, theme.PANEL)
    area, zoom = area.inflate(-16, -16), 1.0
    if area.width > 1.3 * area.height:  # as it is before the first attempt
        area, zoom = area.inflate(-20, -20), 1.35
        words = cut_right(area, 0.36 * area.width, 20).inflate(0, -0.4 * area.height)
    else:
        words = cut_bottom(area, SAMPLE_WORDS, gap=6).inflate(-8, 0)
    marks, view = draw_small_board(canvas, area, BOARD, SCENE, skin)
    colour = theme.TEXT
    if isinstance(subject, tuple):
        label, meaning = map(_, PRICES[subject[0]])
        _draw_prices(marks, view, design)
    elif isinstance(subject, str):
        label, colour = block_name(subject), colour_of(subject)
        meaning = _("It senses {what}.").format(what=_(BLOCKS[subject].summary))
        draw_facts(marks, view, SCENE, sample_facts(subject), brightness=0.4)
    else:
        label = _("What it sees")
        meaning = _("Only what is bright. Point at a sense to see what it adds.")
        facts = {k: v for block in design.blocks for k, v in sample_facts(block).items()}
        draw_facts(marks, view, SCENE, facts, brightness=0.4)
    title = cut_top(words, 24 * zoom, 2)
    canvas.text(label, title.midleft, 18 * zoom, colour, bold=True, within=title.width)
    canvas.paragraph(meaning, words, 16 * zoom)


def _draw_prices(canvas: Canvas, view: BoardView, design: Design) -> None:
    """What each move would be paid here, and what the apple would."""
    food, death, move, closer = design.prices.values()
    head, death = int(SCENE.body[0]), death + design.death_per_point * SCENE.score
    tiles = [
        (view.beside(head, STEPS[UP]), death),
        (view.beside(head, STEPS[LEFT]), move + closer),
        (view.beside(head, STEPS[RIGHT]), move - closer),
        (view.beside(SCENE.food, (0, 1)).move(0, -0.2 * view.cell), food),
    ]
    for cell, price in tiles:
        fill = theme.GOOD_DEEP if price > 0 else theme.BAD_DEEP if price < 0 else theme.RAISED
        canvas.box(cell.inflate(0, -0.25 * view.cell), fill, 0.15 * view.cell)
        text = price_in_words(round(price, 1))[0]
        canvas.text(text, cell.center, 0.55 * view.cell, theme.BRIGHT, "center", True, cell.width)


@functools.lru_cache(maxsize=16)
def sample_facts(block: str) -> dict[str, str]:
    senses = preset_named(mix_name([block])).senses
    return senses.facts(senses.new_reader(BOARD, _GAME, False).look(BOARD, _GAME))
