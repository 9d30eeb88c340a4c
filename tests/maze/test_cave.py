import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.errors import SnakeError
from snakeai.gym.maze import MazeEnv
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
        "第一关\n...T\n.#.B\nS...".encode("gbk"),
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
    ],
)
def test_the_other_symbols_say_what_1_means(text, rows):
    assert read_cave(str(written("cave.txt", text))) == cave_from(rows.split())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0,1,0,0\n0,1,0,1\n0,0,0,1\n", "'1' could be rock or treasure.* --legend .1=rock"),
        ("S,1,0\n0,0,1", "'1' could be rock"),
        ("1,1,1\n0,0,2", "'1' could be rock"),
        ("S,0,1\n2,0,G", "beside '2', it is unclear what '1' is"),
        ("0 0 1 0\n1 0 0 0\n0 0 1 0\n1 0 0 2", "'1' could be rock"),
        ("1,0,1\n-1,S,0", "'1' could be rock"),
        ("S . T .\n. . . .\nT . . G", "beside 'G', it is unclear what 'T' is.*T=beast"),
        ("S.F.G", "what 'F' is"),
        ("0,0,G", "no start"),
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


@pytest.mark.parametrize(
    ("text", "legend", "rows"),
    [
        ("S . T .\nT . . G", "T=beast", "S.B. B..T"),
        ("S 0 1\n1 0 2", "1=rock,2=treasure", "S.# #.T"),
        ("1,0,1\n2,0,1", "1=treasure", "T.T #ST"),
        ("XA--oX\nX---EX", "X=rock,A=start,E=treasure,o=beast,-=open", "#S..B# #...T#"),
        ("%%%%%\n%P .%\n%%%%%", "%=rock, P=Start, .=treasure", "##### #S.T# #####"),
        ("#A .B\n#   ", "a=start;B=treasure;space=open", "#S..T #...."),
        ("W C W\nC A E", "W=rock\uff0cC=open\uff0cA=start\uff0cE=treasure", "#.# .ST"),
        ("GSoO", "o=open,O=treasure", "TS.T"),
        ("S,[=\nG,,,", ",=open,[=rock,==beast", "S.#B T..."),
        ("wall path goal\nS path wall", "wall=rock,path=open,goal=treasure", "#.T S.#"),
        ("起路墙\n墙路宝", "起=start,路=open,墙=rock,宝=treasure", "S.# #.T"),
        ("🐭⬜\ufe0f\n⬜🧀", "🐭=start,⬜\ufe0f=open,🧀=treasure", "S. .T"),
        ("S  #\n#  T", "space=open", "S..# #..T"),
        ("S\t\t\n\t#\t\n\t\tT", "space=open", "S.. .#. ..T"),
        ("[[' ', ' ', ' '],\n ['S', 1, ' ']]", "space=open", "... ST."),
        ("['   ', 'S T']", "space=open", "... S.T"),
    ],
)
def test_a_legend_says_what_any_symbols_mean(text, legend, rows):
    assert read_cave(written("cave.txt", text), legend) == cave_from(rows.split())


@pytest.mark.parametrize("rows", [["   ", "S T"], [[" ", " ", " "], ["S", " ", "T"]]])
def test_a_list_keeps_its_blank_rows(rows):
    assert read_cave(rows, "space=open") == cave_from(["...", "S.T"])


@pytest.mark.parametrize(
    ("source", "legend", "cause"),
    [
        ("S,,\n,,\n,,T", "space=open", "line 2 could be a row"),
        ("[[' ', ' '],\n ['S', 'T']]", None, "line 1, column 1 is blank"),
        ("S...T\nWWWW", None, "line 2, column 1: unknown symbol 'W'"),
        (["S.T", "wall"], None, "only 1 of the map's 2 rows"),
    ],
)
def test_no_row_is_lost_in_silence(source, legend, cause):
    with pytest.raises(SnakeError, match=cause):
        read_cave(written("cave.txt", source) if isinstance(source, str) else source, legend)


@pytest.mark.parametrize(
    ("legend", "cause"),
    [
        ("X", "not a legend"),
        ({"X": "rock"}, "not a legend"),
        ("X=wall", "cannot mean 'wall'. Use open, rock"),
        ("X=rock,X=open", "two meanings"),
        ("E=treasure", "beside 'E', it is unclear what 'T' is"),
    ],
)
def test_a_legend_that_settles_nothing_is_refused(legend, cause):
    with pytest.raises(SnakeError, match=cause):
        read_cave(["S.TE"], legend)


@pytest.mark.parametrize(
    "rows", [["SF", "HG"], [["S", "F"], ["H", "G"]], np.asarray(["SF", "HG"], dtype="c")]
)
@pytest.mark.parametrize("name", ["map", "desc"])
def test_gymnasium_takes_rows_as_frozen_lake_does(name, rows):
    assert MazeEnv(**{name: rows}).cave == cave_from(["S.", "BT"])


def test_the_largest_cave_and_all_shipped_ones_open():
    assert cave_from(["S" + "." * 49, *["." * 50] * 48, "." * 49 + "T"]).width == 52
    assert len({read_cave(name) for name in shipped_maps("caves")}) == 5


@given(st.integers(0, 2**63), st.integers(4, 12), st.integers(4, 12))
def test_a_random_cave_is_solvable_and_follows_its_seed(seed, width, height):
    cave = random_cave(seed, (width, height))
    assert cave == cave_from(list(cave.rows)) == random_cave(seed, (width, height))
    assert (cave.width - 2, cave.height - 2, "B" in cave.symbols) == (width, height, True)
