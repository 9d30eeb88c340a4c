"""Why it died and what it sees, in the window."""

import threading

import numpy as np
import pygame
import pytest

from snakeai.live.watch import recent_moves
from snakeai.moves import DOWN, LEFT, RIGHT, UP
from snakeai.snake.levels import make_board
from snakeai.snake.rules import PLAYING
from snakeai.snake.why.losses import loss_of
from snakeai.ui import theme
from snakeai.usercode.bot import BotPlayer
from tests.ui.driver import explained, lose, play, snake, step, watching


def on_the_board(app, view, colour):
    floor = app.display.window.get_surface().subsurface(app.canvas.pixels(view.area))
    return np.count_nonzero((pygame.surfarray.array3d(floor) == colour).all(axis=2))


def trapped(app):
    """A `danger` table that has just died some moves after its losing one."""
    window, live = snake(app, "danger", make_board((8, 8)), shipped=True)
    lose(window)
    while live.recent.lost.loss.moves_ago < 2:
        step(live)
        lose(window)
    return window, live, live.recent.lost.loss


def test_a_trapped_snake_says_so_and_y_goes_to_the_losing_move_even_in_the_next_game(app):
    window, live, loss = trapped(app)
    cause, last_move = f"Trapped itself {loss.moves_ago} moves ago", live.game.moves
    assert {cause, "No way out: every move kills"} <= set(app.canvas.texts)
    window.press("space")
    window.wait(2.5)
    assert live.game.ending == PLAYING and cause not in app.canvas.texts

    window.press("y")
    assert live.clock.paused and cause in app.canvas.texts
    assert live.shown.scene.moves == last_move - loss.moves_ago - 1
    assert live.shown.decision.move == loss.played
    assert any("It cannot sense dead ends" in text for text in app.canvas.texts)
    assert live.shown.scene.body.tolist() == loss.scene.body.tolist()
    assert on_the_board(app, window.screen.board.view, theme.GOOD) > 200  # the way out

    window.press("n")
    assert live.shown.scene.moves == loss.move and cause not in app.canvas.texts
    window.press("y", "space")
    assert (live.recent.steps_back, live.clock.paused) == (0, False)
    assert cause not in app.canvas.texts


def test_y_and_v_explain_the_losing_move_however_long_the_next_game_has_run(app, monkeypatch):
    monkeypatch.setattr(recent_moves, "HISTORY_LENGTH", 20)
    window, live, loss = trapped(app)
    for _ in range(25):
        step(live)
    window.press("y", "v")
    assert live.shown.scene.moves == loss.scene.moves and live.shown.decision.move == loss.played
    assert any("It cannot sense dead ends" in text for text in app.canvas.texts)
    assert on_the_board(app, window.screen.board.view, theme.FLOOR[0]) < 1000


def test_a_losing_move_too_old_to_step_back_to_is_shown_without_the_wrong_values(app, monkeypatch):
    monkeypatch.setattr(recent_moves, "HISTORY_LENGTH", 2)
    window, _, loss = trapped(app)
    window.press("y", "v")
    assert f"move {loss.move}" in app.canvas.texts and "cannot reverse" not in app.canvas.texts
    assert on_the_board(app, window.screen.board.view, theme.GOOD) > 200


def test_a_blind_snakes_crash_is_put_down_to_its_senses_which_v_shows(app):
    window, live = snake(app, "classic", make_board((8, 8)), shipped=True)
    lose(window)
    assert "Ran into itself" in app.canvas.texts
    window.press("y")
    assert any("It cannot sense walls or its own body" in text for text in app.canvas.texts)
    view = window.screen.board.view
    assert on_the_board(app, view, theme.FLOOR[0]) > 10_000
    window.press("v")
    assert on_the_board(app, view, theme.FLOOR[0]) < view.cell**2
    assert live.shown.decision.in_words.split(" Heading")[0] in app.canvas.texts


def test_v_shows_what_a_snake_sensed_as_it_crashed(app):
    window, _ = snake(app, "classic", make_board((8, 8)), shipped=True)
    lose(window)
    window.press("v")
    view = window.screen.board.view
    assert on_the_board(app, view, theme.FLOOR[0]) < view.cell**2
    assert "Ran into itself" in app.canvas.texts


def test_a_snake_that_starved_is_shown_its_loop(app):
    def circler(game):
        return {"right": "down", "down": "left", "left": "up", "up": "right"}[game.heading]

    window, _ = watching(app, BotPlayer(circler), False, make_board((6, 6)))
    lose(window)
    assert "Went round and round until it starved" in app.canvas.texts
    window.press("y")
    assert on_the_board(app, window.screen.board.view, theme.NOTICE) > 200
    assert any(text.startswith("Every lap") for text in app.canvas.texts)


def test_y_before_any_loss_or_for_another_table_says_that_there_is_none(app):
    window, live = snake(app)
    lose(window)
    window.press("2", "space", "y")
    assert app.canvas.texts[-1].startswith("Watch it lose") and not live.clock.paused


def test_no_frame_waits_for_the_search(app, monkeypatch):
    may_finish = threading.Event()
    monkeypatch.setattr(
        "snakeai.live.lost_game.loss_of", lambda *game: may_finish.wait(60) and loss_of(*game)
    )
    window, live = snake(app)
    while not live.is_over:
        window.press("n")
    window.press("y")
    window.wait(3)  # until nothing else moves
    is_still, texts = window.screen.is_still(), app.canvas.texts
    may_finish.set()
    assert not is_still and "Finding the losing move…" in texts
    explained(window, live.recent.lost)
    assert "Why that game was lost" in app.canvas.texts and window.screen.is_still()


@pytest.mark.parametrize("is_trapped", [False, True])
def test_a_player_is_told_why_and_shown_the_way_out(app, is_trapped):
    window, solo = play(app, make_board((8, 8)))
    game, neighbour = solo.player.game, solo.board.neighbour
    # It eats at every move, so that its tail never makes room. The trap is the top right corner.
    for move in (
        [RIGHT, RIGHT, RIGHT, UP, UP, LEFT, UP, UP, RIGHT, DOWN] if is_trapped else [UP] * 4
    ):
        game.food = neighbour[game.head, move]
        solo.player.turns.clear()
        solo.steer(move)
        solo.tick()
    window.wait(2)
    explained(window, solo.lost)
    cause = "You trapped yourself 2 moves ago" if is_trapped else "Hit the wall"
    assert cause in app.canvas.texts
    window.click_on("Show why  (Y)")
    assert cause in app.canvas.texts and "Game over" not in app.canvas.texts
    assert on_the_board(app, window.screen.panel.view, theme.GOOD) > 200
    window.press("space")
    assert "Ready" in app.canvas.texts
