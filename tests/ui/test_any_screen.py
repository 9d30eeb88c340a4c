"""What holds for every screen: it fits, it can be read, and nothing that a user does breaks it."""

import itertools
import random
import shutil

import numpy as np
import pygame
import pytest

from snakeai.folders import data_folder
from snakeai.maze.contest import Contest
from snakeai.maze.random_cave import random_cave
from snakeai.snake.levels import make_board
from snakeai.ui import theme
from tests.support import PROJECT
from tests.ui.driver import contest_setup, home, maze, misplaced, play, race, replay, snake

SIZES = [(800, 600), (1024, 768), (1280, 720), (1366, 768), (900, 1400), (3840, 2160)]
KEYS = [*"wasdbntplkivcmhrgxuefoy,.1234-="]
KEYS += ["up", "down", "left", "right", "space", "tab", "delete", "f11"]


def snake_with_long_numbers(app, senses, size):
    window, live = snake(app, senses, make_board(size), speed=2000)
    window.wait(1)
    live.learner.table.values[:20_000] = -12345.6
    window.press("n", "n", "n")
    return window


def maze_with_long_numbers(app, key, **options):
    window, game = maze(app, **options)
    game.run.marks.table.values[:3000] = -12345.6
    window.press("w", key)
    return window


def from_home(app, *texts):
    shutil.copytree(PROJECT / "tests/released", data_folder() / "tables")
    window, _ = home(app)
    for text in texts:
        window.click_on(text)
    return window


def after(seconds, window, _game):
    window.press("space")
    window.wait(seconds, frame=0.1)
    return window


def maze_after_a_contest(app, *keys):
    window, _ = maze(app, contest=Contest(["W" * 30, "红队" * 15] * 6, 20))
    window.press(*["space", *"wdsa", "space", "x"] * 12, *keys)
    return window


def twelve_long_names(app):
    window = contest_setup(app)
    window.screen.team_count = 12
    app.draw()
    for name in ["W" * 30, "红队" * 15] * 6:
        window.send(pygame.TEXTINPUT, text=name)
        window.press("tab")
    return window


SCREENS = {
    "home": from_home,
    "board and speed": lambda app: from_home(app, "Board: 16×16 · Walls · Normal"),
    "cave editor": lambda app: from_home(app, "Draw a cave or a level", "Fork"),
    "level editor": lambda app: from_home(app, "Draw a cave or a level", "Rooms"),
    "ladder": lambda app: from_home(app, "Race"),
    "saved tables": lambda app: from_home(app, "Go on with a saved table"),
    "play": lambda app: play(app, make_board((4, 40)))[0],
    "game over": lambda app: after(3, *play(app)),
    "race": lambda app: race(app)[0],
    "crash in a race": lambda app: after(3.5, *race(app, "parity")),
    "result of a race": lambda app: after(63, *race(app, "danger", "fast", size=(40, 6))),
    "small board": lambda app: snake_with_long_numbers(app, "classic", (4, 4)),
    "wide board": lambda app: snake_with_long_numbers(app, "danger", (90, 58)),
    "wordy senses": lambda app: snake_with_long_numbers(app, "foresight", (16, 16)),
    "replay": lambda app: replay(app)[0],
    "cave": lambda app: maze_with_long_numbers(app, "w", relay=True),
    "map": lambda app: maze_with_long_numbers(app, "v", cave=random_cave(1)),
    "maze replay": lambda app: maze_with_long_numbers(app, "r"),
    "scoreboard": maze_after_a_contest,
    "team's map": lambda app: maze_after_a_contest(app, "t"),
    "contest setup": twelve_long_names,
    "contest": lambda app: maze(app, contest=Contest(["W" * 30] * 12, 20))[0],
}


def shows_its_whole_frame(app):
    """Though only what changed was painted, the window looks as if all of it had been."""
    pictures = app.display.window.get_surface(), app.canvas.picture(theme.BACKGROUND)
    return np.array_equal(*(pygame.surfarray.pixels2d(each) & 0xFFFFFF for each in pictures))


@pytest.mark.parametrize("name", SCREENS)
def test_no_text_is_clipped_or_overlaps(app, name):
    window = SCREENS[name](app)
    for size in SIZES:
        window.resize(size)
        assert app.canvas.size == size
        assert sum(len(text) > 1 for text in app.canvas.texts) > 8
        assert misplaced(app.canvas.writings, app.canvas.area) == [], size


@pytest.mark.parametrize(
    "name",
    [
        "small board",
        "wordy senses",
        "replay",
        "cave",
        "contest",
        "home",
        "cave editor",
        "play",
        "race",
        "contest setup",
        "team's map",
    ],
)
def test_random_keys_clicks_and_resizes(app, name):
    window, chance = SCREENS[name](app), random.Random(name)
    for step in range(500):
        width, height = app.display.window.size
        at, roll = (chance.randrange(width), chance.randrange(height)), chance.random()
        if roll < 0.55:
            window.press(chance.choice(KEYS + ["escape"] * 8 * (len(app.screens) > 1)))
        elif roll < 0.75:
            window.click(app.canvas.point(chance.choice(app.canvas.controls).area.center))
        elif roll < 0.85:
            window.send(pygame.MOUSEMOTION, pos=at)
        elif roll < 0.87:
            window.resize((chance.randint(640, 1300), chance.randint(480, 900)))
        else:
            window.wait(0.4, frame=0.1)
        assert step % 10 or shows_its_whole_frame(app), step
    app.shows_help = False
    window.press("h")
    assert app.shows_help


def contrast(one, other):
    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    dark, light = sorted(luminance([part / 255 for part in colour]) for colour in (one, other))
    return light / dark


def test_text_has_enough_contrast():
    inks = [theme.TEXT, theme.MUTED, theme.ACCENT, theme.NOTICE, theme.GOOD, theme.BAD]
    pairs = [*itertools.product(inks, [theme.BACKGROUND, theme.PANEL, theme.RAISED])]
    pairs += [(theme.BRIGHT, shade) for shade in theme.DEEP_RAMP]
    pairs += [(theme.ACCENT, theme.ACCENT_DEEP), (theme.NOTICE, theme.NOTICE_DEEP)]
    pairs += [(theme.TEXT, theme.ACCENT_DEEP), (theme.TEXT, theme.HOVERED)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


@pytest.mark.parametrize(
    "pair",
    [(theme.GOOD, theme.BAD), (theme.GOOD_DEEP, theme.BAD_DEEP), (theme.SNAKE_HEAD, theme.FOOD)],
)
def test_opposites_differ_in_blue_which_red_green_colour_blindness_keeps(pair):
    assert pair[0][2] - pair[1][2] > 100
