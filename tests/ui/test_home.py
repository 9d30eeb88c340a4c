import json
import os
import shutil
from collections import Counter
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snakeai.language import current_language
from snakeai.live.home import Home
from snakeai.storage.remembered import Choices, read_choices
from snakeai.ui.home.navigation import Navigation
from snakeai.ui.home.screen import ENTRIES, ROWS, HomeScreen
from snakeai.ui.keys import Push
from tests.support import PROJECT, any_json, written
from tests.ui.driver import home

RELEASED = PROJECT / "tests/released"


def choose(window, *labels):
    window.click_on(next(text for text in window.app.canvas.texts if text.startswith("Board:")))
    for label in (*labels, "Done"):
        window.click_on(label)


@pytest.mark.parametrize(
    ("card", "senses", "learning"),
    [
        ("Watch it learn", "classic", True),
        ("Watch it invent the streets", "parity", True),
        ("Watch the champion", "foresight", False),
    ],
)
def test_the_cards_for_watching(app, card, senses, learning):
    window, _ = home(app)
    window.click_on(card)
    open_table = window.screen.live.open_table
    assert (open_table.learner.label, open_table.learning) == (senses, learning)
    assert (open_table.learner.table.moves == 0) == learning
    window.press("escape")
    assert card in app.canvas.texts


def test_choices_are_used_and_remembered(app):
    window, _ = home(app)
    choose(window, "24×24", "Wrap round", "Fast")
    assert "Board: 24×24 · Wrap round · Fast" in app.canvas.texts
    window, _ = home(app)
    window.click_on("Play")
    game = window.screen.game
    assert (game.board.width, game.board.wrap, game.clock.speed) == (24, True, 12)
    window.press("escape")
    choose(window, "Cross")
    assert Home().setup().board().rock.any()
    choose(window, "10×10")
    assert Home().setup().board().floor == 100
    window.click_on("中文")
    assert current_language() == read_choices().language == "zh"


@pytest.mark.parametrize("screen", [HomeScreen, Navigation.board, Navigation.drawings])
def test_the_arrows_reach_everything(app, screen):
    window, navigation = home(app)
    navigation.open(screen)
    app.draw()
    menu = window.screen
    reached = [menu.focus]
    for item in reached:
        for move in range(4):
            menu.focus = item
            menu.steer(Push(move, "arrows"))
            reached += [menu.focus] * (menu.focus not in reached)
    assert len(reached) == len(menu._items) >= 10


def test_the_mouse_takes_the_focus_only_by_moving(app):
    window, _ = home(app)
    places = {text: app.canvas.point(area.center) for text, area in app.canvas.writings}
    window.send(pygame.MOUSEMOTION, pos=places["Play"])
    window.press("return")
    window.send(pygame.MOUSEMOTION, pos=places["Race"])
    window.press("escape", "return")
    assert window.screen.game.board.width == 16


@settings(max_examples=30)
@given(
    st.binary(max_size=20)
    | st.dictionaries(st.sampled_from(Choices.__struct_fields__), any_json).map(json.dumps)
    | st.sampled_from(["gone.txt", "x" * 999, "\0", "."]).map(lambda x: json.dumps({"level": x}))
)
def test_no_settings_file_stops_a_game(data_folder, content):
    data_folder.mkdir(parents=True, exist_ok=True)
    written(data_folder / "choices.json", content)
    assert not Home().play().is_over


def test_choices_hold_for_the_day_where_nothing_can_be_written(app):
    written("data", "a file where the folder should be")
    window, _ = home(app)
    choose(window, "10×10")
    window.click_on("Go on with a saved table")
    assert "Nothing is saved yet" in app.canvas.texts
    window.press("escape")
    window.click_on("Play")
    assert window.screen.game.board.width == 10


@pytest.mark.parametrize(
    ("card", "listed"),
    [("Watch it learn", "Snake with classic senses"), ("Treasure maze", "Maze marks")],
)
def test_learning_is_saved_on_leaving_and_goes_on_in_the_same_file(app, data_folder, card, listed):
    window, _ = home(app)
    window.click_on(card)
    window.press("n", "n", "escape")
    window.click_on("Go on with a saved table")
    window.click_on(listed)
    window.press("n", "escape")
    [file] = (data_folder / "tables").glob("*.json")
    assert json.loads(file.read_text())["progress"]["moves"] == 3


