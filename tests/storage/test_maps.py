import contextlib
import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from snakeai.errors import SnakeError
from snakeai.maze.cave_file import SURE, USUAL
from snakeai.storage.map_text import parse_map
from snakeai.storage.maps import read_map
from tests.support import SAVED_AS, written

LEGEND = SURE | USUAL
grids = st.integers(1, 6).flatmap(
    lambda width: st.lists(
        st.lists(st.sampled_from(list(LEGEND)), min_size=width, max_size=width),
        min_size=1,
        max_size=5,
    )
)


def drawn(grid):
    return ["".join(cell or " " for cell in cells) for cells in grid]


@given(
    grids, st.sampled_from([",", ";", "\t", " ", ", ", "   ", ""]), st.sampled_from(list(SAVED_AS))
)
def test_any_separator_and_any_editor_give_the_same_map(grid, separator, editor):
    text = "\n".join(separator.join(row) for row in grid)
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
    assert drawn(rows) == ["#####", "#  T#", "#S# #", "#####"]


@pytest.mark.parametrize(
    "extra",
    [
        "{}\n{}\n\nS start, T treasure, B beast",
        "S = start\nT = treasure\n. = open\n# = rock\n{}\n{}",
        "{}\n{}\nS - start\nB=beast\n# wall",
        "{}  # first row\n{} // 2nd row",
        "{} the top\n{} <- start here",
        "{} % top\n{} -- bottom",
        "2\n4\n{}\n{}",
        "4 2\n{}\n{}",
        "First maze\n2x4\n{}\n{}",
        "第1关\n{}\n{}",
        "\ufffd\ufffd\u04bb\ufffd\n{}\n{}",
    ],
)
@pytest.mark.parametrize("separator", ["", " ", ","])
def test_words_around_the_rows_change_nothing(extra, separator):
    grid = [[*"#..T"], [*"S#.B"]]
    assert parse_map(extra.format(*map(separator.join, grid)), LEGEND, "") == grid


@pytest.mark.parametrize("size", ["12 10", "10\n12", "10,12"])
@pytest.mark.parametrize("row", ["#S        T#", "000000000021", "0 0 0 0 0 0 0 0 0 0 2 1"])
def test_a_size_is_no_row_though_its_digits_are_symbols(size, row):
    rows = f"{row}\n" * 10
    assert parse_map(f"{size}\n{rows}", LEGEND, "") == parse_map(rows, LEGEND, "")


def test_comments_in_a_pasted_list_change_nothing():
    text = "cave = [\n ['S', '#'],  # 0\n ['.', 'G'],  # the way out [sic]\n]"
    assert parse_map(text, LEGEND, "") == [["S", "#"], [".", "G"]]


@given(
    grids, st.text("WXYZ", min_size=6, max_size=6), st.sampled_from(["", " ", ","]), st.booleans()
)
def test_a_line_that_could_be_a_row_is_never_dropped(grid, strangers, separator, is_first):
    rows = [separator.join(cells) for cells in [*grid, strangers[: len(grid[0])]]]
    assume(not re.search(r"(?m)^-?\d\.0*$", "\n".join(rows)))
    with pytest.raises(SnakeError, match="unknown symbol"):
        parse_map("\n".join(rows[::-1] if is_first else rows), LEGEND, "")


@pytest.mark.parametrize("separator", ["", " ", ","])
@pytest.mark.parametrize("width", [3, 5, 7, 12])
@pytest.mark.parametrize("ragged", ["XO.XO.", "WWXW", "xo..x.", "XO", "XXOXXA", "墙路墙路"])
def test_nor_is_one_of_another_length_that_has_no_word_in_it(ragged, width, separator):
    rows = [separator.join(row) for row in ("S" + "." * (width - 2) + "T", ragged)]
    for text in ("\n".join(rows), "\n".join(rows[::-1])):
        with pytest.raises(SnakeError, match="unknown symbol"):
            parse_map(text, LEGEND, "")


@pytest.mark.parametrize("title", ["Maze", "My cave", "Lv 1", "100 rooms", "### Fork", "迷宫"])
@pytest.mark.parametrize("row", ["S.....T", "#S    T#", "S,0,0,0,0,0,0,0,0,T"])
def test_a_title_is_no_row(title, row):
    assert parse_map(f"{title}\n{row}", LEGEND, "") == parse_map(row, LEGEND, "")


def test_a_plain_title_may_be_as_wide_as_the_map():
    assert parse_map("Maze\nS..T", LEGEND, "") == [[*"S..T"]]
    assert drawn(parse_map("My cave\n#S   T#", LEGEND, "")) == ["#S   T#"]


@pytest.mark.parametrize("title", ["Test", "best", "BIG"])
def test_a_title_may_be_made_mostly_of_symbols(title):
    assert parse_map(f"{title}\nS....T\n{title}", LEGEND, "") == [[*"S....T"]]


def test_a_gap_in_the_wall_is_floor_though_an_editor_trimmed_it():
    assert drawn(parse_map("# ##\nS T\n####", LEGEND, "")) == ["# ##", "S T ", "####"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S.\n.x", "line 2, column 2: unknown symbol 'x'"),
        ("S..\n\n.T", "line 3 has 2 cells, but the first row has 3"),
        ("0,,1\n0,,0", "line 1, column 2 is blank"),
        (",0,1\n0,0,", "line 1, column 1 is blank"),
        ("0 0 1; 0 2 0", "'0 0 1' is run together"),
        ("0 10 1", "'10' is run together"),
        ("S,nan,0\n0,0,T", "line 1, column 2: unknown symbol 'nan'"),
        ("S...T\n.....\nWWXWW", "line 3, column 1: unknown symbol 'W'.*W=rock"),
        ("S...T\n.....\nWWXWW  # a wall", "line 3, column 1: unknown symbol 'W'"),
        ("WW WW\n#S T#\n#####", "line 1, column 1: unknown symbol 'W'"),
        ("S...\n...T\n墙墙墙墙", "unknown symbol '墙'"),
        ("S.\ufffd\ufffd.\n...T", "line 1, column 3 is not Unicode text"),
        ("########\n#S  XY #\n#######T", "line 2, column 5: unknown symbol 'X'"),
        ("########\n#S# XY #\n#######T", "line 2, column 5: unknown symbol 'X'"),
        ("########\n#S# pit#\n#######T", "line 2 has 3 cells"),
        ("nan,nan,0,1\n0,0,0,0", "line 1, column 1: unknown symbol 'nan'"),
        ("S..T * 1st row\n.#.B", "line 1, column 1: 'S..T' is run together"),
        ("5 3\nS..\n..T", "line 1, column 1: unknown symbol '5'"),
        ("10\n%%%%\n%AB%\n%%%%", "unknown symbol '%'"),
        ("S..\nsecond row\n..T", "line 2, column 1: unknown symbol 'second'"),
        ("SFFG\nFFEFF", "line 2, column 3: unknown symbol 'E'"),
        ("BBEBBB\n#S  T#\n######", "line 1, column 3: unknown symbol 'E'"),
        (".xo.\nS..T", "line 1, column 2: unknown symbol 'x'"),
        ("S  \n## \n  T", "line 2 has 2 cells"),
        ("## #\n\nS  T", "line 1, column 3 is blank. Fill it in"),
        ("only words", "unknown symbol 'only'"),
        ("0 0.5 1", "unknown symbol '0.5'"),
        ("0,(1),0", r"unknown symbol '\(1\)'"),
        ("S. .T", "'S.' is run together"),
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
        assert set().union(*rows) <= {*LEGEND, ""}
