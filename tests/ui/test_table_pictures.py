import math

import numpy as np
import pygame
import pytest

from snakeai.maze.cave import Cave
from snakeai.moves import LEFT, MOVES, RIGHT, STEPS
from snakeai.snake.learner import Learner
from snakeai.snake.presets import preset_named
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.maze.map_view import GOLD_ROOM, MapData, draw_rooms
from snakeai.ui.snake.table_view import draw_table
from snakeai.ui.strokes import arrow
from snakeai.ui.value_arrows import draw_value_arrows

pytestmark = pytest.mark.usefixtures("app")
PANEL = pygame.FRect(0, 0, 300, 380)


def blank(mouse=None):
    canvas = Canvas((960, 720))
    canvas.mouse = mouse
    return canvas


def pointed_at(learner, current, mouse):
    canvas = blank(mouse)
    draw_table(canvas, PANEL, learner, current)
    return canvas.explanations


@pytest.mark.parametrize("move", MOVES)
def test_an_arrow_has_its_head_at_the_end_that_it_points_to(move):
    dx, dy = STEPS[move]
    ink = pygame.surfarray.array_alpha(arrow(move, 40, 20, theme.TEXT)) > 128
    widths = ink.sum(axis=1 if dx else 0)[:: dx + dy]  # from tail to tip
    assert widths.argmax() > 20 and widths[-1] < widths[0] < widths.max() / 2


def lit(values, choices=4):
    """How many pixels are lit toward each move."""
    canvas = blank()
    draw_value_arrows(canvas, np.array([[100.0, 100.0]]), 100, np.array([values]), choices)
    spots = np.argwhere(pygame.surfarray.array3d(canvas.picture((0, 0, 0))).any(axis=2)) - 99.5
    return np.bincount((spots @ np.array(STEPS).T).argmax(axis=1), minlength=4).tolist()


def test_the_best_move_is_the_large_arrow_and_an_untried_one_has_none():
    up, down, left, right = lit([1, 0, 2, -1])
    assert down < up / 10 and left > 2 * up and right == pytest.approx(up, rel=0.05)


def test_a_loss_is_not_shown_as_best_while_a_move_is_untried():
    assert lit([-1, 0, -2, -3])[0] < lit([-1, 0, -2, -3], choices=3)[0] / 2


@pytest.mark.parametrize("ramp", [theme.BRIGHT_RAMP, theme.DEEP_RAMP])
def test_colour_tells_a_small_loss_from_a_large_one(ramp):
    small, large, huge = (ramp[shade] for shade in theme.shades(np.array([-0.01, -0.5, -1e9])))
    assert math.dist(small, large) > 50 and math.dist(large, huge) > 50


@pytest.mark.parametrize(
    ("name", "title"),
    [("classic", "The whole table")]
    + [(name, "States like this one") for name in ("danger", "foresight", "food+escape+tail")],
)
def test_the_panel_has_axes_and_a_legend(name, title):
    learner, canvas = Learner(preset_named(name)), blank()
    draw_table(canvas, PANEL, learner, len(learner.senses.states) - 1)
    assert {title, "food", "going ←", "−0.1", "best"} <= set(canvas.texts)


def test_the_states_differ_only_in_food_and_heading_and_the_mouse_reads_one():
    learner, facts = Learner(preset_named("lanes")), "danger=up streets=left"
    current = learner.senses.states.index(f"food=up heading=up {facts}")
    corner = learner.senses.states.index(f"food=up-left heading=right {facts}")
    learner.table.values[corner, LEFT], learner.table.visits[corner] = -2.5, 1234
    words = "Food is up-left. Heading right. Danger up. Open streets: left."
    assert pointed_at(learner, current, (270, 340)) == [f"{words}\n← −2.50\nVisits: 1,234"]


def test_a_table_without_axes_shows_its_most_visited_states_and_the_current_one():
    learner = Learner(preset_named("danger+tail"))
    count = len(learner.senses.states)
    learner.table.visits[:count] = range(count)
    visits = [pointed_at(learner, 5, at)[0].split()[-1] for at in ((30, 45), (100, 45), (270, 340))]
    assert visits == ["5", f"{count - 31:,}", f"{count - 1:,}"]


def test_the_map_shows_marks_the_path_and_what_has_just_changed():
    cave = Cave(("#####", "#S.T#", "#...#", "#####"))
    values = np.zeros((20, 4))
    values[6, RIGHT], values[7, LEFT] = 0.25, -0.002
    pictures = []
    for changed in ((), [(7, LEFT)]):
        canvas = blank()
        first = draw_rooms(canvas, canvas.area, MapData(cave, values, [RIGHT] * 2, None, changed))
        pictures.append(pygame.surfarray.array3d(canvas.picture(theme.BACKGROUND)))
    assert canvas.texts == ["0.25", "−0.002", "S"]
    corners = {
        room: first.move((room % 5 + 1) * first.width - 20, room // 5 * first.height + 20)
        for room in cave.open_rooms
    }
    assert [
        r for r, at in corners.items() if tuple(pictures[0][canvas.point(at.topleft)]) == GOLD_ROOM
    ] == [
        6,
        7,
    ]
    x, y = (
        np.argwhere((pictures[0] != pictures[1]).any(axis=2)).mean(axis=0) - first.topleft
    ) / first.size
    assert 2 < x < 2.4 and y == pytest.approx(1.5, abs=0.02)
