import numpy as np
import pygame
import pytest

from snakeai.language import set_language
from snakeai.live.drawing import CAVE, LEVEL, Drawing
from snakeai.maze.cave_file import read_cave
from snakeai.maze.paths import best_path
from snakeai.snake.board import rocks_of
from snakeai.ui.home.navigation import Navigation
from tests.support import written
from tests.ui.driver import contest_setup, home, misplaced


def editor(app, *tiles):
    window, _ = home(app)
    for text in ("Draw a cave or a level", *tiles):
        window.click_on(text)
    return window


def drag(window, start, end):
    canvas, (width, _height) = window.app.canvas, window.screen.drawing.size
    [paper] = [control.area for control in canvas.controls if control.follows_drag]
    first, last = (
        canvas.point(paper.topleft + (np.array(at) + 0.5) * paper.width / width)
        for at in (start, end)
    )
    window.send(pygame.MOUSEBUTTONDOWN, pos=first, button=1)
    window.send(pygame.MOUSEMOTION, pos=last)
    window.send(pygame.MOUSEBUTTONUP, pos=last, button=1)


def test_a_cave_is_drawn_with_the_mouse_tried_and_kept(app, data_folder):
    window = editor(app, "New cave")
    drag(window, (3, 0), (3, 9))
    assert "The marked treasure cannot be reached. Open a way to it." in app.canvas.texts
    window.click_on("Try it  (Enter)")
    window.click_on("Beast")
    drag(window, (0, 0), (0, 0))
    window.click_on("Floor")
    drag(window, (3, 2), (3, 2))
    assert "It works. The treasure is 10 moves away." in app.canvas.texts
    window.click_on("Try it  (Enter)")
    cave = window.screen.live.run.cave
    assert cave.rows[1:4] == ("#B..#..T#", "#...#...#", "#.......#")
    window.press("escape", "escape")
    assert read_cave(data_folder / "caves/cave-1.txt") == cave and "cave-1" in app.canvas.texts


def test_a_level_is_drawn_with_the_keys_tried_and_chosen(app):
    window = editor(app, "New level")
    window.press("2", "space", "right", "right")
    window.send(pygame.KEYUP, key=pygame.K_SPACE)
    window.press("down")
    window.send(pygame.KEYDOWN, key=pygame.K_LEFT, scancode=0, mod=pygame.KMOD_SHIFT)
    assert "15×16" in app.canvas.texts
    window.send(pygame.KEYDOWN, key=pygame.K_z, scancode=0, mod=pygame.KMOD_CTRL)
    window.press("z", "y", "return")
    board = window.screen.game.board
    assert (board.width, rocks_of(board)) == (16, [(0, 0), (1, 0), (2, 0)])
    window.press("escape", "escape", "escape")
    for text in ("Board: 16×16 · Walls · Normal", "level-1", "Done", "Play"):
        window.click_on(text)
    assert rocks_of(window.screen.game.board) == rocks_of(board)


def test_looking_at_a_map_saves_nothing(app, data_folder):
    editor(app, "Fork").press("space", "z", "return", "escape", "escape")
    assert not data_folder.exists()


def test_the_marks_recover_from_a_wall_across_their_path(app):
    window, _ = home(app)
    window.click_on("Treasure maze")
    window.screen.live.run.marks.adjust(method="dyna-q")
    window.press("l")
    window.click_on("Dyna maze")
    live = window.screen.live
    assert live.run.cave == read_cave("dyna") and len(app.screens) == 2
    assert live.run.marks.settings.method == "dyna-q"
    live.run.waits = True
    live.run.hurry(20_000)
    marks = live.values.copy()
    window.press("x")
    drawing = window.screen.drawing
    wall = next(point for point in drawing.old_path if point[0] == 2)
    drag(window, wall, wall)
    window.press("return")
    assert live.run.cave == drawing.cave and best_path(live.run.cave, live.values) is None
    assert np.array_equal(live.values[live.run.cave.start], marks[live.run.cave.start])
    assert "change cave" in app.canvas.texts
    window.press("tab")
    assert live.autopilot and not live.is_paused
    live.run.hurry(50_000)
    assert best_path(live.run.cave, live.values)


def test_a_contest_takes_any_cave_that_works_and_hides_the_editor(app, data_folder):
    (data_folder / "caves").mkdir(parents=True)
    written(data_folder / "caves/half.txt", "S..")
    window = contest_setup(app)
    for text in ("Cave: Random", "half"):
        window.click_on(text)
    assert "no treasure" in app.canvas.texts[-1]
    for text in ("Ledge", "Start the contest"):
        window.click_on(text)
    window.press("x", "l")
    assert window.screen.live.run.cave == read_cave("ledge")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_editor_and_the_pickers_fit(app, data_folder, language):
    set_language(language)
    (data_folder / "levels").mkdir(parents=True)
    for number in range(12):
        written(data_folder / f"levels/a level with a long name {number}.txt", "....\n" * 4)
    window, navigation = home(app)
    uneven = Drawing(LEVEL, ("#" + "." * 127, *["." * 128] * 5))
    for screen in (Navigation.drawings, Navigation.board, Drawing(CAVE, CAVE.blank), uneven):
        navigation.open(screen)
        for size in [(800, 600), (1280, 720)]:
            window.resize(size)
            assert misplaced(app.canvas.writings, app.canvas.area) == []
