"""Every screen in Chinese, at a projector's size. English on it is a string that nobody marked."""
# ruff: noqa: RUF001 (Chinese punctuation)

import dataclasses
import re
import shutil
from pathlib import Path

import pygame
import pytest

from snakeai.folders import data_folder
from snakeai.language import set_language
from snakeai.learning.methods import METHODS
from snakeai.learning.settings import WAYS_TO_EXPLORE
from snakeai.maze.contest import Contest
from snakeai.maze.marks import CLASSROOM
from snakeai.snake.learner import Learner
from snakeai.snake.levels import make_board
from snakeai.snake.presets import PARITY, PRESETS
from snakeai.snake.senses.base import CUSTOM
from snakeai.storage.save_target import SaveTarget
from tests.support import PROJECT, written
from tests.translations import without_glyph
from tests.ui.driver import (
    compiled,
    contest_setup,
    home,
    lose,
    maze,
    misplaced,
    play,
    race,
    replay,
    snake,
    watching,
)

KEY_CAPS = ["Esc", "Tab", "Enter", "Del", "WASD"]
OPTION_VALUES = [*PRESETS, *METHODS, *WAYS_TO_EXPLORE, CUSTOM, CLASSROOM, CLASSROOM.upper()]
NAMES = {*KEY_CAPS, *OPTION_VALUES, "AI", "English"}
FILE = re.compile(r"\S*\.json")
WORD = re.compile("[A-Za-z][A-Za-z-]*[A-Za-z]")


@pytest.fixture(autouse=True)
def chinese(data_folder):
    set_language("zh")


def look(window):
    canvas = window.app.canvas
    words = {word for text in canvas.texts for word in WORD.findall(FILE.sub("", text))}
    assert words - NAMES == set(), canvas.texts
    assert without_glyph(canvas.texts) == set()
    on_top = canvas.writings
    if window.app.shows_help:
        on_top = on_top[canvas.texts.index("按键说明") :]
    elif window.app._notice:
        on_top = on_top[-1:]
    assert misplaced(on_top, canvas.area) == []


def tour(window, *steps):
    """Looks after each step: keys to press, or seconds to wait. It ends with the help."""
    window.resize((1024, 768))
    look(window)
    for step in [*steps, "f1"]:
        if isinstance(step, str):
            window.press(*step.split())
        else:
            window.wait(step, frame=0.1)
        look(window)
        if window.app._notice:
            window.app.notify("")
            window.app.draw()
            look(window)
    assert "按键说明" in window.app.canvas.texts
    window.press("f1")


def test_the_home_screen_and_its_lists(app):
    window, _ = home(app)
    tour(window, "m", "m")
    window.click_on("用保存的 Q 表继续")
    tour(window, "escape")
    shutil.copytree(PROJECT / "tests/released", data_folder() / "tables")
    for label in ("用保存的 Q 表继续", "对战"):
        window.click_on(label)
        tour(window)
        window.press("escape")


def test_watching_it_learn(app):
    window, live = snake(app)
    compiled(live)
    tour(window, 1, "space", "n", "b", "v", "v", "i", "o", ".", "e", "e", "l", "l", "k")
    lose(window)
    tour(window, "y", "i", "y")
    tour(window, *["f"] * 6, "space t", 0.3, "t", "p", "p", "delete", "up", 4, "tab")


@pytest.mark.parametrize("senses", PRESETS)
def test_what_each_level_senses(app, senses):
    window, _ = snake(app, senses, shipped=True)
    tour(window, "n n n", "v", "v i", "1")


def test_the_parity_course(app):
    course = dataclasses.replace(
        PARITY.course, first_exam=3000, between_exams=3000, last_exam=6000, tries=2
    )
    preset = dataclasses.replace(PARITY, training=course)
    window, live = watching(app, Learner(preset), learning=True)
    compiled(live)
    window.resize((1024, 768))
    said = set()
    while live.course:
        look(window)
        said |= set(app.canvas.texts)
        window.wait(0.5)
    assert {"正在 8×8 的棋盘上练习", "从头再来", "时间用完了"} <= said


def test_playing(app):
    tour(play(app)[0], "v", "up", 0.2, "space", "space", 4, "y")


def test_racing(app):
    window, game = race(app)
    tour(window, "space", 1, 3, "space", "space", 93)
    assert game.is_over


def test_a_replay(app):
    tour(replay(app)[0], 1, "space", "n")


def test_the_maze(app):
    window, _ = maze(app, relay=True)
    tour(window, "w", "right", "g", "n", "space", "g", "b", "p", "tab", 5, "space", "k")
    tour(window, "v", "c", "r", "right", "r", *["u n n"] * len(METHODS), "delete")


def test_a_contest(app):
    tour(contest_setup(app), "tab")
    window, _ = maze(app, contest=Contest(["红队", "蓝队"], 20))
    tour(window, "space", "w d s a", "space", "escape", "x", "space d s space x", "space", "t")


@pytest.mark.parametrize(
    ("name", "content", "opening"),
    [
        ("a.docx", "?", "a.docx 不属于"),
        ("a.json", "[]", "a.json 不是 Q 表"),
        ("a.json", "{", "a.json 不完整"),
        ("a.txt", "", "a.txt 是空文件"),
        ("a.txt", "S.?\n..T", "地图里有不认识的符号 '?'"),
        ("a.jsonl", "", "a.jsonl 里没有对局"),
    ],
)
def test_a_dropped_file_is_refused_in_chinese(app, name, content, opening):
    window, _ = home(app)
    window.send(pygame.DROPFILE, file=str(written(name, content)))
    assert app.canvas.texts[-1].startswith(f"抱歉，没有成功：{opening}")


def test_a_failed_save_is_told_in_chinese(app):
    Path("gone").mkdir()
    window, _ = snake(app, board=make_board((6, 6)), save_target=SaveTarget(Path("gone/a.json")))
    Path("gone").rmdir()
    window.press("n", "k")
    assert re.match("抱歉，没有成功：无法保存到 .*Q 表没有丢失", app.canvas.texts[-1])
