import itertools

import numpy as np
import pygame
from hypothesis import given
from hypothesis import strategies as st

from snakeai.ui import theme
from snakeai.ui.strokes import Stroke, areas_to_paint
from tests.ui.driver import snake

PLACES = st.lists(st.tuples(*[st.integers(0, 40)] * 2, *[st.integers(1, 15)] * 2), max_size=12)


@given(PLACES, PLACES)
def test_what_changed_is_painted_once_and_no_stroke_is_cut_that_must_not_be(changed, whole):
    strokes = [Stroke(place, print, (), in_one_piece=True) for place in whole]
    areas = areas_to_paint([*map(pygame.Rect, changed)], strokes)
    assert all(any(area.contains(place) for area in areas) for place in changed)
    assert not any(one.colliderect(other) for one, other in itertools.combinations(areas, 2))
    assert all(area.contains(it) for area in areas for it in whole if area.colliderect(it))


def test_between_moves_only_the_snake_is_painted(app):
    window, live = snake(app, speed=8)
    window.wait(0.15)
    surface, unused_colour = app.display.window.get_surface(), (255, 0, 255)
    surface.fill(unused_colour)
    window.wait(0.05)
    is_painted = (pygame.surfarray.array3d(surface) != unused_colour).any(axis=2)
    assert live.game.moves == 1
    assert 0 < is_painted.mean() < 0.05


def test_a_window_that_was_resized_and_put_back_is_painted_whole(app):
    window, _ = snake(app)
    app.display.window.get_surface().fill((0, 0, 0))
    window.send(pygame.WINDOWSIZECHANGED)
    pictures = app.display.window.get_surface(), app.canvas.picture(theme.BACKGROUND)
    assert np.array_equal(*map(pygame.surfarray.array3d, pictures))
