"""A recorded game as an animated GIF."""

import math
from pathlib import Path

import pygame
from PIL import Image

from snakeai.files import replacing
from snakeai.snake.replay import Replay
from snakeai.ui.snake.picture import BoardPicture

USUAL_SPEED = 25
MAX_FRAME_RATE = 25
MAX_FRAMES = 1000  # a longer game skips moves
LAST_FRAME_MS = 2500
COLOURS = 48


def save_gif(path: Path, replay: Replay, speed: int | None) -> None:
    speed, total = speed or USUAL_SPEED, replay.move_count
    stride = max(math.ceil(speed / MAX_FRAME_RATE), math.ceil(total / MAX_FRAMES))
    milliseconds = round(1000 * math.ceil(speed / MAX_FRAME_RATE) / speed, -1)
    picture = BoardPicture(replay.board)

    def frame(moves: int) -> Image.Image:
        pixels = pygame.image.tobytes(picture.draw(replay.scene(moves)), "RGB")
        return Image.frombytes("RGB", picture.size, pixels)

    # One palette for all frames, so that each need only store the pixels that changed.
    width, height = picture.size
    samples = Image.new("RGB", (width, 3 * height))
    for index, moves in enumerate((0, total // 2, total)):
        samples.paste(frame(moves), (0, index * height))
    palette = samples.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1)

    moments = [*range(0, total, stride), total]
    frames = (frame(moves).quantize(palette=palette, dither=Image.Dither.NONE) for moves in moments)
    durations = [milliseconds] * (len(moments) - 1) + [LAST_FRAME_MS]
    with replacing(path) as file:
        next(frames).save(
            file, "GIF", save_all=True, append_images=frames, duration=durations, loop=0
        )
