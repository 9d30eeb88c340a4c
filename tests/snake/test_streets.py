import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snakeai.jit.compiler import native
from snakeai.moves import DOWN, LEFT, RIGHT, UP, moves_in
from snakeai.snake.board import WALL, cell_at
from snakeai.snake.levels import level_board, make_board
from snakeai.snake.rules import PLAYING, WON, SnakeGame, advance, deal, enter, slither
from snakeai.snake.streets import lies_along_streets, street_moves

sides = st.integers(4, 11)
open_boards = st.builds(make_board, st.tuples(sides, sides), st.booleans())


@st.composite
def levels_of_blocks(draw):
    """Rocks of 2x2 cells, clear of the middle rows where the snake starts."""
    rocks = draw(st.sets(st.tuples(st.integers(0, 4), st.sampled_from([0, 1, 3, 4]))))
    rows = [
        "".join("#" if (x // 2, y // 2) in rocks else "." for x in range(10)) for y in range(10)
    ]
    return level_board(rows, wrap=draw(st.booleans()))


def exits(board, cell):
    return frozenset(int(board.neighbour[cell, move]) for move in moves_in(board.streets[cell]))


def snake(board, tail, moves, food):
    game = SnakeGame()
    game.clock = 100
    enter(game, cell_at(board, tail))
    for move in moves:
        slither(board, game, move)
    game.length, game.food = len(moves) + 1, cell_at(board, food)
    return game


def test_rows_and_columns_alternate():
    board = make_board((6, 4), wrap=True)
    for cell in range(24):
        along_column = DOWN if board.x[cell] % 2 else UP
        along_row = LEFT if board.y[cell] % 2 else RIGHT
        assert moves_in(board.streets[cell]) == [along_column, along_row]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(open_boards | levels_of_blocks())
def test_streets_lead_to_all_the_floor_and_nowhere_else(board):
    reached = [board.start]
    for cell in reached:
        reached += exits(board, cell).difference(reached)
    assert WALL not in reached
    assert len(reached) == board.floor


@settings(max_examples=60, deadline=None, derandomize=True)
@given(open_boards | levels_of_blocks(), st.integers(0, 999))
def test_any_drive_along_the_streets_fills_the_board(board, seed):
    game, dice = SnakeGame(), random.Random(seed)
    game.by_player = True  # so that dawdling does not starve it
    deal(board, game)
    if not native(street_moves, board, game)():  # it can start against the flow, beside a rock
        assert not lies_along_streets(game)
        native(advance, board, game)(RIGHT)
    while game.ending == PLAYING:
        native(advance, board, game)(dice.choice(moves_in(native(street_moves, board, game)())))
    assert game.ending == WON


@pytest.mark.parametrize(("food", "moves"), [((3, 3), [DOWN]), ((0, 0), [DOWN, LEFT])])
def test_food_in_a_twin_is_left_alone_while_the_tail_is_in_the_corner(food, moves):
    board = make_board((5, 5))
    game = snake(board, (4, 4), [LEFT, LEFT, UP, UP, RIGHT, RIGHT, DOWN], food)
    assert moves_in(native(street_moves, board, game)()) == moves


def test_a_stray_step_counts_until_the_tail_has_passed_it():
    board = make_board((8, 8))
    game = snake(board, (0, 1), [DOWN, RIGHT], food=(7, 7))
    assert not lies_along_streets(game)
    slither(board, game, RIGHT)
    assert lies_along_streets(game)


def test_a_border_of_rock_does_not_matter_but_a_stray_rock_does():
    rows = ["########", *["#......#"] * 4, "########"]
    assert level_board(rows).streets.any()
    rows[1] = "#.#....#"
    assert not level_board(rows).streets.any()