@pytest.mark.parametrize(
    ("file", "screen"),
    [
        (RELEASED / "danger.json", "SnakeScreen"),
        (RELEASED / "marks-fork.json", "MazeScreen"),
        (RELEASED / "games.jsonl", "ReplayScreen"),
        (PROJECT / "assets/caves/fork.txt", "MazeScreen"),
        (PROJECT / "assets/levels/cross.txt", "PlayScreen"),
    ],
)
def test_a_dropped_file_opens_and_is_left_as_it_was(app, file, screen):
    window, _ = home(app)
    copy = Path(shutil.copy(file, ".")).absolute()
    window.send(pygame.DROPFILE, file=str(copy))
    assert type(window.screen).__name__ == screen
    window.press("n", "escape")
    assert len(app.screens) == 1 and copy.read_bytes() == file.read_bytes()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("bot.py", "raise SystemExit", "is none of these: a folder or zip of entries, a table"),
        ("half.json", '{"format": 1', "cut short"),
        ("marks.json", '{"format": 1, "senses": "maze", "table": {}}', "its cave"),
        ("games.jsonl", "{}", "game 1"),
        ("letter.txt", "Dear all", "letter.txt"),
        ("rock.txt", "####\n" * 4, "nowhere to start"),
    ],
)
def test_a_dropped_file_that_cannot_open_is_told_of(app, name, content, cause):
    window, navigation = home(app)
    window.send(pygame.DROPFILE, file=str(written(name, content)))
    assert len(app.screens) == 1 and cause in app.canvas.texts[-1]
    assert navigation.home.choices == Choices()


def test_taking_over_is_at_the_chosen_speed_and_is_not_left_by_one_slip(app):
    window, _ = home(app)
    choose(window, "Slow", "Wrap round")
    window.click_on("Watch it learn")
    live = window.screen.live
    for _ in range(2):
        window.press("up")
        window.wait(0.6)
    window.press("escape")
    assert (live.clock.speed, live.scorekeeper.player) == (6, "player at 6")
    assert "Press Esc again to end this game" in app.canvas.texts


def test_the_list_of_saved_tables_pages_and_survives_damaged_files(app, data_folder):
    (data_folder / "tables").mkdir(parents=True)
    marks = json.loads((RELEASED / "marks.json").read_text())
    marks["world"]["team"] = "Owls"
    os.utime(written(data_folder / "tables/old.json", json.dumps(marks)), (1e9, 1e9))
    for number in range(8):
        written(data_folder / f"tables/{number}.json", "{")
    window, _ = home(app)
    window.click_on("Go on with a saved table")
    window.press("return")
    assert "cut short" in app.canvas.texts[-1]
    window.press("right")
    assert {"PAGE 2 OF 2", "Maze marks of Owls", "30 rounds"} <= set(app.canvas.texts)
    for turn, page in ((-1, 2), (1, 1), (1, 1)):  # the wheel stops at either end
        window.send(pygame.MOUSEWHEEL, y=turn)
        assert f"PAGE {page} OF 2" in app.canvas.texts


def test_every_entry_has_its_place_and_opens_a_screen(app):
    assert max(Counter(entry.group for entry in ENTRIES[1:]).values()) <= ROWS
    window, _ = home(app)
    for window.screen.focus in ENTRIES:
        app.draw()
        assert window.screen.focus.note in app.canvas.texts
        window.press("return")
        assert len(app.screens) == 2
        app.back()


def test_saved_tables_go_by_their_names_and_senses(app, data_folder):
    (data_folder / "tables").mkdir(parents=True)
    table = {"format": 2, "senses": "food+escape", "table": {}}
    named = table | {"identity": {"name": "Viper", "author": "Red team"}}
    written(data_folder / "tables/a.json", json.dumps(named))
    written(data_folder / "tables/b.json", json.dumps(table | {"senses": "danger"}))
    home(app)[0].click_on("Go on with a saved table")
    shown = {"Viper, by Red team", "Snake with food+escape senses", "Snake with danger senses"}
    assert shown <= set(app.canvas.texts) and ".json" not in "".join(app.canvas.texts)
