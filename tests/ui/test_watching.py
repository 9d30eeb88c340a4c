"""What leads a viewer on: tips, the champion's pace, the chart, the panels and taking over."""

import re
from pathlib import Path

import numpy as np
import pygame
import pytest

from snakeai.learning.history import History, add_result
from snakeai.live.home import Home
from snakeai.moves import RIGHT, UP
from snakeai.snake.levels import make_board
from snakeai.snake.rules import PLAYING, WON, kills
from snakeai.storage.remembered import BestScores
from snakeai.storage.save_target import SaveTarget
from snakeai.storage.table_file import Identity
from snakeai.ui import canvas, lettering, theme
from snakeai.ui.snake.progress_panel import trend
from tests import support
from tests.ui.driver import compiled, home, misplaced, snake, step, watching

PROJECTOR = (1024, 768)


def says(app, start):
    return any(text.startswith(start) for text in app.canvas.texts)


def figure(app, caption):
    return app.canvas.texts[app.canvas.texts.index(caption) - 1]


def test_tips_lead_from_the_numbers_to_the_next_senses_and_can_be_put_away(app):
    window, live = snake(app)
    compiled(live)
    assert says(app, "The snake keeps a table")
    window.wait(30)
    assert says(app, "Learning takes thousands of games. Press T")
    window.press("t")
    while live.learner.table.moves < 2_000_000:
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
    assert not says(app, "The snake keeps a table")
    window.press("x")
    snake(app)
    assert says(app, "The snake keeps a table") and Home().choices.wrap


@pytest.mark.parametrize(("side", "compiling"), [(16, 0), (30, 20)])
def test_a_champion_fills_the_board_within_40_seconds(app, side, compiling, monkeypatch):
    for limit in ("WORK_SECONDS", "REHEARSAL_SECONDS"):
        monkeypatch.setattr(f"snakeai.live.watch.live_game.{limit}", 60)  # however busy it is
    window, live = snake(app, "lanes", make_board((side, side)), shipped=True)
    compiled(live)
    window.waits_for_compiler = False
    with monkeypatch.context() as first_run:
        first_run.setattr("snakeai.learning.run.Run.is_compiling", compiling > 0)
        window.wait(compiling or 3)
    assert live.game.moves < 300  # slowly at first
    window.wait(0.1)
    assert live.clock.speed < 30  # with no leap once it has compiled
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
    window.press("i", "4")
    assert app._notice == "Now lanes, and with it: lanes rewards, ε 0.3, γ 0.5"
    compiled(live)
    window.press("t")
    while live.learner.table.moves < 10_000_000:
        window.wait(0.05)
    assert says(app, "exploring ε: from 0.3 to 0")
    levels = live.open_table.exploration.amounts[:128, 0].tolist()
    assert levels == sorted(levels, reverse=True) and levels[0] > 0.2
    wins = live.open_table.tally.endings[WON]
    assert says(app, "0 at first, 25")
    assert wins > 100 and figure(app, "wins") == f"{wins:,}"
    window.screen.keep()
    assert BestScores("16x16 walls").best["autopilot lanes"] == 253


def test_an_empty_table_inherits_no_best_and_no_score(app):
    earlier = BestScores("16x16 walls")
    earlier.note("autopilot lanes", 253)
    earlier.save()
    window, _ = snake(app, "lanes", shipped=True, speed=500)
    window.wait(1)
    assert int(figure(app, "score")) > 0
    window.press("delete")
    assert (figure(app, "best"), figure(app, "score")) == ("0", "0")
    window.screen.keep()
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
    assert live.open_table.tally.games == 0
    step(live)
    while not live.is_over:
        step(live)
    assert live.open_table.tally.games == 1


def test_on_a_projector_every_setting_is_in_reach_with_the_chart_in_sight(app):
    window, live = snake(app)
    window.resize(PROJECTOR)
    learner = live.learner
    window.press("space", "i")
    window.click_on("Settings")
    for label in ("q-learning ▸", "sarsa ▸", "epsilon ▸"):
        window.click_on(label)
    *_, trace = [control.area for control in app.canvas.controls if control.follows_drag]
    window.send(pygame.MOUSEBUTTONDOWN, pos=app.canvas.point(trace.move(3, 0).midleft), button=1)
    window.send(pygame.MOUSEMOTION, pos=app.canvas.point(trace.center))
    assert learner.settings.lambda_ == 0.5 and "Is it getting better?" in app.canvas.texts

    window.press("u", "o", ",", "o", "o", "o", ".")
    settings = learner.settings
    assert (settings.method, settings.explore) == ("dyna-q", "softmax")
    assert (settings.temperature, settings.planning) == (0.71, 7)


