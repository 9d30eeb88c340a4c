"""The parity table's course, in the window."""

import dataclasses
import json
from pathlib import Path

import numpy as np
import pytest

from snakeai.live.watch.paced_course import habits_of
from snakeai.moves import DOWN, LEFT, RIGHT, UP
from snakeai.snake.board import bare_board
from snakeai.snake.learner import Learner
from snakeai.snake.levels import make_board
from snakeai.snake.presets import PARITY
from snakeai.snake.rules import WON
from snakeai.storage.save_target import SaveTarget
from tests import support
from tests.ui.driver import compiled, snake, watching


def lanes_in(habits, side):
    """Each row's and each column's way, where all its arrows are strong and agree."""
    grid = habits.reshape(side, side, 4)
    rows = [
        [m for m, part in [(LEFT, row[1:]), (RIGHT, row[:-1])] if min(part[:, m]) > 0.5]
        for row in grid
    ]
    columns = [
        [m for m, part in [(UP, column[1:]), (DOWN, column[:-1])] if min(part[:, m]) > 0.5]
        for column in grid.swapaxes(0, 1)
    ]
    return rows, columns


def are_lanes(habits, side):
    rows, columns = lanes_in(habits, side)
    half = side // 2
    return rows in ([[LEFT], [RIGHT]] * half, [[RIGHT], [LEFT]] * half) and columns in (
        [[UP], [DOWN]] * half,
        [[DOWN], [UP]] * half,
    )


def test_noise_settles_into_lanes_in_the_trainers_table_whatever_the_viewer_does(app, snakeai):
    window, live = snake(
        app, "parity", make_board((6, 6)), save_target=SaveTarget(Path("window.json"))
    )
    compiled(live)
    course, said = live.course, set()
    window.wait(1)
    assert course.habits.max() > 0.3 and not are_lanes(course.habits, 8)
    window.press("space", "n", "n", "b", "k", "space", "up")
    window.wait(0.5)
    window.press("up", "n", "n", "l", "tab", "n", "l", "space", "1", "-", "n", "3", "-", "space")
    while live.course:
        window.wait(0.25)
        said |= set(app.canvas.texts)
    assert {"Practising on 8x8", "Sitting exam 1", "Passed!"} <= said
    assert "Exam 1 failed: it died in game 1, with a score of 47." in said
    assert "Exam 4: 500 of 500 games won." in said
    assert are_lanes(course.habits, 8)

    assert not live.clock.speed_is_chosen
    while not live.is_over:
        window.wait(1)
    assert live.shown.scene.ending == WON
    assert {"AUTOPILOT · NOT LEARNING", "100%"} <= set(app.canvas.texts)
    assert any(text.startswith("Score in practice: ") for text in app.canvas.texts)
    window.screen.keep()
    assert snakeai("train", "--senses", "parity", "--seed", 1, "--save", "train.json").status == 0
    assert Path("window.json").read_text() == Path("train.json").read_text()


def test_ticks_count_the_moves_of_practice(snakeai):
    same = ["--senses", "parity", "--seed", 2]
    assert snakeai("start", *same, "--ticks", 9000, "--save", "a.json").status == 0
    assert snakeai("train", *same, "--steps", 9000, "--save", "b.json").status == 0
    assert json.loads(Path("a.json").read_text())["progress"]["moves"] == 9000
    assert Path("a.json").read_text() == Path("b.json").read_text()


def test_it_says_when_it_starts_afresh_and_when_it_gives_up(app):
    course = dataclasses.replace(
        PARITY.course, first_exam=3000, between_exams=3000, last_exam=6000, tries=2
    )
    preset = dataclasses.replace(PARITY, training=course)
    window, live = watching(app, Learner(preset), learning=True)
    compiled(live)
    said = {}
    while course := live.course:
        window.wait(0.05)
        said |= dict.fromkeys(app.canvas.texts, (live.learner.table.moves, course.pace))
    assert said["Starting afresh"] == (0, 3_000_000)
    assert {"try 2", "Out of time"} <= set(said) and "Passed!" not in said
    assert not live.open_table.learning


def test_it_says_that_it_is_compiling_and_waits(app, monkeypatch):
    monkeypatch.setattr("snakeai.learning.run.Run.is_compiling", True)
    window, live = snake(app, "parity")
    window.waits_for_compiler = False
    window.wait(1)
    assert "Compiling…" in app.canvas.texts and live.learner.table.moves == 0
    assert live.shown.scene.moves > 0  # the slow snake needs no compiler
    assert not any("arrows" in text for text in app.canvas.texts)  # there are none yet


def test_pausing_stops_the_course_turbo_hurries_it_and_forgetting_starts_another(app):
    window, live = snake(app, "parity")
    compiled(live)
    window.wait(0.1)
    table, course = live.learner.table, live.course
    window.press("space")
    moves = table.moves
    window.wait(1)
    assert table.moves == moves > 0
    window.press("t")  # which lets no time pass
    assert table.moves > moves
    window.press("t", "delete")
    assert live.course is not course and live.learner.table.moves == 0


def test_a_table_that_is_older_than_a_try_learns_on_and_is_never_emptied(app):
    learner = support.empty("parity")
    learner.table.moves = 40_000_000
    window, live = watching(app, learner, learning=True)
    window.press("n")
    assert live.course is None and learner.table.moves == 40_000_001


def test_habits_come_from_the_tables_values_alone():
    learner, board = support.shipped("parity"), bare_board(12, 12)
    assert are_lanes(habits_of(learner, board), 12)
    learner.table.values[:2048] = np.random.default_rng(1).random((2048, 4))
    assert not are_lanes(habits_of(learner, board), 12)
    assert not habits_of(support.empty("parity"), board).any()


@pytest.mark.parametrize(
    ("size", "level", "warnings"),
    [
        ((8, 7), None, ["It will not fill this board"]),
        (None, "rooms", ["Do not count on it to fill this board"]),
        ((8, 6), None, []),
    ],
)
def test_it_says_which_boards_it_will_not_fill(app, size, level, warnings):
    window, _ = snake(app, "parity", make_board(size, level=level), shipped=True)
    window.press("x")
    assert [text.split(":")[0] for text in app.canvas.texts if "fill this" in text] == warnings
