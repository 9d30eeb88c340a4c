"""How a game ended and why it was lost: in plain words, and as marks on its board."""

import itertools
import math

import numpy as np
from pygame import Vector2

from snakeai.language import N_, _, ngettext
from snakeai.learning.table import QTable
from snakeai.live.lost_game import LostGame
from snakeai.moves import STEPS
from snakeai.readable import as_prose, move_name
from snakeai.snake import rules
from snakeai.snake.board import Board
from snakeai.snake.scene import Scene
from snakeai.snake.why.losses import CRASHED, STARVED, TRAPPED, Loss, is_hardly_practised
from snakeai.ui import theme
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas, Position
from snakeai.ui.theme import Colour

ENDINGS = {  # each one's name, meaning and colour
    "won": (N_("Won"), N_("It filled the board."), theme.GOOD),
    CRASHED: (N_("Crashed"), N_("Its last move killed it, and another would not have."), theme.BAD),
    TRAPPED: (N_("Trapped"), N_("An earlier move had left it no way out."), theme.VIOLET),
    STARVED: (N_("Starved"), N_("It went too long without food."), theme.NOTICE),
}
LONGEST_WAY = 400  # cells; no eye would follow more
LEAST_UNIT = 12  # pixels: on a board of smaller cells, marks keep this size


def loss_in_words(loss: Loss, by_player: bool = False) -> str:
    if loss.cause == STARVED:
        return _("Went round and round until it starved")
    if loss.cause == CRASHED:
        return _("Crashed, with a way out open") if loss.way_out else _("Crashed")
    ago = ngettext("{count} move ago", "{count} moves ago", loss.moves_ago)
    ago = ago.format(count=loss.moves_ago)
    if not loss.is_exact:
        ago = _("about {ago}").format(ago=ago)
    pattern = _("You trapped yourself {ago}") if by_player else _("Trapped itself {ago}")
    return pattern.format(ago=ago)


def way_out_in_words(loss: Loss) -> str:
    """The caption for what `draw_loss` shows."""
    if loss.cause == STARVED:
        return _("Every lap looks the same to it, so it makes the same moves.")
    sentences = [_("Going {move} lost the game.").format(move=move_name(loss.played))]
    if loss.way_out:
        sentences.append(_("The blue line was a way out."))
        if loss.way_out[-1] in loss.scene.body:
            sentences.append(_("It crosses the tail, which will have moved on by then."))
    return as_prose(sentences)


def excuse_in_words(table: QTable, state: int, explored: bool = False) -> str:
    """Why it made the losing move, if its senses are not to blame. Otherwise nothing."""
    if explored:
        return _("It was exploring: chance picked that move.")
    if is_hardly_practised(table, state):
        return _("It had hardly practised that state, so it was guessing.")
    return ""


def ending_in_words(board: Board, scene: Scene, by_player: bool = False) -> str:
    (dx, dy), (y, x) = STEPS[scene.heading], divmod(int(scene.body[0]), board.width)
    is_rock = board.wrap or (0 <= x + dx < board.width and 0 <= y + dy < board.height)
    return {
        rules.WON: _("Board full in {moves:,} moves!").format(moves=scene.moves),
        rules.HIT_WALL: _("Hit a rock") if is_rock else _("Hit the wall"),
        rules.HIT_BODY: _("Ran into yourself") if by_player else _("Ran into itself"),
        rules.STARVED: _("Starved: too long without food"),
    }[scene.ending]


def cause_in_words(lost: LostGame) -> str:
    """What it hit, unless the game turns out to have been lost before that."""
    if (loss := lost.loss) and loss.cause != CRASHED:
        return loss_in_words(loss, lost.game.by_player)
    return ending_in_words(lost.board, lost.scene, lost.game.by_player)


def draw_loss(canvas: Canvas, view: BoardView, loss: Loss, with_way_out: bool = True) -> None:
    """On a board that shows `loss.scene`: where it went in orange, and the way out in blue."""
    if loss.cause == STARVED:
        draw_way(canvas, view, loss.loop, theme.NOTICE, has_tip=False)
        return
    if with_way_out:
        draw_way(canvas, view, loss.way_out, theme.GOOD)
    draw_way(canvas, view, loss.doom, theme.BAD, has_tip=False)
    end = view.beside(loss.doom[-1], STEPS[loss.last_move])
    start = view.cell_area(loss.doom[-1]).center
    if math.dist(start, end.center) < 1.5 * view.cell:
        first = Vector2(start).lerp(end.center, 0 if len(loss.doom) > 1 else 0.45)
        canvas.line([(first.x, first.y), end.center], theme.BAD, 0.2 * unit(canvas, view))
    radius = 0.45 * unit(canvas, view)
    canvas.circle(end.center, radius, theme.BAD)
    draw_cross(canvas, end.center, 0.45 * radius, theme.BACKGROUND)


def draw_move(canvas: Canvas, view: BoardView, head: int, move: int, colour: Colour) -> None:
    """An arrow from the edge of the head."""
    size, (x, y), (dx, dy) = unit(canvas, view), view.cell_area(head).center, STEPS[move]
    start, tip = ((x + dx * size * far, y + dy * size * far) for far in (0.5, 1.45))
    draw_arrow(canvas, start, tip, size, colour)


def draw_way(
    canvas: Canvas, view: BoardView, cells: list[int], colour: Colour, has_tip: bool = True
) -> None:
    """From the edge of the first cell. It breaks off where it crosses a joined edge."""
    if len(cells) < 2:
        return
    size = unit(canvas, view)
    spots = view.centres(cells[:LONGEST_WAY]) * view.cell + view.area.topleft
    steps = np.diff(spots, axis=0)
    jumps = np.abs(steps).sum(axis=1) > 1.5 * view.cell
    steps[jumps] = -np.sign(steps[jumps]) * view.cell
    for number, (start, step) in enumerate(zip(spots, steps, strict=False)):
        end = start + step * (0.5 if jumps[number] else 1)
        first = start + step * 0.45 * (number == 0)
        if has_tip and number == len(steps) - 1:
            draw_arrow(canvas, (*first,), (*(end + 0.3 * step),), size, colour)
        else:
            canvas.line([(*first,), (*end,)], colour, 0.2 * size)
            canvas.circle((*spots[number + 1],), 0.1 * size, colour)


def draw_arrow(canvas: Canvas, start: Position, tip: Position, size: float, colour: Colour) -> None:
    """At any angle. `size` is that of the cell that it suits."""
    length = math.dist(start, tip)
    dx, dy = (tip[0] - start[0]) / length, (tip[1] - start[1]) / length
    neck = max(0.0, length - 0.55 * size)
    half = [(0.0, 0.1 * size), (neck, 0.1 * size), (neck, 0.34 * size), (length, 0.0)]
    outline = itertools.chain(half, ((along, -aside) for along, aside in half[-2::-1]))
    x, y = start
    canvas.polygon([(x + dx * a - dy * b, y + dy * a + dx * b) for a, b in outline], colour)


def draw_cross(canvas: Canvas, centre: Position, reach: float, colour: Colour) -> None:
    x, y = centre
    for slant in (-reach, reach):
        canvas.line([(x - reach, y - slant), (x + reach, y + slant)], colour, 0.55 * reach)


def unit(canvas: Canvas, view: BoardView) -> float:
    return max(view.cell, LEAST_UNIT / canvas.scale)