def smallest_type(app, monkeypatch):
    """The size in pixels of the smallest text in a frame, and that text."""
    sizes, line = [], lettering.line

    def measured(text, size, bold, colour, widest=None):
        shrinks = widest is not None and lettering.width(text, size, bold) > widest
        sizes.append((size * widest / lettering.width(text, size, bold) if shrinks else size, text))
        return line(text, size, bold, colour, widest)

    with monkeypatch.context() as patch:
        patch.setattr(lettering, "line", measured)
        patch.setattr(canvas, "_set_line", canvas._set_line.__wrapped__)  # so none is skipped
        app.draw()
    return min(sizes)


@pytest.mark.parametrize("size", [PROJECTOR, (1280, 720)])
@pytest.mark.parametrize(
    ("senses", "shipped"),
    [
        ("danger", False),
        ("parity", False),
        ("foresight", True),
        ("danger+room+escape+path+turn+hunger", False),
    ],
)
def test_every_view_keeps_the_board_in_sight_in_type_of_16_pixels(
    app, size, senses, shipped, monkeypatch
):
    window, _ = snake(app, senses, shipped=shipped)
    window.resize(size)
    for key in ["n", "n", "i", *"f" * 6, "escape", "h"]:
        window.press(key)
        writings = app.canvas.writings
        if key == "h":
            writings = writings[app.canvas.texts.index("Keys") :]
        assert misplaced(writings, app.canvas.area) == []
        assert smallest_type(app, monkeypatch)[0] >= 16, smallest_type(app, monkeypatch)
        board = window.screen.board.view.area
        assert board.width > 250
        assert not [each for each in app.canvas.controls[:3] if each.area.colliderect(board)]


def test_it_starts_simple_and_the_choice_of_details_is_remembered(app):
    details = {"What it just learned", "The whole table", "learn α"}
    window, _ = snake(app)
    assert {"Why this move", "Is it getting better?", "Too early to say"} <= set(app.canvas.texts)
    assert not details & set(app.canvas.texts) and not set("αγε") & set("".join(app.canvas.texts))
    window.click_on("details")
    window, _ = snake(app)
    assert details <= set(app.canvas.texts)
    window.press("i")
    snake(app)
    assert not details & set(app.canvas.texts)


@pytest.mark.parametrize(
    ("term", "explanation"),
    [("Why this move", "A bar is a Q-value"), ("It senses", "Its state"), ("discount γ", "Gamma")],
)
def test_pointing_at_a_term_explains_it(app, term, explanation):
    window, _ = snake(app)
    window.press("i")
    assert not says(app, explanation)
    window.send(pygame.MOUSEMOTION, pos=app.canvas.point(dict(app.canvas.writings)[term].center))
    assert says(app, explanation) and app.canvas.area.contains(app.canvas.writings[-1].area)


def test_a_table_that_is_not_learning_has_no_update_and_no_sliders(app):
    window, live = snake(app, "danger", shipped=True)
    window.press("i")
    assert {"A table that is not learning", "States like this one"} <= set(app.canvas.texts)
    assert "What it just learned" not in app.canvas.texts
    assert not [control for control in app.canvas.controls if control.follows_drag]
    window.click_on("Let it learn (L)")
    assert live.open_table.learning and "What it just learned" in app.canvas.texts


def test_after_turbo_the_rise_takes_up_the_chart_and_is_put_in_words(app):
    window, live = snake(app, "danger")
    window.press("t")
    while live.learner.table.moves < 5_000_000:
        window.wait(0.05)
    assert "Why this move" not in app.canvas.texts and says(app, "When the line has levelled")
    window.press("space")
    tally = live.open_table.tally
    first = np.mean(tally.latest_scores[:4])
    [headline] = [text for text in app.canvas.texts if text.startswith("Score: ")]
    lately = int(re.fullmatch(rf"Score: {first:.0f} at first, (\d+) lately", headline)[1])
    assert lately == pytest.approx(
        tally.latest_scores[tally.games - 3000 : tally.games].mean(), rel=0.2
    )
    left, top = app.canvas.point(dict(app.canvas.writings)[headline].bottomleft)
    chart = pygame.surfarray.array3d(app.display.window.get_surface())[left:, top:660]
    xs, ys = np.nonzero((chart == theme.ACCENT).all(axis=2))
    high = ys < ys.min() + 0.2 * np.ptp(ys)
    assert xs[high].min() > xs.min() + 0.15 * np.ptp(xs) and np.ptp(ys) > 80


