import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.errors import SnakeError
from snakeai.maze.cave import SYMBOLS
from snakeai.storage.maps import parse_map, read_map
from tests.support import SAVED_AS, written

grids = st.integers(1, 6).flatmap(
    lambda width: st.lists(
        st.lists(st.sampled_from(list(SYMBOLS)), min_size=width, max_size=width),
        min_size=1,
        max_size=5,
    )
)


@given(grids, st.sampled_from([",", ";", "\t", " ", ", ", "   "]), st.sampled_from(list(SAVED_AS)))
def test_any_separator_and_any_editor_give_the_same_map(grid, separator, editor):
    text = "\n".join(separator.join(row).lower() for row in grid)
    rows = read_map(written("map.txt", SAVED_AS[editor](text)), SYMBOLS)
    assert rows == ["".join(SYMBOLS[symbol] for symbol in row) for row in grid]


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
        ",,,,\n,0,2,1,\n,0,0,-1,\n,,,,",
    ],
)
def test_arrays_as_programs_and_spreadsheets_write_them(text):
    assert parse_map(text, SYMBOLS, "map") == ["0#T", "00B"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S.\n.x", "line 2, column 2: unknown symbol 'X'"),
        ("S..\n\n.T", "line 3 has 2 cells, but the first row has 3"),
        ("0,,1\n0,,0", "line 1, column 2 is blank"),
        (",0,1\n0,0,", "line 1, column 1 is blank"),
        ("0 0 1; 0 2 0", "unknown symbol '0 0 1'"),
        ("0 10 1", "unknown symbol '10'"),
        ("0 0.5 1", "unknown symbol '0.5'"),
        ("0,(1),0", r"unknown symbol '\(1\)'"),
        ("S. .T", "unknown symbol 'S.'"),
        (",,,", "holds no map"),
    ],
)
def test_a_doubtful_map_is_refused_with_its_place(text, message):
    with pytest.raises(SnakeError, match=message):
        parse_map(text, SYMBOLS, "map")


@given(st.binary(max_size=30) | st.text('#.ST012-,; \t\n[]"', max_size=30).map(str.encode))
def test_any_bytes_give_a_rectangle_or_a_clear_error(data):
    with contextlib.suppress(SnakeError):
        rows = read_map(written("map.txt", data), SYMBOLS)
        assert len(set(map(len, rows))) == 1
        assert set("".join(rows)) <= set(SYMBOLS.values())
