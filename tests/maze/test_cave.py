import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.errors import SnakeError
from snakeai.maze.cave import cave_from
from snakeai.maze.cave_file import read_cave
from snakeai.maze.random_cave import random_cave
from snakeai.storage.maps import shipped_maps
from tests.support import written


@pytest.mark.parametrize(
    "text",
    [
        "...T\n.#.B\nS...",
        "fffg\nf#fh\nsfff",
        "0,0,0,G\n0,1,0,B\nS,0,0,0",
        "0001\n020-1\n0000",
        "######\n#   T#\n# # B#\n#S   #\n######\n",
        "0,0,0,1\n0,2,0,-1\n0,0,0,0",
        "2 2 2 2 2 2\n2 0 0 0 1 2\n2 0 2 0 -1 2\n2 0 0 0 0 2\n2 2 2 2 2 2",
    ],
)
def test_every_way_to_write_the_classroom_cave(text):
    cave = read_cave(str(written("cave.txt", text)))
    assert cave.rows == ("######", "#...T#", "#.#.B#", "#S...#", "######")
    assert cave == read_cave("classroom")
    assert (cave.names[cave.start], cave.names[cave.symbols.index("T")]) == ("1,1", "3,4")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("S,0,0\n1,1,0\nG,0,0\n", "S.. ##. T.."),
        ("0001\n0200\n0000\n", "...T .#.. S..."),
        ('["SFF", "FHF", "FFG"]\n', "S.. .B. ..T"),
        ("maze=[[2,2,2,2,2],[2,0,0,1,2],[2,0,2,-1,2],[2,2,2,2,2]]\n", "..T S#B"),
        ("My cave\n######\n#...T#\n#S...#\n######\n", "...T S..."),
        ("0,0,1", "S.T"),
        ("1,0,1\n2,0,1", "T.T #ST"),
        ("1,0,1\n-1,S,0", "T.T BS."),
    ],
)
def test_the_other_symbols_say_what_1_means(text, rows):
    assert read_cave(str(written("cave.txt", text))) == cave_from(rows.split())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0,1,0,0\n0,1,0,1\n0,0,0,1\n", "unclear whether 1 is a wall .* the goal with G"),
        ("S,1,0\n0,0,1", "unclear whether 1 is a wall"),
        ("1,1,1\n0,0,2", "unclear whether 1 is a wall"),
        ("S,0,1\n2,0,G", "unclear .* write # for a wall and T for a treasure"),
        ("S..", "no treasure"),
        ("..T", "no start"),
        ("S.T\n..S", "row 1, column 1 and row 2, column 3"),
        ("#####\n#S#T#\n#####", "treasure at row 2, column 4 cannot be reached"),
        ("SBT", "row 1, column 3 cannot be reached"),
        ("ST" + "." * 49, "51x1 rooms"),
        ("#", "no treasure"),
    ],
)
def test_a_map_that_is_no_cave_is_refused(text, cause):
    with pytest.raises(SnakeError, match=cause):
        read_cave(str(written("cave.txt", text)))


def test_the_largest_cave_and_all_shipped_ones_open():
    assert cave_from(["S" + "." * 49, *["." * 50] * 48, "." * 49 + "T"]).width == 52
    assert len({read_cave(name) for name in shipped_maps("caves")}) == 5


@given(st.integers(0, 2**63), st.integers(4, 12), st.integers(4, 12))
def test_a_random_cave_is_solvable_and_follows_its_seed(seed, width, height):
    cave = random_cave(seed, (width, height))
    assert cave == cave_from(list(cave.rows)) == random_cave(seed, (width, height))
    assert (cave.width - 2, cave.height - 2, "B" in cave.symbols) == (width, height, True)
