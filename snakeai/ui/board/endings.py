"""How a game ended, in words, and the banner that says so over the board."""

from snakeai.language import _
from snakeai.live.lost_game import LostGame
from snakeai.moves import STEPS
from snakeai.snake.board import Board
from snakeai.snake.rules import HIT_BODY, HIT_WALL, STARVED, WON
from snakeai.snake.scene import Scene
from snakeai.snake.why.losses import CRASHED
from snakeai.ui import theme
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.why.words import loss_in_words

BANNER_HEIGHT, NARROWEST_BANNER = 78, 380


def ending_in_words(board: Board, scene: Scene, by_player: bool = False) -> str:
    (dx, dy), (y, x) = STEPS[scene.heading], divmod(int(scene.body[0]), board.width)
    is_rock = board.wrap or (0 <= x + dx < board.width and 0 <= y + dy < board.height)
    return {
        WON: _("Board full in {moves:,} moves!").format(moves=scene.moves),
        HIT_WALL: _("Hit a rock") if is_rock else _("Hit the wall"),
        HIT_BODY: _("Ran into yourself") if by_player else _("Ran into itself"),
        STARVED: _("Starved: too long without food"),
    }[scene.ending]


def cause_in_words(lost: LostGame) -> str:
    """What it hit, unless the game turns out to have been lost before that."""
    if (loss := lost.loss) and loss.cause != CRASHED:
        return loss_in_words(loss, lost.game.by_player)
    return ending_in_words(lost.board, lost.scene, lost.game.by_player)


def draw_banner(canvas: Canvas, view: BoardView, scene: Scene, title: str, note: str) -> None:
    """In the half of the board that the head is not in, so the last move stays in sight."""
    head_is_low = view.cell_area(scene.body[0]).centery >= view.area.centery
    away = max(view.area.height * 0.3, 70)
    width = max(canvas.width_of(title, 22, bold=True), canvas.width_of(note, 17)) + 48
    area = view.area.move_to(
        size=(min(width, max(view.area.width + 16, NARROWEST_BANNER)), BANNER_HEIGHT),
        center=view.area.move(0, -away if head_is_low else away).center,
    )
    canvas.box(area.inflate(3, 3), theme.MUTED, 13)
    canvas.box(area, theme.BACKGROUND, 12)
    x, room = area.centerx, area.width - 16
    canvas.text(title, (x, area.top + 27), 22, anchor="center", bold=True, within=room)
    canvas.text(note, (x, area.top + 56), 17, theme.MUTED, "center", within=room)
