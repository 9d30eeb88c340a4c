"""The words and numbers that explain a move, against values that are worked out here by hand."""

import numpy as np
import pygame
import pytest

from snakeai.live.watch.moment import Decision, Why
from snakeai.moves import DOWN, LEFT, RIGHT, UP
from snakeai.snake.board import cell_at
from snakeai.snake.presets import CLASSIC
from snakeai.snake.rewards import LEFT_OUT
from snakeai.ui import theme
from snakeai.ui.snake.panels import verdict_of
from snakeai.usercode.bot import BotPlayer
from snakeai.usercode.callbacks import own_rewards
from tests import support
from tests.ui.driver import snake, watching

# The head starts at (8, 8), heading right, and the food is put at (15, 0). Values go by move.
VALUES = {
    "food=up-right heading=right": {UP: 3.0, DOWN: -2.0, RIGHT: 1.5},
    "food=up-right heading=up": {UP: 4.0, LEFT: -1.0, RIGHT: 6.0},
}


def staged(app, method, manual=False, **settings):
    """Alpha is a half, gamma 0.8, and nothing is left to chance."""
    learner = support.empty("classic")
    learner.adjust(method=method, alpha=0.5, gamma=0.8, epsilon=0, **settings)
    for name, values in VALUES.items():
        for move, value in values.items():
            learner.table.values[CLASSIC.senses.states.index(name), move] = value
    window, live = watching(app, learner, learning=True, manual=manual)
    live.game.food = cell_at(live.board, (15, 0))
    live.run.world.reader.look(live.board, live.game)
    live.run.policy.has_plan = False
    live.recent.revise()
    window.press("i")
    return window, live


def learned(app):
    texts = app.canvas.texts
    return texts[texts.index("What it just learned") + 2 : texts.index("The whole table")]


def test_each_value_stands_in_its_own_moves_row_and_cell(app):
    window, live = staged(app, "q-learning")
    places = dict(app.canvas.writings)
    for label, value in [("↑ Up", "3.00"), ("↓ Down", "−2.00"), ("→ Right", "1.50")]:
        assert places[label].centery == pytest.approx(places[value].centery, abs=2)
    assert places["← Left"].centery == pytest.approx(places["cannot reverse"].centery, abs=2)
    for point, value in [((8, 7), "3.0"), ((8, 9), "−2.0"), ((9, 8), "1.5")]:
        cell = window.screen.board.view.cell_area(cell_at(live.board, point))
        assert cell.collidepoint(places[value].center)
    assert {"Food is up-right. Heading right.", "Up has the highest value"} <= set(places)


@pytest.mark.parametrize(
    ("method", "note"),
    [
        ("q-learning", "6.00 is the best next value."),
        ("dyna-q", "6.00 is the best next value. Replays: 5."),
    ],
)
def test_one_step_methods_aim_at_the_best_next_value(app, method, note):
    window, live = staged(app, method)
    window.press("n")
    assert learned(app) == [
        "Closer to the food: reward +1",
        note,
        "target: 1 + 0.8 × 6.00 = 5.80",
        "new: 3.00 + 0.5 × (5.80 − 3.00)",
        "Up: 3.00 → 4.40",
    ]
    updates = 6 if method == "dyna-q" else 1  # each halves the gap of 2.8 to the target
    value = live.learner.table.values[
        CLASSIC.senses.states.index("food=up-right heading=right"), UP
    ]
    assert value == pytest.approx(5.8 - 2.8 / 2**updates)


def test_a_death_has_no_future(app):
    window, _ = staged(app, "q-learning", manual=True)
    window.press("down", *"n" * 8)  # six steps of −1 first bring the value to −(1 − 0.5 ** 6)
    assert learned(app) == [
        "Died: reward −10",
        "Nothing is known to follow, so the future is 0.",
        "target: −10 + 0.8 × 0.00 = −10.00",
        "new: −0.98 + 0.5 × (−10.00 + 0.98)",
        "Down: −0.98 → −5.49",
    ]


def test_a_loss_is_shown_with_its_signs(app):
    window, live = staged(app, "q-learning", manual=True)
    live.learner.table.values[CLASSIC.senses.states.index("food=up-right heading=down")] = -5
    window.press("down", "n")
    assert learned(app) == [
        "Away from the food: reward −1",
        "−5.00 is the best next value.",
        "target: −1 + 0.8 × −5.00 = −5.00",
        "new: −2.00 + 0.5 × (−5.00 + 2.00)",
        "Down: −2.00 → −3.50",
    ]


