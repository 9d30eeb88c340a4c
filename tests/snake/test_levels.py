import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import snakeai
from snakeai.errors import SnakeError
from snakeai.moves import STEPS
from snakeai.snake.board import rocks_of
from snakeai.snake.levels import level_board
from tests.support import SAVED_AS, written

WALLED_OFF = "......#..\n......#..\n...#..###\n.........\n"


@pytest.mark.parametrize("save", [str.encode, *SAVED_AS.values()])
def test_food_never_appears_where_the_snake_cannot_get(save):
    game, foods = snakeai.Game(level=written("level.txt", save(WALLED_OFF)), seed=1), set()
    for _ in range(500):
        foods.add(game.food)
        game.reset()
    rows = WALLED_OFF.replace("#..\n.", "###\n.").split()
    floor = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "."}
    assert foods == floor - set(game.body)


def test_the_snake_starts_clear_of_a_rock_in_the_middle():
    game = snakeai.Game(level=written("level.txt", WALLED_OFF))
    assert not set(game.body) & set(game.rocks) and not game.kills("right")


def test_spaces_are_floor_as_dots_are():
    spaced = "########\n" + "#      #\n" * 4 + "########\n"
    games = [snakeai.Game(level=written("l.txt", spaced.replace(" ", x)), seed=1) for x in " ."]
    assert str(games[0]) == str(games[1]) and len(games[0].rocks) == 24


def test_a_legend_names_a_levels_symbols(snakeai):
    path = written("level.txt", WALLED_OFF.replace("#", "X").replace(".", "0"))
    said = snakeai("train", "--level", path, "--legend", "X=rock,0=open", "--steps", 9)
    assert (
        "9x4 with 10 rocks" in said.out and "--legend" in said.err and "X=rock,0=open" in said.err
    )
    assert snakeai("eval", "--level", path, "--legend", "X=beast,0=open").is_refusal("X=open")
    assert snakeai("eval", "--legend", "X=rock").is_refusal("Name the level")


def test_joined_edges_open_a_walled_off_part():
    assert (7, 0) not in snakeai.Game(level=written("level.txt", WALLED_OFF), wrap=True).rocks


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("####\n" * 4, "nowhere to start"),
        ("...\n" * 9, "3x9 is out of range"),
        ("..o.\n" * 4, "'o'"),
    ],
)
def test_a_level_that_cannot_be_played_is_refused(text, cause):
    with pytest.raises(snakeai.SnakeError, match=cause):
        snakeai.Game(level=written("level.txt", text))


@given(st.lists(st.text("..#", min_size=7, max_size=7), min_size=4, max_size=7), st.booleans())
def test_the_floor_is_the_largest_area_and_the_first_of_equals(rows, wrap):
    floor = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "."]

    def area_of(start):
        found = [start]
        for x, y in found:
            steps = [(x + dx, y + dy) for dx, dy in STEPS]
            steps = [(x % 7, y % len(rows)) for x, y in steps] if wrap else steps
            found += set(steps).intersection(floor).difference(found)
        return set(found)

    with contextlib.suppress(SnakeError):  # the snake has nowhere to start
        board = level_board(rows, wrap)
        assert set(floor) - set(rocks_of(board)) == max(map(area_of, floor), key=len)
