"""What leads a viewer on: tips, the champion's pace, the chart, the panels and taking over."""

import itertools
from pathlib import Path

import pygame
import pytest

from snakeai.live.home import Home
from snakeai.moves import RIGHT, UP
from snakeai.snake.level_file import make_board
from snakeai.snake.rules import PLAYING, WON, kills
from snakeai.storage.best_scores import BestScores
from snakeai.storage.save_target import SaveTarget
from tests.ui.driver import compiled, home, snake, step

PROJECTOR = (1024, 768)


def says(app, start):
    return any(text.startswith(start) for text in app.canvas.texts)


def figure(app, caption):
    return app.canvas.texts[app.canvas.texts.index(caption) - 1]


def test_tips_lead_from_the_numbers_to_the_next_senses_and_can_be_put_away(app):
    window, live = snake(app)
    compiled(live)
    assert says(app, "Each number beside the head")
    window.wait(30)
    assert says(app, "Learning takes thousands of games. Press T")
    window.press("t")
    while live.slot.learner.table.moves < 2_000_000:
        window.wait(0.05)
    window.press("t")
    assert says(app, "It still dies")
    window.wait(10)
    assert says(app, "Press 2 for the danger senses")
    window.click_on("×")
    assert not says(app, "Press 2")


def test_tips_stay_away_in_later_runs_whatever_else_is_chosen(app):
    opened_earlier = Home()
    snake(app)[0].press("x")
    opened_earlier.choose(wrap=True)
    window, _ = snake(app)
    assert not says(app, "Each number beside the head")
    window.press("x")
    snake(app)
    assert says(app, "Each number beside the head") and Home().choices.wrap


@pytest.mark.parametrize(("side", "compiling"), [(16, 0), (30, 20)])
def test_a_champion_fills_the_board_within_40_seconds(app, side, compiling, monkeypatch):
    for limit in ("live_game.WORK_SECONDS", "champion.SECONDS_A_FRAME"):
        monkeypatch.setattr(f"snakeai.live.watch.{limit}", 60)  # however busy this machine is
    window, live = snake(app, "lanes", make_board((side, side)), shipped=True)
    compiled(live)
    window.waits_for_compiler = False
    with monkeypatch.context() as first_run:
        first_run.setattr("snakeai.learning.run.Run.is_compiling", compiling > 0)
        window.wait(compiling or 3)
    assert live.game.moves < 300  # slowly at first
    for _ in range(37):
        if not live.is_over:
            window.wait(1, frame=0.02)
    assert live.shown.scene.ending == WON
    assert (figure(app, "full"), figure(app, "win")) == ("100%", "1")


@pytest.mark.parametrize(
    ("senses", "options", "keys", "speed"),
    [("lanes", {"speed": 12}, "", 12), ("lanes", {}, "=", 15), ("classic", {}, "", 12)],
)
def test_a_set_speed_is_kept_and_only_a_champion_speeds_up(app, senses, options, keys, speed):
    window, live = snake(app, senses, shipped=True, **options)
    compiled(live)
    window.press(*keys)
    window.wait(10)
    assert figure(app, "moves/s") == str(speed)


def test_the_chart_shows_exploring_running_out_and_turbo_counts_wins(app):
    window, live = snake(app)
    window.press("4")
    assert app._notice == "Now lanes, and with it: lanes rewards, ε 0.3, γ 0.5"
    compiled(live)
    window.press("t")
    while live.slot.learner.table.moves < 10_000_000:
        window.wait(0.05)
    assert says(app, "exploring ε: from 0.3 to 0")
    levels = live.slot.exploration.amounts[:128, 0].tolist()
    assert levels == sorted(levels, reverse=True) and levels[0] > 0.2
    wins = live.slot.tally.endings[WON]
    assert wins > 100 and figure(app, "wins") == f"{wins:,}"
    live.keep_all()
    assert BestScores("16x16 walls").best["autopilot lanes"] == 253


def test_an_empty_table_inherits_no_best_and_no_score(app):
    earlier = BestScores("16x16 walls")
    earlier.note("autopilot lanes", 253)
    earlier.save()
    window, live = snake(app, "lanes", shipped=True, speed=500)
    window.wait(1)
    assert int(figure(app, "score")) > 0
    window.press("delete")
    assert (figure(app, "best"), figure(app, "score")) == ("0", "0")
    live.keep_all()
    assert BestScores("16x16 walls").best["autopilot lanes"] == 253


