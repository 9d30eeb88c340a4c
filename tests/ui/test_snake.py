import json
from collections import Counter
from pathlib import Path

import pygame
import pytest

from snakeai.live.watch.moment import Why
from snakeai.moves import DOWN, LEFT, RIGHT, UP
from snakeai.snake.board import cell_at
from snakeai.snake.levels import make_board
from snakeai.snake.rules import HIT_WALL, PLAYING, WON
from snakeai.storage.remembered import PLAYER, BestScores
from snakeai.storage.save_target import SaveTarget
from snakeai.ui.chrome import KEY_HEIGHT
from snakeai.ui.keys import Input, Push
from tests.ui.driver import replay, snake, step


@pytest.mark.parametrize("frame", [1 / 20, 1 / 60, 1 / 240])
def test_the_speed_does_not_depend_on_the_frame_rate(app, frame):
    window, live = snake(app, shipped=True)
    window.wait(2.05, frame)
    assert live.game.moves == 24


def test_a_suspended_laptop_does_not_wake_to_a_burst_of_moves(app):
    window, live = snake(app, shipped=True)
    window.wait(3600, frame=3600)
    assert live.game.moves == 1


def test_manual_waits_for_a_key_and_quick_turns_are_all_made(app):
    window, live = snake(app, manual=True)
    window.wait(5)
    assert live.game.moves == 0
    window.press("up", "left", "right")
    window.wait(0.4)
    assert live.run.logbook.moves[:3].tolist() == [UP, LEFT, LEFT]
    assert (live.game.ending, live.learner.table.moves) == (PLAYING, 3)


def test_a_key_takes_over_at_a_human_speed_and_tab_hands_back(app):
    window, live = snake(app, speed=2000)
    window.press("t", "s")
    assert (live.by_player, live.clock.turbo, live.clock.speed) == (True, False, 8)
    assert live.shown.decision.why == Why.PLAYER
    window.press("tab")
    assert (live.by_player, live.clock.speed) == (False, 2000)


def test_the_values_on_screen_decide_the_move(app):
    _, live = snake(app)
    reasons = set()
    for _ in range(1500):
        decision, was_over = live.shown.decision, live.is_over
        step(live)
        if not was_over:
            lesson = live.shown.feedback.lesson
            update, highest = lesson.update, max(decision.values[decision.allowed])
            assert (update.move, update.old) == (
                decision.move,
                decision.values[decision.move],
            )
            assert decision.why == Why.EXPLORING or update.old == highest
            target = update.reward + lesson.gamma * update.future
            assert update.new == update.old + update.alpha * (target - update.old)
            reasons.add(decision.why)
    assert reasons == set(Why) - {Why.PLAYER, Why.BOT}


def test_after_a_players_death_the_game_waits_and_can_be_stepped_through(app):
    window, live = snake(app, manual=True)
    window.press("up")
    window.wait(1.2)
    window.press("left")
    window.wait(30)
    assert (live.shown.scene.ending, live.shown.decision.move) == (HIT_WALL, UP)
    window.press("b", "b", "n")
    assert (live.shown.scene.ending, live.shown.scene.moves) == (PLAYING, 8)
    window.press("down")
    window.wait(0.15)
    assert (live.game.moves, live.game.heading) == (1, DOWN)


def test_a_win_stays_up_and_then_the_next_game_starts(app):
    window, live = snake(app, "lanes", make_board((4, 4)), shipped=True, speed=2000)
    window.wait(1)
    assert live.shown.scene.ending == WON
    window.wait(2)
    assert live.open_table.tally.games == 2


@pytest.mark.parametrize(("keys", "best"), [([], 1), (["tab", "n", "right"], 0)])
def test_a_game_that_the_autopilot_helped_with_is_not_the_players_record(app, keys, best):
    window, live = snake(app, shipped=True, manual=True)
    window.press(*keys)
    live.game.food = cell_at(live.board, (15, live.board.y[live.game.head]))
    window.wait(0.5)
    window.press("right")
    window.wait(3)
    assert live.shown.scene.score == 1
    window.screen.keep()
    assert BestScores("16x16 walls").best == Counter({PLAYER: best})


