"""The board alone as a picture, with no window: for GIFs and for Gymnasium."""

from pygame import Surface

from snakeai.language import _
from snakeai.snake.board import Board
from snakeai.snake.scene import Scene
from snakeai.ui import theme
from snakeai.ui.board.view import WALL_THICKNESS, BoardView
from snakeai.ui.canvas import Canvas

ROUGH_SIDE = 336  # pixels
CAPTION_HEIGHT = 34


class BoardPicture:
    def __init__(self, board: Board, by_bot: bool = False) -> None:
        self.view, self.by_bot = BoardView(board), by_bot
        cell = max(4, ROUGH_SIDE // max(board.width, board.height))
        width, height = (side * cell + 2 * WALL_THICKNESS for side in (board.width, board.height))
        self.size = (width, height + CAPTION_HEIGHT)

    def draw(self, scene: Scene) -> Surface:
        return self._canvas(scene).picture(theme.BACKGROUND)

    def png(self, scene: Scene) -> bytes:
        return self._canvas(scene).png()

    def _canvas(self, scene: Scene) -> Canvas:
        canvas = Canvas(self.size, scale=1)
        room, middle = canvas.area.copy(), CAPTION_HEIGHT / 2
        room.top, room.height = CAPTION_HEIGHT, room.height - CAPTION_HEIGHT
        half = room.width / 2 - 8
        pattern = _("bot's score {score:,}") if self.by_bot else _("score {score:,}")
        score = pattern.format(score=scene.score)
        canvas.text(score, (6, middle), 18, bold=True, within=half)
        corner = (room.right - 6, middle)
        move = _("move {move:,}").format(move=scene.moves)
        canvas.text(move, corner, 16, theme.MUTED, "midright", within=half)
        self.view.draw(canvas, room, scene, glide=1.0)
        return canvas
