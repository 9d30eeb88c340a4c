"""A recorded game as an animated GIF."""

import io
import math
from pathlib import Path

import pygame
from PIL import Image

from snakeai.snake.replay import Replay
from snakeai.storage.files import replacing
from snakeai.ui import theme
from snakeai.ui.board.picture import BoardPicture

USUAL_SPEED = 25
MAX_FRAME_RATE = 25
MAX_FRAMES = 1000  # a longer game skips moves
LAST_FRAME_MS = 2500
SNAKE_SHADES = 14


def save_gif(path: Path, replay: Replay, speed: int | None) -> None:
    with replacing(path) as file:
        file.write(gif_of(replay, speed))


def gif_of(replay: Replay, speed: int | None) -> bytes:
    speed, total = speed or USUAL_SPEED, replay.move_count
    stride = max(math.ceil(speed / MAX_FRAME_RATE), math.ceil(total / MAX_FRAMES))
    milliseconds = round(1000 * math.ceil(speed / MAX_FRAME_RATE) / speed, -1)
    picture = BoardPicture(replay.board, by_bot=bool(replay.record.bot))

    palette = _palette()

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


def _palette() -> Image.Image:
    """Few colours, the same in all frames, so that each need store only the pixels that changed."""
    shares = [step / SNAKE_SHADES for step in range(SNAKE_SHADES + 1)]
    snake = [theme.mix(theme.SNAKE_TAIL, theme.SNAKE_NECK, share) for share in shares]
    snake += [theme.mix(theme.DEAD_TAIL, theme.DEAD_NECK, share) for share in shares[::2]]
    others = [theme.SNAKE_HEAD, theme.FOOD, theme.LEAF, theme.TEXT, theme.MUTED, theme.ROCK]
    edges = [theme.mix(theme.FLOOR[0], colour, 0.5) for colour in [*snake[::5], *others]]
    ground = [*theme.FLOOR, theme.BACKGROUND, theme.WALL, theme.BRIGHT]
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour in [*snake, *others, *edges, *ground] for part in colour])
    return palette
