"""Positions that a student sets up, and the searches that senses may use."""

import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import snakeai
from snakeai.moves import NAMES
from tests.api.functions import steps_from

SNAKE = [(2, 1), (1, 1), (0, 1)]


@st.composite
def games(draw):
    """A snake that wandered at random, on a small board that may have rocks and joined edges."""
    dice, wrap = random.Random(draw(st.integers(0, 10**6))), draw(st.booleans())
    place = draw(st.sampled_from([{"board": 4}, {"board": (7, 5)}, {"level": "rooms"}]))
    game = snakeai.Game(**place, wrap=wrap, seed=1)
    cells = {(x, y) for x in range(game.width) for y in range(game.height)} - {*game.rocks}
    snake = game.body
    for _ in range(min(draw(st.integers(0, 60)), len(cells) - 4)):
        x, y = snake[0]
        beside = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
        beside = {(x % game.width, y % game.height) if wrap else (x, y) for x, y in beside}
        if free := sorted(beside & cells - {*snake}):
            snake.insert(0, dice.choice(free))
    food = dice.choice(sorted(cells - {*snake}))
    game = snakeai.Game(**place, wrap=wrap, snake=snake, food=food)
    assert (game.body, game.food, game.score, game.moves) == (snake, food, len(snake) - 3, 0)
    return game, wrap


@given(games())
def test_the_searches_agree_with_plain_python(game_and_wrap):
    game, wrap = game_and_wrap
    for _ in range(3):
        for move in NAMES:
            steps = steps_from(game, move, wrap)
            assert game.room(move) == len(steps)
            assert game.reaches_tail(move) is (game.body[-1] in steps)
            assert game.steps_to_food(move) == steps.get(game.food)
        game.move(max(game.allowed_moves, key=game.room))
        if game.over:
            break


def test_a_position_to_check_by_eye():
    snake = [(1, 0), (1, 1), (1, 2), (1, 3), (2, 3)]
    game = snakeai.Game(4, snake=snake, food=(3, 0))
    assert (str(game).split(), game.heading) == ([".^.*", ".o..", ".o..", ".oo."], "up")
    answers = {m: (game.room(m), game.reaches_tail(m), game.steps_to_food(m)) for m in NAMES}
    assert answers == {
        "up": (0, False, None),
        "down": (0, False, None),
        "left": (4, False, None),
        "right": (8, True, 2),
    }
    for each in (game.copy(), pickle.loads(pickle.dumps(game)), game):
        assert [each.move("right"), each.move("right"), each.length] == [1, 10, 6]
    game.reset()
    assert game.body == snakeai.Game(4).body
    with pytest.raises(snakeai.SnakeError, match="is not a move"):
        game.room("north")


def test_what_is_left_out_of_a_position_is_dealt_as_usual():
    assert snakeai.Game(8, food=(0, 0)).body == snakeai.Game(8).body
    snake = [(x if y % 2 else 3 - x, y) for y in range(4) for x in range(4)]
    assert snakeai.Game(4, snake=snake[1:]).food == snake[0]
    with pytest.raises(snakeai.SnakeError, match="from 3 to 15 cells"):
        snakeai.Game(4, snake=snake)


@pytest.mark.parametrize(
    ("position", "fault"),
    [
        ({"snake": 7}, "must be a list"),
        ({"snake": {*SNAKE}}, "must be a list"),
        ({"snake": []}, "from 3 to"),
        ({"snake": SNAKE[:2]}, "from 3 to"),
        ({"snake": (2, 1)}, "two whole numbers"),
        ({"snake": [*SNAKE, (0.5, 1)]}, "two whole numbers"),
        ({"snake": [*SNAKE, (-1, 1)]}, r"\(-1, 1\) is off the board"),
        ({"snake": [*SNAKE, (1, 1)]}, r"on \(1, 1\) twice"),
        ({"snake": [*SNAKE, (1, 2)]}, r"\(1, 2\) is not beside \(0, 1\)"),
        ({"snake": [*SNAKE, (15, 1)]}, "not beside"),
        ({"snake": SNAKE, "food": (0, 1)}, "under the snake"),
        ({"food": (8, 8)}, "under the snake"),
        ({"food": (16, 0)}, "off the board"),
        ({"food": (1, 2, 3)}, "two whole numbers"),
        ({"food": "up"}, "two whole numbers"),
    ],
)
def test_a_bad_position_is_refused_in_one_line(position, fault):
    with pytest.raises(snakeai.SnakeError, match=fault) as caught:
        snakeai.Game(16, **position)
    assert "\n" not in str(caught.value)


def test_nothing_can_be_put_on_a_rock():
    rock = snakeai.Game(level="rooms").rocks[0]
    for position in ({"food": rock}, {"snake": [rock] * 3}):
        with pytest.raises(snakeai.SnakeError, match="on a rock"):
            snakeai.Game(level="rooms", **position)
