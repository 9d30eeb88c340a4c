"""The tournament on a projector."""

import json
import shutil
import threading
import time
from concurrent.futures import CancelledError
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.experiments.tournament.entrants import Rules
from snakeai.language import set_language
from snakeai.live.show import SHOW_SECONDS, Judging, Pace, Runner
from snakeai.snake.levels import make_board
from snakeai.ui import theme
from snakeai.ui.board.skins import OWN
from snakeai.ui.show.stage import picture_of
from snakeai.ui.show.start_screens import JudgingScreen
from snakeai.ui.why.lost import loss_in_words
from tests.support import PROJECT, written
from tests.ui.driver import Driver, home, misplaced

TEAMS = {"Viper": "lanes", "青龙": "danger", "Adder": "classic"}


def hand_in(teams=TEAMS):
    Path("class").mkdir(exist_ok=True)
    for number, (name, shipped) in enumerate(teams.items()):
        table = json.loads((PROJECT / f"trained/{shipped}.json").read_text())
        identity = {"name": name, "author": f"Pair {number}"}
        written(f"class/{number}.json", json.dumps(table | {"identity": identity}))
    return Path("class")


def judging(app, folder, size=(8, 8)):
    return Driver(app, JudgingScreen(app, Judging(folder, Rules(make_board(size), 5, seed=1))))


def once_judged(window):
    show = window.screen.judging.show.result()
    window.wait(0.05)
    return window, show


def widths(window):
    """Of the boards on the stage."""
    areas = [control.area for control in window.app.canvas.controls]
    return [area.width for area in areas if area.height > 60]


def test_one_game_is_shown_and_then_the_podium_of_them_all(app):
    window, show = once_judged(judging(app, hand_in()))
    window.wait(2)
    assert "Space starts it" in app.canvas.texts and show.clock.position == 0
    at_first = widths(window)
    window.press("space")
    adder, viper, dragon = show.runners
    while adder.is_playing:
        window.wait(0.05)
    assert {"Game 1 of 5", "In this one game", loss_in_words(adder.loss)} <= {*app.canvas.texts}

    while not show.clock.is_over:
        window.wait(1)
    assert len(at_first) == 3 and len(widths(window)) == 1 and widths(window)[0] > at_first[0]
    assert show.leaders()[0] is viper and "Full!" in app.canvas.texts
    assert [runner.scene.score for runner in show.runners] == [
        runner.standing.results.scores[0] for runner in show.runners
    ]

    window.wait(4.5)
    assert "The mean of 5 games" in app.canvas.texts and "Adder" in app.canvas.texts
    assert "Viper" not in app.canvas.texts  # the winner comes last
    window.wait(10)
    assert app.canvas.texts.count(f"{dragon.standing.results.mean_score:.1f}") == 2
    assert window.screen.is_still()


def test_a_click_shows_the_design_and_why_it_died_but_no_rank_until_the_end(app):
    window, show = once_judged(judging(app, hand_in()))
    window.click(app.canvas.point(app.canvas.controls[0].area.center))
    assert {"Its design", "Still going"} <= {*app.canvas.texts} and "Rank" not in app.canvas.texts
    window.press("escape", "p")
    window.wait(10)
    [*_, row] = [area for text, area in app.canvas.writings if text == "Adder"]
    window.click(app.canvas.point(row.center))
    said = {"Pair 2", "Classic", "Rank", "3", loss_in_words(show.runners[0].loss)}
    assert said <= {*app.canvas.texts}


def test_broken_entries_are_named_before_the_start_and_their_rows_begin_with_the_cause(app):
    written(hand_in() / "Asp.json", "")
    written("class/Boa.json", '{"format": 2, "senses": "classic", "table": {"x": [0]}}')
    window, _ = once_judged(judging(app, Path("class")))
    assert "2 cannot play: Asp, Boa" in app.canvas.texts
    window.press("p")
    window.wait(10)
    for cause in ("is empty", "state 'x' needs"):
        assert any(text.startswith(cause) for text in app.canvas.texts)


def test_code_waits_for_a_yes_and_enter_alone_says_no(app):
    ran = Path("ran").absolute()
    written(hand_in() / "b.py", f"open({str(ran)!r}, 'w')\ndef bot(game):\n    return 'up'")
    window = judging(app, Path("class"))
    window.wait(1)
    assert "1 entry is Python code. Run it?" in app.canvas.texts
    window.screen.press()
    assert len(once_judged(window)[1].runners) == 3 and not ran.exists()

    window = judging(app, Path("class"))
    window.click_on("Yes, I trust them")
    assert len(once_judged(window)[1].runners) == 4 and ran.exists()
    assert "bot" in app.canvas.texts


def test_the_home_screen_offers_recent_folders_and_takes_a_dropped_one(app, monkeypatch):
    monkeypatch.setattr("platformdirs.user_downloads_path", Path.cwd)
    monkeypatch.setattr("platformdirs.user_desktop_path", lambda: Path("nowhere"))
    written(hand_in() / "b.py", "def bot(game): ...")
    window, _ = home(app)
    window.click_on("Tournament")
    window.click_on("class")
    assert "1 entry is Python code. Run it?" in app.canvas.texts
    window.press("escape")
    window.send(pygame.DROPFILE, file=shutil.make_archive("export", "zip", "class"))
    assert {"export.zip", "Yes, I trust them"} <= {*app.canvas.texts}


