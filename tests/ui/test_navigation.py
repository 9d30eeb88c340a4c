import gc
import sys
import time
import weakref

import pygame
import pytest

from snakeai.errors import SnakeError
from snakeai.folders import data_folder
from snakeai.ui.app import App
from snakeai.ui.screen import Screen
from tests.ui.driver import Driver, home


class Page(Screen):
    def __init__(self, warning="", disk_is_full=False):
        self.warning, self.disk_is_full, self.saves = warning, disk_is_full, 0

    def bindings(self):
        return []

    def draw(self, canvas):
        pass

    def keep(self):
        if self.disk_is_full:
            raise SnakeError("the disk is full")
        self.saves += 1

    def warning_on_leaving(self):
        return self.warning


def test_escape_saves_and_goes_back_and_at_last_quits(app):
    first, second, third = Page(), Page(), Page()
    window = Driver(app, first)
    app.open(second)
    app.replace(third)
    window.press("escape")
    assert (app.screens, second.saves, third.saves, app.stop.is_set()) == ([first], 1, 1, False)
    window.press("escape")
    assert app.stop.is_set()


def test_escape_asks_first_when_something_is_at_stake(app):
    window, game = Driver(app, Page()), Page("Esc again leaves")
    app.open(game)
    window.press("escape")
    assert app.screen is game and "Esc again leaves" in app.canvas.texts
    window.press("escape")
    assert len(app.screens) == 1 and not any("again" in text for text in app.canvas.texts)


def test_a_failed_save_is_told_and_tried_again_when_the_window_closes(app):
    window, game = Driver(app, Page()), Page(disk_is_full=True)
    app.open(game)
    window.press("escape")
    assert "Sorry: the disk is full" in app.canvas.texts
    with pytest.raises(SnakeError, match="disk is full"):
        app.keep()
    game.disk_is_full = False
    app.stop.set()
    app.run(Page())
    assert game.saves == 1


def test_a_screen_can_take_keys_before_the_app_does(app):
    field = Page()
    field.take_event = lambda event: event.type == pygame.KEYDOWN
    Driver(app, field).press("h", "escape")
    assert not app.shows_help and not app.stop.is_set()


def test_a_screen_that_was_left_gives_its_memory_back(app):
    window = Driver(app, Page())
    app.open(Page())
    left = weakref.ref(app.screen)
    app.screen.itself = app.screen  # as most screens have, by way of their parts
    gc.collect()
    window.press("escape")
    gc.collect()
    assert left() is None


@pytest.mark.parametrize("key", ["delete", "escape"])
@pytest.mark.parametrize("choice", ["Watch it learn", "Treasure maze"])
def test_a_table_that_is_forgotten_or_left_is_not_held_on_to(app, choice, key):
    window, tables = home(app)[0], []
    for _ in range(4):
        if len(app.screens) == 1:
            window.click_on(choice)
        window.press("n")
        run = window.screen.live.run
        while run.is_compiling:
            time.sleep(0.01)
        tables.append(weakref.ref(run.agent.table))
        window.press(key, "n")
    gc.collect()
    assert [table() for table in tables[1:3]] == [None, None]
    assert len([*(data_folder() / "tables").glob("*.json")]) == 4


def test_a_screen_that_becomes_still_is_drawn_once_more_and_then_rests(app, monkeypatch):
    class Search(Page):
        looks = draws = 0

        def is_still(self):
            self.looks += 1
            return self.looks > 2

        def is_finished(self):
            return self.looks == 8

        def draw(self, canvas):
            self.draws += 1

    monkeypatch.setattr(pygame.event, "get", list)
    app.run(search := Search())
    assert search.draws == 1 + 2 + 1  # as it opens, while it is busy, and as it ended up


def test_a_closed_window_leaves_python_as_it_found_it():
    usual_turn = sys.getswitchinterval()
    with App():
        assert gc.get_freeze_count() and sys.getswitchinterval() < usual_turn
    assert (gc.get_freeze_count(), sys.getswitchinterval()) == (0, pytest.approx(usual_turn))
