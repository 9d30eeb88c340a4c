import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from snakeai.language import current_language
from snakeai.live.home import Home
from snakeai.ui.app import App
from tests.support import PROJECT, written


@pytest.fixture
def user(monkeypatch):
    """Drops files and presses keys in whatever window opens, notes the screen, and closes it."""

    def loop(app):
        app.draw()
        app.frame([pygame.Event(pygame.DROPFILE, file=str(file)) for file in loop.drops], 0)
        for key in loop.keys:
            app.frame([pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(key), scancode=0)], 0)
        loop.screen = app.screen
        return []

    loop.keys, loop.drops = [], []
    monkeypatch.setattr(App, "_frames", loop)
    return loop


@pytest.mark.parametrize(
    ("words", "screen"),
    [
        ("", "HomeScreen"),
        ("--lang zh", "HomeScreen"),
        ("--load trained/classic.json", "SnakeScreen"),
        ("workshop", "WorkshopScreen"),
        ("play", "PlayScreen"),
        ("--lang zh play", "PlayScreen"),
        ("--lang=zh --board 8", "SnakeScreen"),
        ("draw", "PickerScreen"),
        ("draw fork", "EditorScreen"),
        ("race", "LadderScreen"),
        ("race --against champion", "RaceScreen"),
    ],
)
def test_each_command_opens_its_screen(snakeai, user, words, screen):
    assert snakeai(*words.split()) == (0, "", "")
    assert type(user.screen).__name__ == screen


def test_learning_begun_from_home_is_announced_on_exit(snakeai, user, data_folder):
    Home().choose(size=(10, 10))
    user.keys = ["down", "left", "return", "n", "escape"]
    told = snakeai().err
    [file] = (data_folder / "tables").glob("*.json")
    assert f"Saved {file}." in told and "snakeai start --learn --board 10x10 --load" in told


@pytest.mark.parametrize("command", ["home", "start", "maze", "race"])
def test_any_window_opens_a_dropped_file_and_tells_what_it_saved(snakeai, user, command):
    user.drops, user.keys = [PROJECT / "assets/caves/fork.txt"], ["up", "escape"]
    assert snakeai(command).err.count("snakeai maze --load") == 1


@pytest.mark.parametrize(
    ("file", "screen"),
    [
        ("trained/classic.json", "SnakeScreen"),
        (PROJECT / "assets/caves/fork.txt", "MazeScreen"),
        (PROJECT / "assets/levels/cross.txt", "PlayScreen"),
        (PROJECT / "tests/released/games.jsonl", "ReplayScreen"),
    ],
)
def test_a_file_in_place_of_a_command_opens(snakeai, user, file, screen):
    assert snakeai("--lang", "zh", file).status == snakeai(file).status == 0
    assert type(user.screen).__name__ == screen


def test_a_file_that_cannot_open_is_refused_before_any_window(snakeai, user):
    assert snakeai("gone.json").is_refusal("cannot read gone.json")
    assert snakeai(written("notes.doc", "x")).is_refusal("none of these")
    assert snakeai("trian").is_refusal("No such command", status=2)
    assert not hasattr(user, "screen")


def test_a_new_file_holds_the_drawing_however_the_window_closes(snakeai, user):
    user.keys = ["return", "space"]
    assert "Saved in mine.txt" in snakeai("draw", "mine.txt").err
    assert Path("mine.txt").read_text().splitlines()[1] == "##.....T#"
    assert snakeai("draw", "gone/mine.txt").is_refusal("cannot write")
    assert snakeai("draw", written("odd.txt", "A.E")).is_refusal("--legend")
    assert snakeai("draw", "odd.txt", "--legend", "A=start,E=treasure").status == 0


def test_play_takes_the_home_screens_choices_unless_told_otherwise(snakeai, user):
    Home().choose(size=(10, 10), speed="slow")
    snakeai("play", "--speed", "fast", "--board", 7)
    assert (user.screen.game.board.width, user.screen.game.speed) == (7, "fast")
    snakeai("play")
    assert (user.screen.game.board.width, user.screen.game.speed) == (10, "slow")


@pytest.mark.parametrize(
    "words",
    [
        ["home"],
        ["start"],
        ["play"],
        ["race"],
        ["maze"],
        ["replay", PROJECT / "tests/released/games.jsonl"],
    ],
)
def test_the_language_is_the_options_else_the_remembered_one(snakeai, user, words):
    assert snakeai(*words, "--lang", "zh").status == 0 and current_language() == "zh"
    assert snakeai(*words).status == 0 and current_language() == "en"
    Home().choose(language="zh")
    assert snakeai(*words).status == 0 and current_language() == "zh"
    assert snakeai(*words, "--lang", "en").status == 0 and current_language() == "en"


def test_commands_with_no_window_stay_english(snakeai):
    Home().choose(language="zh")
    assert snakeai("show", "trained/classic.json").status == 0 and current_language() == "en"


@pytest.mark.parametrize("words", ["home", "play --ticks 99", "race --against danger --ticks 2"])
def test_a_script_gets_its_screenshot(snakeai, monkeypatch, words):
    monkeypatch.setattr("snakeai.live.race.Race.countdown_seconds", 0.01)
    fast = [] if words == "home" else ["--speed", "fast", "--board", 6]
    assert (
        snakeai(*words.split(), *fast, "--window", "800x600", "--screenshot", "s.png").status == 0
    )
    assert pygame.image.load(Path("s.png")).size == (800, 600)


def test_a_rival_that_cannot_race_is_refused_in_one_line(snakeai):
    assert snakeai("race", "--against", "nobody").is_refusal("classic, danger")
    assert snakeai("race", "--against", written("bot.py", "x = 1")).is_refusal("FILE.py:NAME")
    assert snakeai("race", "--wrap").is_refusal("--against", status=2)


def test_start_loads_no_screen_but_its_own():
    code = "import sys, snakeai.cli as cli; cli.run(['start', '--ticks=0']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "snakeai.ui.snake.screen" in loaded
    assert not {"snakeai.live.home", "snakeai.ui.home", "snakeai.ui.maze"} & set(loaded)