def test_leaving_while_code_runs_ends_it_and_leaves_no_files(app):
    started = Path("started").absolute()
    written(hand_in({}) / "b.py", f"open({str(started)!r}, 'w')\nwhile True: pass\nbot = 1")
    window = judging(app, Path("class"))
    window.click_on("Yes, I trust them")
    while not started.exists():
        time.sleep(0.02)
    left = window.screen.judging
    app.replace(JudgingScreen(app, Judging(Path("class"), left.rules)))
    assert (
        isinstance(left.show.exception(), CancelledError)
        and not left.entrants[0].path.parent.exists()
    )


def test_the_ranking_is_saved_beside_the_folder_even_if_nobody_could_play(app):
    written(hand_in({}) / "torn.zip", "PK")
    window, _ = once_judged(judging(app, Path("class")))
    assert "No entry could play" in app.canvas.texts and window.screen.warning_on_leaving()
    window.press("e")
    [saved] = Path().glob("class *.csv")
    assert "\ntorn," in saved.read_text() and not window.screen.warning_on_leaving()


@pytest.mark.parametrize(("language", "board"), [("en", (8, 8)), ("zh", (14, 5))])
def test_a_crowd_with_long_names_fits_every_window(app, language, board):
    set_language(language)
    names = [f"{number} {'W龙'[number % 2] * 50}" for number in range(42)]
    window, show = once_judged(judging(app, hand_in(dict.fromkeys(names, "classic")), board))
    assert len(show.runners) == 40

    def click():
        window.click(app.canvas.point(app.canvas.controls[0].area.center))

    for step in (lambda: window.press("space"), lambda: window.press("p"), click):
        step()
        window.wait(1.5 if show.clock.position == 0 else 12, frame=0.1)
        for size in [(1024, 768), (1920, 1080), (1280, 720)]:
            window.resize(size)
            assert misplaced(app.canvas.writings, app.canvas.area) == []


def test_a_small_board_has_the_snake_where_it_is(app):
    _, show = once_judged(judging(app, hand_in()))
    replay = show.runners[1].replay
    scene = replay.scene(100)
    picture = picture_of(replay.board, scene, OWN, pygame.Rect(0, 0, 160, 160))
    middles = {cell: (cell % 8 * 20 + 11, cell // 8 * 20 + 11) for cell in range(64)}
    taken = {cell for cell, at in middles.items() if picture.get_at(at)[:3] != theme.FLOOR[0]}
    assert taken == {scene.food, *scene.body.tolist()}


@given(st.lists(st.integers(1, 300_000), min_size=1, max_size=40))
def test_the_show_takes_about_a_minute_unless_the_game_is_short(ends):
    pace, position, seconds = Pace(ends), 0.0, 0.0
    while position < max(ends):
        position, seconds = position + pace.speed_at(int(position)) / 10, seconds + 0.1
    assert seconds == pytest.approx(min(SHOW_SECONDS, max(ends) / 10), abs=2)


def test_the_command_shows_it_and_then_prints_the_ranking(snakeai):
    show = ["--show", "--ticks", 2, "--screenshot", "s.png", "--games", 2, "--board", 8, "--json"]
    assert snakeai("tournament", hand_in(), *show).json["entries"][0]["name"] == "Viper"
    assert pygame.image.load("s.png").size == (1280, 720)


def test_the_wait_counts_on_while_the_first_games_are_replayed(app, monkeypatch):
    turns, arrived = threading.Semaphore(1), threading.Semaphore(0)

    def in_turn(standing):
        arrived.release()
        assert turns.acquire(timeout=30)
        return Runner(standing)

    monkeypatch.setattr("snakeai.live.show.Runner", in_turn)
    window = judging(app, hand_in())
    assert arrived.acquire(timeout=60) and arrived.acquire(timeout=60)
    window.wait(0.05)
    turns.release(2)
    assert "Replaying the first game: 1 of 3" in app.canvas.texts
    once_judged(window)


@pytest.mark.parametrize(
    ("language", "some"), [("en", "Getting closer +0.1"), ("zh", "靠近食物 +0.1")]
)
def test_an_entrys_rewards_are_in_the_workshops_words_and_none_is_cut_off(app, language, some):
    set_language(language)
    path = hand_in({"Adder": "classic"}) / "0.json"
    rewards = "food=1,death=-3,move=-0.1,closer=0.1,death_per_point=-0.5"
    written(path, json.dumps(json.loads(path.read_text()) | {"rewards": rewards}))
    window, _ = once_judged(judging(app, Path("class")))
    window.press("p")
    window.wait(12, frame=1)
    window.click(app.canvas.point(app.canvas.controls[0].area.center))
    for size in [(1024, 768), (1280, 720)]:
        window.resize(size)
        assert some in app.canvas.texts and "…" not in "".join(app.canvas.texts)
        assert misplaced(app.canvas.writings, app.canvas.area) == []
        assert min(area.height for _, area in app.canvas.writings) * app.canvas.scale >= 18
