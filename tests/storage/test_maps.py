import contextlib
import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from snakeai.errors import SnakeError
from snakeai.maze.cave_file import LEGEND
from snakeai.storage.map_text import parse_map
from snakeai.storage.maps import read_map
from tests.support import SAVED_AS, written

grids = st.integers(1, 6).flatmap(
    lambda width: st.lists(
        st.lists(st.sampled_from(list(LEGEND.symbols)), min_size=width, max_size=width),
        min_size=1,
        max_size=5,
    )
)


@given(
    grids, st.sampled_from([",", ";", "\t", " ", ", ", "   ", ""]), st.sampled_from(list(SAVED_AS))
)
def test_any_separator_and_any_editor_give_the_same_map(grid, separator, editor):
    text = "\n".join(separator.join(row).lower() for row in grid)
    assume(separator or not re.search(r"(?m)^-?\d\.0*$", text))  # a line of "1." is one number
    rows = read_map(written("map.txt", SAVED_AS[editor](text)), LEGEND)
    assert rows == grid


@pytest.mark.parametrize(
    "text",
    [
        "[[0, 2, 1], [0, 0, -1]]",
        "[[ 0  2  1]\n [ 0  0 -1]]",
        "[\n [0, 2, 1],\n [0, 0, -1],\n]",
        '"0","2","1"\n"0","0","-1"',
        "\uff10\uff0c\uff12\uff0c\uff11\n0,0,-1",
        "sep=;\n0;2;1\n0;0;-1",
        "0,0;2,0;1,0\n0,0;0,0;-1,0",
        "0.0 2.0 1.0\n0. 0. −1.",
        "0.000e+00 2.000e+00 1.000e+00\n0.000e+00 0.000e+00 -1.000e+00",
        "021\n00-1",
        '["021", "00-1"]',
        "{'2x3': ['021',\n '00-1']}",
        '"0,2,1"\n"0,0,-1"',
        '"0,0","2,0","1,0"\n"0,0","0,0","-1,0"',
        "maze=[[0,2,1],[0,0,-1]]",
        "MAZE = ((0, 2, 1), (0, 0, -1))",
        "int[][] maze = {{0, 2, 1},\n {0, 0, -1}};",
        "import numpy as np\nm = np.array([[0, 2, 1],\n [0, 0, -1]], dtype=int)\nprint(m)",
        "array([[ 0,  2,  1],\n       [ 0,  0, -1]])",
        'cave = """\\\n  021\n  00-1\n"""',
        "```text\n021\n00-1\n```",
        "# Level 1\n\n0,2,1\n0,0,-1\nDrawn on Monday",
        "我的迷宫,,\n0,2,1\n0,0,-1",
        ",,,,\n,0,2,1,\n,0,0,-1,\n,,,,",
    ],
)
def test_arrays_as_programs_and_spreadsheets_write_them(text):
    assert parse_map(text, LEGEND, "map") == [["0", "2", "1"], ["0", "0", "-1"]]


@pytest.mark.parametrize("save", [str.encode, *SAVED_AS.values()])
@pytest.mark.parametrize(
    "text",
    [
        "#####\n#  T#\n#S# #\n#####",
        "My cave\n  #####\n  #  T#\n  #S# #\n  #####",
        'cave = ["#####",\n        "#  T#",\n        "#S# #",\n        "#####"]',
        "#,#,#,#,#\n#,,,T,#\n#,S,#,,#\n#,#,#,#,#",
    ],
)
def test_blanks_are_floor_where_nothing_else_is(text, save):
    rows = read_map(written("map.txt", save(text)), LEGEND)
    assert list(map("".join, rows)) == ["#####", "#..T#", "#S#.#", "#####"]


@pytest.mark.parametrize("title", ["Test", "best", "BIG"])
def test_a_title_may_be_made_mostly_of_symbols(title):
    assert parse_map(f"{title}\nS....T\n{title}", LEGEND, "") == [[*"S....T"]]


def test_a_gap_in_the_wall_is_floor_though_an_editor_trimmed_it():
    assert list(map("".join, parse_map("# ##\nS T\n####", LEGEND, ""))) == ["#.##", "S.T.", "####"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S.\n.x", "line 2, column 2: unknown symbol 'X'"),
        ("S..\n\n.T", "line 3 has 2 cells, but the first row has 3"),
        ("0,,1\n0,,0", "line 1, column 2 is blank"),
        (",0,1\n0,0,", "line 1, column 1 is blank"),
        ("0 0 1; 0 2 0", "unknown symbol '0 0 1'"),
        ("0 10 1", "'10' is run together, but other cells are set apart"),
        ("S,nan,0\n0,0,T", "line 1, column 2: unknown symbol 'NAN'"),
        ("S..\n..T the goal", "line 2, column 1: '..T' is run together"),
        ("S..\nsecond row\n..T", "line 2, column 1: unknown symbol 'SECOND'"),
        ("SFFG\nFFEFF", "line 2, column 3: unknown symbol 'E'"),
        ("BBEBBB\n#S  T#\n######", "line 1, column 3: unknown symbol 'E'"),
        (".xo.\nS..T", "line 1, column 2: unknown symbol 'X'"),
        ("S  \n## \n  T", "line 2 has 2 cells"),
        ("## #\n\nS  T", "line 1, column 3 is blank. Fill in every cell, with '.' for floor"),
        ("only words", "holds no map. The symbols are '#' '.'"),
        ("0 0.5 1", "unknown symbol '0.5'"),
        ("0,(1),0", r"unknown symbol '\(1\)'"),
        ("S. .T", "'S.' is run together.* write all floor as '.'"),
        (",,,", "holds no map"),
        pytest.param("S\n" * 501, "far too big", id="tall"),
        pytest.param("#" * 5001, "far too big", id="wide"),
    ],
)
def test_a_doubtful_map_is_refused_with_its_place(text, message):
    with pytest.raises(SnakeError, match=message):
        parse_map(text, LEGEND, "map")


@given(st.binary(max_size=30) | st.text('#.STxy012-,; \t\n[]()="', max_size=30).map(str.encode))
def test_any_bytes_give_a_rectangle_or_a_clear_error(data):
    with contextlib.suppress(SnakeError):
        rows = read_map(written("map.txt", data), LEGEND)
        assert len(set(map(len, rows))) == 1
        assert set().union(*rows) <= set(LEGEND.symbols)
