import os
import subprocess
import sys

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.moves import MOVES, OPPOSITE, RIGHT, STEPS
from snakeai.snake.board import bare_board
from snakeai.snake.rules import PLAYING
from snakeai.snake.scene import Scene
from snakeai.storage.table_file import Identity
from snakeai.ui import theme
from snakeai.ui.board.skins import skin_of
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from tests.support import PROJECT
from tests.ui.driver import snake

BOARD = bare_board(10, 10)
TRACK = [y * 10 + (9 - x if y % 2 else x) for y in range(9) for x in range(10)]


def scene(head, length, track=TRACK):
    body = np.array(track[head - length + 1 : head + 1][::-1])
    return Scene(body, track[head - length], RIGHT, 99, 0, moves=1, ending=PLAYING)


def draw(view, scene, glide=1.0, arrows=None):
    """The floor's pixels by x and y, 30 to a cell."""
    canvas = Canvas((334, 334), scale=1)
    view.draw(canvas, canvas.area, scene, glide, arrows)
    floor = canvas.picture(theme.BACKGROUND).subsurface(canvas.pixels(view.area))
    return pygame.surfarray.array3d(floor).astype(int)


def is_snake(pixels):
    return pixels[..., 1] > 100


@given(st.lists(st.tuples(st.integers(60, 89), st.integers(3, 60), st.integers(0, 2)), max_size=4))
def test_a_frame_owes_nothing_to_the_frames_before_it(frames):
    view = BoardView(BOARD)
    for head, length, seed in frames:
        arrows = np.random.default_rng(seed).random((100, 4)) if seed else None
        moment = scene(head, length), 0.5, arrows
        assert np.array_equal(draw(view, *moment), draw(BoardView(BOARD), *moment))


@pytest.mark.parametrize("length", [3, 29, 31, 70])
def test_the_body_is_unbroken_and_only_where_the_snake_is(length):
    shown = scene(80, length)
    pixels = is_snake(draw(BoardView(BOARD), shown))
    assert set(np.flatnonzero(pixels[15::30, 15::30].T)) == set(shown.body)
    spots = BoardView(BOARD).centres(shown.body[1:]) * 30
    for share in np.linspace(0, 1, 31):
        assert pixels[tuple((spots[1:] * share + spots[:-1] * (1 - share)).astype(int).T)].all()


def test_the_snake_tapers_and_both_ends_glide():
    frames = [is_snake(draw(BoardView(BOARD), scene(8, 7), glide))[:, :30] for glide in (0, 0.5, 1)]
    tails, heads = zip(*(np.flatnonzero(f[:, 15])[[0, -1]] for f in frames), strict=True)
    assert np.diff(tails).tolist() == np.diff(heads).tolist() == [15, 15]
    widths = frames[2][75:226:30].sum(axis=1).tolist()
    assert widths == sorted(widths) and widths[-1] > 1.5 * widths[0]


def test_a_snake_that_crosses_an_edge_shows_on_both_sides():
    view = BoardView(bare_board(10, 10, wrap=True))
    row = is_snake(draw(view, scene(3, 3, [7, 8, 9, 0]), glide=0.5))[:, 15]
    assert row[:5].all() and row[-60:].all() and not row[30:200].any()


@pytest.mark.parametrize("move", MOVES)
def test_an_arrow_on_the_floor_lies_its_way_and_grows_with_its_strength(move):
    view, arrows, inks = BoardView(BOARD), np.zeros((100, 4)), []
    bare = draw(view, scene(5, 3))
    for strength in (0.3, 1):
        arrows[55, move] = strength
        ink = np.abs(draw(view, scene(5, 3), arrows=arrows) - bare).sum(axis=2)
        inks.append(ink.sum())
    assert np.argwhere(ink).mean(axis=0) == pytest.approx(165 + 15 * np.array(STEPS[move]), abs=3)
    assert inks[1] > 3 * inks[0] > 0
    assert theme.DIRECTIONS[move] != theme.DIRECTIONS[OPPOSITE[move]]


@pytest.mark.parametrize("length", [10, 70])
@pytest.mark.parametrize("colour", ["#ff0000", "#0000ff", "#000000"])
def test_a_snake_has_its_makers_colour_and_stands_out_from_the_floor(colour, length):
    view, shown = BoardView(BOARD), scene(80, length)
    draw(view, shown)
    view.skin = skin_of(Identity(colour=colour))
    body = draw(view, shown)[15::30, 15::30].swapaxes(0, 1).reshape(-1, 3)[shown.body]
    assert body.mean(axis=1).min() > 1.4 * np.mean(theme.FLOOR[1])
    strong = np.array([*bytes.fromhex(colour[1:])]) > 0
    assert (body[:, strong] > body[:, ~strong].max(axis=1, keepdims=True) + 30).all()


def test_no_value_ever_covers_the_apple(app):
    window, live = snake(app, "danger", shipped=True)
    view, meals = window.screen.board.view, 0
    while meals < 12:
        window.press("n")
        window.screen.board.sparks.bursts.clear()
        app.draw()
        food, head = live.shown.scene.food, live.shown.scene.body[0]
        meals += food in view.board.neighbour[head]
        apple = view.cell_area(food).inflate(-0.4 * view.cell, -0.4 * view.cell)
        assert apple.collideobjects(app.canvas.writings, key=lambda writing: writing.area) is None
        assert (
            app.display.window.get_surface().get_at(app.canvas.point(apple.center))[:3]
            == theme.FOOD
        )


def test_drawing_needs_no_compiler():
    code = (
        "from tests.ui.test_board_view import *; print(draw(BoardView(BOARD), scene(80, 70)).any())"
    )
    environment = os.environ | {"NUMBA_DISABLE_JIT": "1", "PYTHONPATH": str(PROJECT)}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment).endswith(
        b"True" + os.linesep.encode()
    )
