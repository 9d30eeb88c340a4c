"""Makes the manual's pictures, by working the real screens. Name some to make only those.

python -m tests.bench.pictures [NAME ...]
"""

import contextlib
import itertools
import os
import sys
import tempfile
from pathlib import Path
from unittest import mock

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

import pygame
from matplotlib.figure import Figure
from PIL import Image

import snakeai
from snakeai.experiments.tournament.entrants import Rules
from snakeai.live.show import Judging
from snakeai.moves import STEPS
from snakeai.snake.levels import make_board
from snakeai.storage.table_file import Identity
from snakeai.ui.app import App
from snakeai.ui.board.view import street_arrows
from snakeai.ui.chrome import BAR_HEIGHT
from snakeai.ui.show.start_screens import JudgingScreen
from snakeai.ui.workshop.name_sheet import COLOURS
from tests.support import PROJECT
from tests.test_manual import show_the_tutorials_update
from tests.ui import driver, test_draw, test_workshop

IMAGES = PROJECT / "docs" / "images"
FRAME = 1 / 60
GIF_SECONDS, LAST_SECONDS = 0.3, 3  # a frame
TIME_LAPSE = 5  # for the game that fills the board
GIF_COLOURS = 48
ENTRIES = {
    "Viper": "food+danger+escape",
    "Cobra": "food+danger",
    "Mamba": "food+escape",
    "Adder": "food",
    "Boa": "food+danger+room",
    "Krait": "food+danger+tail",
    "Taipan": "path+escape",
    "Racer": "danger+path",
}


def picture(app, with_keys=True):
    surface = app.display.window.get_surface()
    image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    bar = 0 if with_keys else round((BAR_HEIGHT - 8) * app.canvas.scale)
    return image.crop((0, 0, image.width, image.height - bar))


def save(image, name):
    """A palette makes the file a third of the size."""
    image = image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    image.save(IMAGES / f"{name}.png", optimize=True)


def workshop(app):
    with mock.patch("secrets.randbelow", side_effect=itertools.count(1)):
        window, shop = test_workshop.workshop(app)
        shop.identity = Identity("Viper")
        for blocks in (["food"], ["food", "tail"], ["food", "danger"]):
            test_workshop.trained(window, shop, *blocks)
    while shop.demo.scene.score < 35:
        window.wait(0.5)
    save(picture(app), "workshop")


def learning(app):
    window, live = driver.snake(app)
    driver.compiled(live)
    window.press("t")
    while live.learner.table.moves < 2_000_000:
        window.wait(FRAME, FRAME)
    window.press("t", "space")
    while live.is_over or live.game.length < 10:
        driver.step(live)
    window.wait(2)  # for the sparks to fade
    save(picture(app), "learning")
    window.press("v")
    save(picture(app), "sees")


def update(app):
    show_the_tutorials_update(app)
    save(picture(app), "update")


def trapped(app):
    window, live = driver.snake(app, "danger", shipped=True)
    window.press("space")
    while not (live.is_over and live.recent.lost.loss.moves_ago >= 3):
        driver.step(live)
        driver.lose(window)
    window.press("y")
    window.wait(2)
    save(picture(app), "trapped")


def tournament(app):
    (folder := Path("class")).mkdir()
    for (name, senses), colour in zip(ENTRIES.items(), COLOURS[1:], strict=True):
        table = snakeai.train(senses, seed=1)
        table.name, table.colour = name, colour
        table.save(folder / f"{name}.json")
    judging = Judging(folder, Rules(make_board(), 100, seed=1))
    window, show = driver.Driver(app, JudgingScreen(app, judging)), judging.show.result()
    window.wait(1)
    window.press("space")
    while sum(not runner.is_playing for runner in show.runners) < 2:
        window.wait(0.05)
    window.wait(0.5)
    save(picture(app), "tournament")


def maze(app):
    window, live = driver.maze(app)
    while live.run.episodes < 6 or live.position != "3,2":
        window.press("n")
    window.wait(1)
    picture(app).save(IMAGES / "maze.jpg", quality=80)  # torchlight has too many shades


def true_values(app):
    window, live = driver.maze(app)
    rewards = "move=-0.04,rock=-0.04,treasure=0.96,beast=-1.04"
    live.adjust(slip=0.2, gamma=1, epsilon=1, rewards=rewards)
    window.press("f", "i")
    live.run.play(episodes=100)
    window.press("n")
    window.wait(6)
    save(picture(app), "true-values")


def drawing(app):
    test_draw.editor(app, "Fork").wait(1)
    save(picture(app), "drawing")


def course(app):
    """As `snakeai start --senses parity --seed 1` shows it, with the last game sped up."""
    window, live = driver.snake(app, "parity")
    window.resize((720, 540))
    driver.compiled(live)
    frames = []
    while live.course or not live.is_over:
        window.wait(GIF_SECONDS * (1 if live.course else TIME_LAPSE), FRAME)
        frames.append(picture(app, with_keys=False))
    window.wait(1.2, FRAME)  # for the sparks to fade
    frames.append(picture(app, with_keys=False))
    samples = frames[:: len(frames) // 12]
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for place, frame in enumerate(samples):
        sheet.paste(frame, (0, place * frame.height))
    palette = sheet.quantize(GIF_COLOURS, Image.Quantize.FASTOCTREE)
    first, *others = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    durations = [1000 * GIF_SECONDS] * len(others) + [1000 * LAST_SECONDS]
    path = IMAGES / "course.gif"
    first.save(path, save_all=True, append_images=others, duration=durations, loop=0, optimize=True)


def streets(app):
    """A diagram of the streets that the boards really have."""
    figure = Figure((8, 3.8), layout="tight")
    for axes, (width, height) in zip(figure.subplots(1, 2), [(8, 6), (7, 7)], strict=True):
        for cell, move in zip(*street_arrows(make_board((width, height))).nonzero(), strict=True):
            (y, x), (dx, dy) = divmod(cell, width), STEPS[move]
            blocks = {
                (min(a // 2, width // 2 - 1), min(b // 2, height // 2 - 1))
                for a, b in [(x, y), (x + dx, y + dy)]
            }
            colour = "#1f5fa8" if len(blocks) == 1 else "#c85a00"
            look = {"arrowstyle": "-|>", "color": colour, "lw": 2, "shrinkA": 5, "shrinkB": 5}
            axes.annotate("", (x + dx, y + dy), (x, y), arrowprops=look)
            axes.plot(x, y, "k.")
        axes.set(title=f"{width}x{height}", aspect=1, frame_on=False, xticks=[], yticks=[])
        axes.invert_yaxis()
    figure.savefig("streets.png")
    save(Image.open("streets.png").convert("RGB"), "streets")


MAKERS = [workshop, learning, update, trapped, tournament, maze, true_values, drawing]
MAKERS += [course, streets]

if __name__ == "__main__":
    named = {maker.__name__: maker for maker in MAKERS}
    for name in sys.argv[1:] or named:
        with (
            tempfile.TemporaryDirectory() as os.environ["SNAKEAI_DATA"],
            contextlib.chdir(os.environ["SNAKEAI_DATA"]),
            App((1280, 720)) as app,
        ):
            named[name](app)