@pytest.mark.parametrize(
    ("key", "reward", "future", "target", "new"),
    [
        (None, "Closer to the food: reward +1", "6.00", "5.80", "4.40"),
        ("left", "Away from the food: reward −1", "−1.00", "0.20", "1.60"),
    ],
)
def test_sarsa_learns_from_the_move_really_made(app, key, reward, future, target, new):
    window, live = staged(app, "sarsa")
    window.press("n")
    assert learned(app)[1:] == ["The update waits for the next move."]
    if key:  # the table had already settled on going right
        window.press(key)
        window.wait(0.5)
        window.press(key)
    window.press("n")
    assert learned(app) == [
        reward,
        f"The move before learns from {future}, the value of the move really made.",
        f"target: 1 + 0.8 × {future} = {target}",
        f"new: 3.00 + 0.5 × ({target} − 3.00)",
        f"Up: 3.00 → {new}",
    ]
    value = live.learner.table.values[
        CLASSIC.senses.states.index("food=up-right heading=right"), UP
    ]
    assert value == pytest.approx(float(new))


def test_q_lambda_blends_the_best_next_value_with_what_followed(app):
    window, live = staged(app, "q-lambda", manual=True, lambda_=0.75)
    values = live.learner.table.values
    values[CLASSIC.senses.states.index("food=right heading=up")] = [2, 0, 1, 8]  # on the top row
    window.press("up", *"n" * 8)
    assert learned(app) == ["Closer to the food: reward +1", "Moves that wait for credit: 8."]
    window.press("n")
    assert learned(app) == [
        "Died: reward −10",
        "9 moves get credit. One back, the future is 0.25 × 8.00 + 0.75 × −10.00 = −5.50.",
        "target: 1 + 0.8 × −5.50 = −3.40",
        "new: 4.00 + 0.5 × (−3.40 − 4.00)",
        "Up: 4.00 → 0.30",
    ]


@pytest.mark.parametrize(
    ("function", "first_line"),
    [
        (lambda game: -0.25, ["Moved: reward −0.25"]),
        (None, []),
    ],
)
def test_own_rewards_are_shown_and_none_is_made_up(app, function, first_line):
    learner = support.empty("classic")
    learner.pay_by(own_rewards(function) if function else LEFT_OUT)
    window, _ = watching(app, learner, learning=function is not None)
    window.press("i", "n")
    assert [text for text in app.canvas.texts if "reward" in text] == first_line


def test_a_bot_is_labelled_as_one_and_has_no_values(app):
    def climber(game):
        return "up"

    window, _ = watching(app, BotPlayer(climber), learning=False)
    for key, status in [("n", "BOT · PAUSED"), ("b", "BOT · PAUSED · 1 BACK"), ("up", "YOU")]:
        window.press(key)
        texts = app.canvas.texts
        assert {status, "bot climber"} <= set(texts)
        assert not [
            text for text in texts if "0.0" in text or "whole table" in text or "LEARN" in text
        ]


def test_each_bar_starts_at_zero_in_its_own_row_and_is_as_long_as_its_value(app):
    staged(app, "q-learning")
    pixels = pygame.surfarray.array3d(app.display.window.get_surface())
    places, bars = dict(app.canvas.writings), []
    for label, colour in [("↑ Up", theme.GOOD), ("↓ Down", theme.BAD), ("→ Right", theme.GOOD)]:
        left, y = app.canvas.point(places[label].midright)
        right = app.canvas.point(places["3.00"].midleft)[0]
        bars.append(np.flatnonzero((pixels[left:right, y] == colour).all(axis=1))[[0, -1]] + left)
    zero, unit = bars[0][0], np.ptp(bars[0]) / 3
    assert unit > 20
    assert (np.array(bars) - zero) / unit == pytest.approx(
        np.array([[0, 3], [-2, 0], [0, 1.5]]), abs=0.06
    )


@pytest.mark.parametrize(
    ("values", "deadly", "words", "colour"),
    [
        ([3, -2, 1], [], "Up has the highest value", theme.ACCENT),
        ([-99.8259, -99.826, -99.9], [], "All look as bad: it goes up", theme.BAD),
        ([-10, -10, -10], [], "All look as bad: it goes up", theme.BAD),
        ([-50, -99, -70], [UP, DOWN, RIGHT], "No way out: every move kills", theme.BAD),
        ([-99.8259, -99.826, -120], [], "Nearly a tie: up is just ahead", theme.TEXT),
        ([5.01, 5, -1], [], "Nearly a tie: up is just ahead", theme.TEXT),
        ([5, 5, -1], [], "A tie: it goes up by chance", theme.NOTICE),
        ([-1, -5, -9], [], "Up looks the least bad", theme.TEXT),
    ],
)
def test_only_a_clear_and_good_choice_is_announced_in_green(values, deadly, words, colour):
    allowed = [UP, DOWN, RIGHT]
    best = [move for move, value in zip(allowed, values, strict=True) if value == max(values)]
    why = Why.TIE if len(best) > 1 else Why.BEST
    decision = Decision(0, "", np.insert(values, LEFT, 0), allowed, best, UP, why, deadly, {})
    assert verdict_of(decision) == (words, colour)


def test_a_state_that_is_new_says_so(app):
    _, live = snake(app)
    move = ("up", "down", "left", "right")[live.shown.decision.move]
    assert f"All new: it goes {move} by chance" in app.canvas.texts
