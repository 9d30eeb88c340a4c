"""Playing and racing, as a player sees them."""

import json

import pygame

from snakeai.live.race import RUNGS, Ladder
from snakeai.snake.levels import make_board
from tests.support import PROJECT, written
from tests.ui.driver import chase_apples, home, play, race


def crash_after(window, apples):
    chase_apples(window, apples)
    window.screen.game.player.game.food = 0  # a corner, so that it eats no more on the way
    window.wait(4)


def test_a_record_is_announced_and_one_key_plays_again(app):
    window, solo = play(app)
    window.wait(2)
    assert "Ready" in app.canvas.texts and solo.player.game.moves == 0
    crash_after(window, 2)
    assert {"New best!", "Hit the wall", "2"} <= set(app.canvas.texts)
    window.press("space")
    assert "Ready" in app.canvas.texts
    crash_after(window, 2)
    assert "Game over" in app.canvas.texts and "New best!" not in app.canvas.texts
    window.click_on("Play again  (Space)")
    chase_apples(window, 3)
    assert "New best!" in app.canvas.texts and not solo.is_over


def test_keys_that_were_meant_for_the_last_move_do_not_dismiss_the_result(app):
    window, solo = play(app)
    window.press("up")
    while not solo.is_over:
        window.screen.update(0.05)
    window.press("space", "left")
    window.wait(1)
    window.press("down")
    assert "Game over" in app.canvas.texts


def test_each_speed_has_its_own_record_and_stored_ones_carry_over(app, data_folder):
    stored = json.loads((PROJECT / "tests/released/best-scores.json").read_text())
    stored["16x16 walls"]["player"] = 31
    data_folder.mkdir(parents=True)
    path = written(data_folder / "best-scores.json", json.dumps(stored))
    window, solo = play(app)
    assert "31" in app.canvas.texts
    window.press("3", "up", "1")
    assert (solo.clock.speed, solo.best) == (12, 0)
    crash_after(window, 2)
    app.keep()
    assert json.loads(path.read_text()) == {
        "16x16 walls": {"autopilot danger": 24, "player": 31, "player at 12": 2}
    }


def test_a_quick_u_turn_takes_two_moves(app):
    window, solo = play(app)
    start = solo.player.game.head
    window.press("up", "left")
    window.wait(0.3)
    assert solo.player.game.head == start - 16 - 1


def test_one_key_shows_the_tables_values(app):
    window, solo = play(app)
    before = set(app.canvas.texts)
    window.press("v")
    values = solo.player.learner.table.values[solo.player.world.observe()]
    assert f"{values.max():.1f}" in set(app.canvas.texts) - before


def test_a_game_pauses_when_the_player_looks_away_or_thinks_of_leaving(app):
    window, solo = play(app, make_board(wrap=True))
    window.press("up")
    window.send(pygame.WINDOWFOCUSLOST)
    window.wait(1)
    assert "Paused" in app.canvas.texts and solo.player.game.moves == 0
    window.press("space", "escape")
    assert solo.clock.paused and not app.stop.is_set()


def test_a_gamepad_gets_from_home_to_a_race_and_back(app):
    window, _ = home(app)
    for way in [(0, -1), (0, -1)]:
        window.send(pygame.JOYHATMOTION, value=way)
    window.send(pygame.JOYBUTTONDOWN, button=0)
    assert "0 OF 5 BEATEN" in app.canvas.texts
    window.send(pygame.JOYBUTTONDOWN, button=0)
    assert "A crash costs half of your apples." in app.canvas.texts
    window.send(pygame.JOYBUTTONDOWN, button=1)
    window.send(pygame.JOYBUTTONDOWN, button=1)
    window.send(pygame.JOYBUTTONDOWN, button=1)
    assert "Watch it learn" in app.canvas.texts and not app.stop.is_set()


def test_a_win_is_remembered_and_leads_to_the_next_rung(app):
    window, game = race(app)
    chase_apples(window)
    window.wait(1)
    assert {"You beat classic!", str(game.you.apples), "0:00"} <= set(app.canvas.texts)
    window.press("space")
    assert "danger" in app.canvas.texts and "1:30" in app.canvas.texts
    assert [Ladder().stars(rung) for rung in RUNGS] == [2, 0, 0, 0, 0]


def test_a_bot_is_called_a_bot_and_a_draw_is_no_win(app):
    written("bots.py", "def straight(game):\n    return game.heading")
    window, game = race(app, "bots.py:straight", "fast")
    window.press("space")
    window.wait(63, frame=0.1)
    assert {"straight (a bot)", "A draw"} <= set(app.canvas.texts)
    assert game.you.crashes == game.them.crashes > 20
