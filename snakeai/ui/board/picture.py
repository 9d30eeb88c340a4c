"""The board with no window: as a picture for notebooks and Gymnasium, or a game as a GIF."""

import io
import math

import pygame
from pygame import Surface

from snakeai.language import _
from snakeai.snake.board import Board
from snakeai.snake.replay import Replay
from snakeai.snake.scene import Scene
from snakeai.ui import theme
from snakeai.ui.board.view import WALL_THICKNESS, BoardView
from snakeai.ui.canvas import Canvas

ROUGH_SIDE = 336  # pixels
CAPTION_HEIGHT = 34
USUAL_SPEED = 25
MAX_FRAME_RATE = 25
MAX_FRAMES = 1000  # a longer game skips moves
LAST_FRAME_MS = 2500
SNAKE_SHADES = 14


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


def gif_of(replay: Replay, speed: int | None) -> bytes:
    from PIL import Image  # an extra, which a still picture must not need

    speed, total = speed or USUAL_SPEED, replay.move_count
    stride = max(math.ceil(speed / MAX_FRAME_RATE), math.ceil(total / MAX_FRAMES))
    milliseconds = round(1000 * math.ceil(speed / MAX_FRAME_RATE) / speed, -1)
    picture = BoardPicture(replay.board, by_bot=bool(replay.record.bot))
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour in _gif_colours() for part in colour])

    def frame(moves: int) -> Image.Image:
        pixels = pygame.image.tobytes(picture.draw(replay.scene(moves)), "RGB")
        image = Image.frombytes("RGB", picture.size, pixels)
        return image.quantize(palette=palette, dither=Image.Dither.NONE)

    moments = [*range(0, total, stride), total]
    frames = map(frame, moments)
    durations = [milliseconds] * (len(moments) - 1) + [LAST_FRAME_MS]
    file = io.BytesIO()
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=durations, loop=0)
    return file.getvalue()


def _gif_colours() -> list[theme.Colour]:
    """Few colours, the same in all frames, so that each need store only the pixels that changed."""
    shares = [step / SNAKE_SHADES for step in range(SNAKE_SHADES + 1)]
    snake = [theme.mix(theme.SNAKE_TAIL, theme.SNAKE_NECK, share) for share in shares]
    snake += [theme.mix(theme.DEAD_TAIL, theme.DEAD_NECK, share) for share in shares[::2]]
    others = [theme.SNAKE_HEAD, theme.FOOD, theme.LEAF, theme.TEXT, theme.MUTED, theme.ROCK]
    edges = [theme.mix(theme.FLOOR[0], colour, 0.5) for colour in [*snake[::5], *others]]
    ground = [*theme.FLOOR, theme.BACKGROUND, theme.WALL, theme.BRIGHT]
    return [*snake, *others, *edges, *ground]