@pytest.mark.parametrize(("side", "speed"), [(30, None), (16, 2000)])
def test_a_game_that_would_crawl_waits_for_the_compiler_and_says_so(app, side, speed, monkeypatch):
    window, live = snake(app, "foresight", make_board((side, side)), shipped=True, speed=speed)
    window.waits_for_compiler = False
    with monkeypatch.context() as first_run:
        first_run.setattr("snakeai.learning.run.Run.is_compiling", True)
        window.wait(2.5)
        assert live.game.moves == 0 and says(app, "Getting ready… 3 s")
        assert not window.screen.is_still()
    compiled(live)
    window.wait(0.1)
    assert live.game.moves > 0 and not says(app, "Getting ready")


@pytest.mark.parametrize(
    ("early", "late", "games", "words"),
    [
        (5, 9, 4000, "still rising"),
        (9, 9, 4000, "levelled off"),
        (9, 5, 4000, "falling"),
        (0.1, 0.1, 4000, "not yet"),
        (5, 9, 400, ""),
    ],
)
def test_the_trend_is_told_through_the_noise(early, late, games, words):
    scores = History()
    for score in np.random.default_rng(1).poisson(np.linspace(early, late, games)).tolist():
        add_result(scores, score)
    assert trend(scores) == words


def test_a_slow_game_goes_on_evenly_while_it_compiles_and_says_so(app, monkeypatch):
    monkeypatch.setattr("snakeai.learning.run.Run.is_compiling", True)
    window, live = snake(app, "lanes", shipped=True)
    window.waits_for_compiler = False
    window.wait(5.05)
    assert live.game.moves == 60 and says(app, "This first run is compiling the game (5 s so far)")


def test_the_bars_keep_still_while_the_words_above_them_grow_and_shrink(app):
    window, _ = snake(app, "foresight", shipped=True)
    window.resize(PROJECTOR)
    tops = []
    for _ in range(60):
        window.press("n")
        tops.append(dict(app.canvas.writings)["↑ Up"].top)
    assert tops == sorted(tops) and len(set(tops)) <= 3
    window.press("space")
    assert figure(app, "moves/s").isdigit()


def test_a_snake_is_watched_under_its_own_name_and_colour(app):
    learner = support.shipped("classic")
    learner.identity = Identity("Viper", colour="#ff8000")
    window, live = watching(app, learner, learning=False)
    head = window.screen.board.view.cell_area(live.game.head)
    red, green, blue, _alpha = app.display.window.get_surface().get_at(
        app.canvas.point(head.move(-5, 0).center)
    )
    assert app.canvas.texts[0] == "Viper" and red > green > blue


def test_the_key_bar_gives_escape_one_meaning(app):
    window = home(app)[0]
    window.click_on("Watch it learn")
    window.press("f")
    assert {"shrink", "back"} & set(app.canvas.texts) == {"shrink"}
    window.press("escape")
    assert {"shrink", "back"} & set(app.canvas.texts) == {"back"}


def test_a_click_enlarges_a_panel_its_sliders_still_work_and_esc_only_shrinks_it(app):
    window, live = snake(app)
    window.press("i")
    window.click_on("Why this move")
    assert "Settings" not in app.canvas.texts
    window.press("escape")
    assert "Settings" in app.canvas.texts and not app.stop.is_set()
    window.click_on("Settings")
    [_, alpha, _] = [control.area for control in app.canvas.controls if control.follows_drag]
    window.click(app.canvas.point(alpha.center))
    assert alpha.width > 300 and live.learner.table.alpha == 0.5


def test_a_save_targets_notice_is_shown_once(app):
    window, _ = snake(app, save_target=SaveTarget(Path("mine.json")))
    Path("mine.json").write_text("somebody else's")
    window.screen.keep()
    window.wait(0.05)
    assert says(app, "Something else has written mine.json")
    app.frame([], 10)
    assert not says(app, "Something else")
