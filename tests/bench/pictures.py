"""Makes the manual's pictures of the window, by working the real screens.

python -m tests.bench.pictures
"""

import os
import tempfile

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

import pygame
from PIL import Image

from snakeai.ui.app import App, WindowOptions
from snakeai.ui.chrome import BAR_HEIGHT
from tests.support import PROJECT
from tests.ui.driver import compiled, maze, snake, step

IMAGES = PROJECT / "docs" / "images"
FRAME = 1 / 60
GIF_SECONDS, LAST_SECONDS = 0.15, 3  # a frame
TIME_LAPSE = 5  # for the game that fills the board
COLOURS = 64


def picture(app):
    """Without the key bar."""
    surface = app.display.window.get_surface()
    image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    return image.crop(
        (0, 0, image.width, image.height - round((BAR_HEIGHT - 8) * app.canvas.scale))
    )


def streets_gif():
    """As `snakeai start --senses parity --seed 1` shows it, with the last game sped up."""
    with App("pictures", WindowOptions((720, 540))) as app:
        window, live = snake(app, "parity")
        compiled(live)
        frames = []
        while live.course or not live.is_over:
            window.wait(GIF_SECONDS * (1 if live.course else TIME_LAPSE), FRAME)
            frames.append(picture(app))
        window.wait(1.2, FRAME)  # for the sparks to fade
        frames.append(picture(app))
    samples = frames[:: len(frames) // 12]
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for place, frame in enumerate(samples):
        sheet.paste(frame, (0, place * frame.height))
    palette = sheet.quantize(COLOURS, Image.Quantize.FASTOCTREE)
    first, *others = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    durations = [1000 * GIF_SECONDS] * len(others) + [1000 * LAST_SECONDS]
    path = IMAGES / "streets.gif"
    first.save(path, save_all=True, append_images=others, duration=durations, loop=0, optimize=True)


def window_png():
    with App("pictures", WindowOptions((1280, 720))) as app:
        window, live = snake(app, "danger")
        compiled(live)
        while (
            live.slot.tally.games < 150 or live.game.length < 22 or not live.shown.decision.deadly
        ):
            step(live)
        window.wait(1)  # for the sparks to fade
        window.press("space")
        window.wait(0.08, 0.08)  # to the end of the move
        app.display.save_screenshot(IMAGES / "window.png")


def maze_png():
    """A room and the map, side by side."""
    with App("pictures", WindowOptions((854, 480))) as app:
        window, game = maze(app)
        both = pygame.Surface((1716, 480))
        for left, rounds, view in [(0, 6, []), (862, 14, ["v"])]:
            while game.run.episodes < rounds or game.position != "3,2":
                window.press("n")
            window.press(*view)
            window.wait(1)
            both.blit(app.display.window.get_surface(), (left, 0))
        pygame.image.save(both, IMAGES / "maze.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SNAKEAI_DATA"]:
        streets_gif()
        window_png()
        maze_png()