def test_a_long_fast_by_the_player_does_not_starve_the_autopilot(app):
    window, live = snake(app, board=make_board((4, 4), wrap=True), shipped=True, manual=True)
    live.game.food = 0
    window.press("right")
    window.wait(20)
    window.press("tab", "n")
    assert live.game.moves > 4 * 16 and not live.is_over


@pytest.mark.parametrize(("key", "paused"), [("up", True), ("tab", False)])
def test_losing_focus_pauses_only_a_player(app, key, paused):
    window, live = snake(app, manual=True)
    window.press(key)
    window.send(pygame.WINDOWFOCUSLOST)
    assert live.clock.paused == window.screen.is_still() == paused


def test_no_key_throws_learning_away(app, data_folder):
    window, live = snake(app, save_target=SaveTarget(Path("mine.json")))
    window.press("n", "n", "n", "delete", "n", "2", "n", "n", "p", "n", "1", "l", "n")
    live.tables.keep_all()
    moves = {
        path.name: json.loads(path.read_text())["progress"]["moves"]
        for path in Path().glob("*.json")
    }
    assert moves == {"mine.json": 3, "mine-classic.json": 1, "mine-danger.json": 2}


def test_a_table_that_cannot_be_saved_is_not_forgotten(app, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", "data")
    window, live = snake(app)
    Path("data").write_text("a file where the folder should be")
    window.press("n", "delete")
    assert live.learner.table.moves == 1


def test_the_mouse_works_sliders_and_every_key(app):
    window, live = snake(app)
    window.click_on("details")
    [_, alpha, _] = [control.area for control in app.canvas.controls if control.follows_drag]
    window.click(alpha.center)
    assert live.learner.table.alpha == 0.5
    window.press("h")
    close_help = [control.area for control in app.canvas.controls].index(app.canvas.area)
    keys = [key for binding in app._bindings(window.screen) for key in binding.keys if key.action]
    caps = [c for c in app.canvas.controls[close_help + 1 :] if c.area.height == KEY_HEIGHT]
    assert len(caps) == len(keys)
    window.click(caps[[key.label for key in keys].index("T")].area.center)
    assert live.clock.turbo and not app.shows_help


@pytest.mark.parametrize(
    ("key", "place", "meaning"),
    [
        (ord("z"), pygame.KSCAN_W, Push(UP, "WASD")),  # French
        (ord("é"), pygame.KSCAN_2, "2"),
        (ord("m"), pygame.KSCAN_SEMICOLON, "m"),
        (ord("ф"), pygame.KSCAN_A, Push(LEFT, "WASD")),  # Russian
        (ord("е"), pygame.KSCAN_T, "t"),  # noqa: RUF001
    ],
)
def test_keyboard_layouts(app, key, place, meaning):
    assert Input().read(pygame.Event(pygame.KEYDOWN, key=key, scancode=place)) == meaning


def test_a_gamepad_pushes_once_for_each_tilt():
    pad = Input()
    tilts = [
        pygame.Event(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=v)
        for v in (0.2, 0.7, 1, 0, -1)
    ]
    assert [push.move for push in map(pad.read, tilts) if push] == [RIGHT, LEFT]
    assert pad.read(pygame.Event(pygame.JOYHATMOTION, value=(0, 1))).move == UP


def test_a_replay_steps_and_skips_a_broken_game(app):
    window, playback = replay(app)
    window.press("n", "n", "left", "down", "n")
    assert (playback.number, playback.scene.moves, playback.paused) == (2, 1, True)
    window.press("down", "down")
    assert "game 4" in app._notice and {"PAUSED · GAME 3 OF 4", "go on"} <= set(app.canvas.texts)


def test_a_replay_runs_on_to_the_next_game_and_space_plays_the_last_again(app):
    window, playback = replay(app)
    playback.speed = 2000
    window.wait(10)
    assert playback.number == 3 and window.screen.is_still() and not window.screen.is_finished()
    window.press("space")
    assert (playback.number, playback.scene.moves, playback.paused) == (3, 0, False)


def test_the_header_counts_finished_games_and_the_bar_says_what_space_will_do(app):
    window, live = snake(app)
    while not live.is_over:
        window.press("n")
    texts = app.canvas.texts
    assert texts[texts.index("game") - 1] == "1"
    assert texts[texts.index("Space") + 1] == "go on"
    window.press("space")
    assert "pause" in app.canvas.texts
