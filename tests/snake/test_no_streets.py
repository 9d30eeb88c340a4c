import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.snake.levels import level_board, open_board
from snakeai.snake.streets import why_no_streets


def level(rocks, width=12, height=8):
    return level_board(
        ["".join(".#"[(x, y) in rocks] for x in range(width)) for y in range(height)]
    )


def block(left, top):
    return {(left + x, top + y) for x in (0, 1) for y in (0, 1)}


def test_a_block_off_the_grid_is_named_with_the_move_that_mends_it():
    assert why_no_streets(level(block(3, 2))) == (
        "This level has no streets, so it will seldom be filled: the rock at row 3, column 4 is "
        "off the grid of 2x2 blocks. Move it, with the rocks joined to it, one cell left"
    )
    assert why_no_streets(level(block(2, 2))) is why_no_streets(open_board((5, 7))) is None


@pytest.mark.parametrize(
    ("rocks", "cure"),
    [
        (block(3, 3), "row 4, column 4 .* one cell up and left"),
        ({(5, 2)}, "row 3, column 6 .* Make rows 3-4 of columns 5-6 all rock or all floor"),
        ({(1, 0), (0, 1)}, "row 2, column 1 "),  # not the corner, which was drawn as floor
        ({(x, y) for x in range(12) for y in range(1, 8)}, "at least two cells wide and high"),
    ],
)
def test_other_rocks_get_other_cures(rocks, cure):
    assert re.search(cure, why_no_streets(level(rocks)))


@given(st.integers(0, 10), st.integers(0, 6))
def test_doing_as_told_gives_streets(left, top):
    if advice := why_no_streets(level(block(left, top))):
        way = advice.partition("one cell")[2]
        left += ("right" in way) - ("left" in way)
        top += ("down" in way) - ("up" in way)
    assert level(block(left, top)).streets.any()
