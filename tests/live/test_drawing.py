import contextlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.errors import SnakeError
from snakeai.live.drawing import BLOCK, CAVE, LEVEL, Drawing, kind_of
from snakeai.maze.cave_file import read_cave
from snakeai.snake.levels import make_board
from snakeai.storage.maps import shipped_maps
from tests.support import SAVED_AS, written


def stroke(drawing, tool, *points):
    for point in points:
        drawing.paint(point, tool)
    drawing.lift_brush()
    return drawing


def test_a_stroke_is_a_line_one_step_to_undo_and_rubs_out_what_it_begins_on():
    drawing = stroke(Drawing(CAVE, ("....T", "S....")), "#", (0, 0), (3, 0))
    assert drawing.rows == ("####T", "S....")
    assert stroke(drawing, "#", (1, 0), (2, 0)).rows == ("#..#T", "S....")
    assert stroke(drawing, "S", (1, 1), (0, 0), (3, 1)).rows == ("#..#T", "...S.")
    for _ in range(3):
        drawing.undo()
    assert drawing.rows == ("....T", "S....")
    drawing.redo()
    assert drawing.rows == ("####T", "S....")


@pytest.mark.parametrize(
    ("rows", "words", "works", "faults"),
    [
        ("S.B #.T", "treasure is 3 moves away", True, set()),
        ("ST", "treasure is 1 move away", True, set()),
        ("T.S#T", "cannot be reached", False, {(4, 0)}),
        ("SBT", "cannot be reached", False, {(2, 0)}),
        ("STS", "more than one start", False, {(0, 0), (2, 0)}),
        ("..T", "no start", False, set()),
        ("S..", "no treasure", False, set()),
    ],
)
def test_what_is_said_of_a_cave(rows, words, works, faults):
    verdict = Drawing(CAVE, tuple(rows.split())).verdict
    assert words in verdict.text and (verdict.works, set(verdict.faults)) == (works, faults)


def faults(verdict):
    return {(x, y) for x, y in verdict.faults}


def test_the_rocks_that_leave_no_streets_are_marked():
    level = stroke(Drawing(LEVEL, LEVEL.blank), BLOCK, (3, 3), (3, 6))
    assert "has its streets" in level.verdict.text and "".join(level.rows).count("#") == 12
    verdict = stroke(level, "#", (10, 1), (11, 1)).verdict
    assert "no streets" in verdict.text and faults(verdict) == {(10, 1), (11, 1)}
    level.undo()
    verdict = stroke(level, BLOCK, (2, 0), (2, 2), (0, 2)).verdict
    assert "will be rock" in verdict.text and faults(verdict) == {(0, 0), (0, 1), (1, 0), (1, 1)}
    assert not Drawing(LEVEL, ("####",) * 4).verdict.works


@given(st.sampled_from([CAVE, LEVEL]), st.data())
def test_any_drawing_is_saved_as_it_is_and_opens_just_when_it_is_said_to_work(kind, data):
    drawing = Drawing(kind, tuple(row[-5:] for row in kind.blank[:5]))
    first, points = drawing.rows, st.tuples(st.integers(-1, 6), st.integers(-1, 6))
    strokes = st.tuples(st.sampled_from(kind.tools), points, points)
    for tool, start, end in data.draw(st.lists(strokes, max_size=5)):
        stroke(drawing, tool, start, end).resize(*data.draw(st.tuples(*[st.integers(-1, 1)] * 2)))
    drawing.keep(at_any_rate=True)
    name, opened = str(drawing.file.path), None
    assert Drawing.of(kind, name).rows == drawing.rows
    with contextlib.suppress(SnakeError):
        opened = read_cave(name) if kind is CAVE else make_board(level=name)
    assert drawing.verdict.works == (opened is not None)
    if kind is LEVEL and opened:
        assert ("no streets" in drawing.verdict.text) == (not opened.streets.any())
    for _ in range(10):
        drawing.undo()
    assert drawing.rows == first


@pytest.mark.parametrize("save", SAVED_AS.values())
def test_a_plain_file_is_changed_in_place_once_a_copy_is_put_by(save, data_folder):
    path = written("mine.txt", original := save("S..\n..T\n"))
    drawing = Drawing.of(CAVE, "mine.txt")
    drawing.keep()
    assert path.read_bytes() == original
    for x in (1, 2):
        stroke(drawing, "B", (x, 0)).keep()
    assert path.read_text() == "#####\n#SBB#\n#..T#\n#####\n"
    [copy] = (data_folder / "before drawing").iterdir()
    assert copy.read_bytes() == original and str(copy) in drawing.file.whereabouts
    assert next(iter(CAVE.maps())) == str(path.absolute())


@pytest.mark.parametrize(
    ("text", "legend"),
    [("My cave\nS..\n..T", None), ("0,0,0\n0,0,1", None), ("S.T\n..G", "T=beast")],
)
def test_a_file_that_would_lose_something_is_left_alone(text, legend, data_folder):
    path = written("mine.txt", text)
    drawing = stroke(Drawing.of(kind_of("mine.txt", legend), "mine.txt", legend), "#", (1, 0))
    drawing.keep()
    assert path.read_text() == text and "mine.txt stays as it is" in drawing.file.whereabouts
    assert read_cave(data_folder / "caves/mine-1.txt") == read_cave("mine-1") == drawing.cave


def test_a_shipped_map_and_a_file_that_changed_meanwhile_are_left_alone(data_folder):
    shipped = shipped_maps("levels")["cross"].read_bytes()
    level = stroke(Drawing.of(LEVEL, "cross"), "#", (0, 0))
    level.keep()
    assert shipped_maps("levels")["cross"].read_bytes() == shipped
    theirs = written(data_folder / "levels/cross-1.txt", "an edit")
    stroke(level, "#", (1, 0)).keep()
    assert theirs.read_text() == "an edit" and level.file.path.name == "cross-2.txt"


def test_a_drawing_outlives_its_folder_and_a_home_that_cannot_be_written(monkeypatch, tmp_path):
    written("data", "a file where the folder should be")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    drawing = Drawing(CAVE, CAVE.blank, Path("gone/mine.txt"))
    drawing.keep()
    assert read_cave("mine-1.txt") == drawing.cave and "cannot write" in drawing.file.whereabouts


def test_a_map_too_large_to_play_is_not_opened():
    with pytest.raises(SnakeError, match="51x1, and a side must be from 1 to 50"):
        Drawing.of(CAVE, str(written("wide.txt", "ST" + "." * 49)))