def test_taking_over_stops_the_snake_until_a_safe_key_and_that_game_is_on_no_chart(app):
    window, live = snake(app, "lanes", make_board((6, 6)), shipped=True, speed=60)
    board, game = live.board, live.game
    while not (game.heading == RIGHT and kills(board, game, RIGHT)):
        step(live)
    moves = game.moves
    window.press("right", "down", "up")  # in a flurry
    window.wait(5)
    window.press("right", "left")  # both would go straight on
    window.wait(5)
    assert (game.moves, game.ending) == (moves, PLAYING) and "Your turn" in app.canvas.texts
    window.press("down" if kills(board, game, UP) else "up", "n")
    assert (game.moves, game.ending) == (moves + 1, PLAYING)

    window.press("tab")
    while not live.is_over:
        step(live)
    assert live.slot.tally.games == 0
    step(live)
    while not live.is_over:
        step(live)
    assert live.slot.tally.games == 1


def test_on_a_projector_every_setting_is_in_reach_with_the_chart_in_sight(app):
    window, live = snake(app)
    window.resize(PROJECTOR)
    learner = live.slot.learner
    window.press("space")
    window.click_on("Settings")
    for label in ("q-learning ▸", "sarsa ▸", "epsilon ▸"):
        window.click_on(label)
    *_, trace = [control.area for control in app.canvas.controls if control.follows_drag]
    window.send(pygame.MOUSEBUTTONDOWN, pos=app.canvas.point(trace.midleft), button=1)
    window.send(pygame.MOUSEMOTION, pos=app.canvas.point(trace.center))
    assert learner.settings.lambda_ == 0.5 and "Score per game" in app.canvas.texts

    window.press("v", "u", "o", ",", "o", "o", "o", ".")
    settings = learner.settings
    assert (settings.method, settings.explore) == ("dyna-q", "softmax")
    assert (settings.temperature, settings.planning) == (0.71, 7)


@pytest.mark.parametrize("size", [PROJECTOR, (1920, 1080)])
@pytest.mark.parametrize("senses", ["danger", "parity"])
def test_every_panel_fills_the_window_by_key_with_nothing_overlapping(app, size, senses):
    window, _ = snake(app, senses)
    window.resize(size)
    window.press("n", "n")
    titles, story = [], ["Why this move", "What it just learned", "States like this one"]
    for key in ["v", "v", "v", *"f" * (5 if senses == "danger" else 3), "f", "h"]:
        window.press(key)
        writings = app.canvas.writings
        if key == "h":
            writings = writings[app.canvas.texts.index("Keys") :]
        drawn = [(text, area.inflate(0, -area.height / 4)) for text, area in writings if text]
        assert [text for text, area in drawn if not app.canvas.area.contains(area)] == []
        pairs = itertools.combinations([each for each in drawn if each[0] != "!"], 2)
        assert [(a[0], b[0]) for a, b in pairs if a[1].colliderect(b[1])] == []
        titles += [text for text, area in drawn if text in story and area.height > 20]
    assert set(titles) == set(story if senses == "danger" else [])


def test_the_key_bar_gives_escape_one_meaning(app):
    window = home(app)[0]
    window.click_on("Watch it learn")
    window.press("f")
    assert {"shrink", "back"} & set(app.canvas.texts) == {"shrink"}
    window.press("escape")
    assert {"shrink", "back"} & set(app.canvas.texts) == {"back"}


def test_a_click_enlarges_a_panel_its_sliders_still_work_and_esc_only_shrinks_it(app):
    window, live = snake(app)
    window.click_on("Why this move")
    assert "Score per game" not in app.canvas.texts
    window.press("escape")
    assert "Score per game" in app.canvas.texts and not app.stop.is_set()
    window.click_on("learn α")
    [_, alpha, _] = [control.area for control in app.canvas.controls if control.follows_drag]
    window.click(app.canvas.point(alpha.center))
    assert alpha.width > 300 and live.slot.learner.table.alpha == 0.5


def test_a_save_targets_notice_is_shown_once(app):
    window, live = snake(app, save_target=SaveTarget(Path("mine.json")))
    Path("mine.json").write_text("somebody else's")
    live.keep_all()
    window.wait(0.05)
    assert says(app, "Something else has written mine.json")
    app.frame([], 10)
    assert not says(app, "Something else")
