import copy
import itertools
import json
import random
import re
import secrets
import shlex
import time
from pathlib import Path

import click
import pygame
import pytest

from snakeai.folders import hand_in_folder
from snakeai.jit import compiler
from snakeai.language import _, set_language
from snakeai.learning.methods import METHODS
from snakeai.live.workshop.design import USUAL_PRICES, Design
from snakeai.live.workshop.workshop import compile_other_methods
from snakeai.moves import MOVES
from snakeai.snake.senses.mix import BLOCKS
from snakeai.storage.table_file import Identity
from snakeai.ui.keys import Push
from snakeai.ui.tuning import SLIDERS
from snakeai.ui.workshop.name_sheet import NameSheet
from tests.ui.driver import home, misplaced


@pytest.fixture(autouse=True)
def seeds(monkeypatch):
    counter = itertools.count(1)
    monkeypatch.setattr(secrets, "randbelow", lambda limit: next(counter))


def workshop(app):
    window, navigation = home(app)
    window.press("return")
    return window, navigation.home.workshop


def settle(window, shop):
    """Waits for the threads, as the test's clock does not."""
    while shop.job or shop.is_examining:
        time.sleep(0.005)
        window.screen.update(0)
    window.wait(1.5, frame=0.5)


def trained(window, shop, *blocks, **prices):
    if blocks:
        shop.design = Design(blocks, USUAL_PRICES | prices)
    window.press("t")
    settle(window, shop)
    return shop.attempts[-1]


def said(app):
    return " ".join(app.canvas.texts)


def test_two_rounds_with_the_mouse_alone(app):
    window, shop = workshop(app)
    assert "32 states" in app.canvas.texts and "Goal: Score 10" in app.canvas.texts
    window.click_on("Train")
    settle(window, shop)
    assert 10 < shop.shown.score.mean < 25
    assert f"{shop.shown.score.mean:.1f}" in app.canvas.texts
    assert "These two boards look the same to it" in said(app)
    assert f"{shop.findings.causes['crashed']}%" in app.canvas.texts
    assert "Danger" not in said(app).replace("Danger", "", 1)  # no hint, unless it is asked for

    window.click_on("Danger")
    assert "256 states" in app.canvas.texts and "It senses which moves kill." in app.canvas.texts
    window.click_on("Train")
    settle(window, shop)
    first, second = shop.attempts
    gap = second.score.mean - first.score.mean
    assert f"It beats attempt 1 by {gap:.1f}. That is more than luck." in app.canvas.texts
    assert "Goal: Score 200" in app.canvas.texts

    window.click_on("Hint")
    assert "dead ends" in said(app) and "Escape" not in said(app)
    window.click_on("Tell me the answer")
    assert "Tick Food, Danger and Escape" in said(app)
    window.click_on("Close")
    window.click_on("Look closer")
    assert f"It lost {shop.findings.blunders[0].games} of its 100 games" in said(app)
    window.click_on("Close")
    for label, screen in [("Watch", "SnakeScreen"), ("Race", "RaceScreen")]:
        window.click_on(label)
        assert type(window.screen).__name__ == screen
        app.back()
        app.draw()


def test_the_command_and_the_python_train_the_same_table(app, snakeai):
    window, shop = workshop(app)
    design = Design(("danger",)).repriced("closer", 1).repriced("death", -1)
    shop.design = design.nudged("gamma", -1).nudged("lambda_", -1).tuned("explore", "epsilon")
    own = json.loads(trained(window, shop).path.read_text())
    window.press("p")
    [command] = [text for text in app.canvas.texts if text.startswith("snakeai train")]
    [python] = [text for text in app.canvas.texts if text.startswith("import snakeai")]
    assert snakeai(*shlex.split(command)[1:]).status == 0
    Path("snake.json").rename("command.json")
    exec(python, {})
    scores = own.pop("attempt")["scores"]
    del own["identity"]
    for name in ("command.json", "snake.json"):
        assert json.loads(Path(name).read_text()) == own
    scored = snakeai("eval", "--load", "snake.json", "--games", 100, "--seed", 1, "--json").json
    assert scored["mean_score"] == sum(scores) / 100


def test_bad_ideas_run_and_teach(app):
    window, shop = workshop(app)
    trained(window, shop, "food", "danger", death=10.0)
    assert shop.findings.causes["crashed"] > 90 and shop.findings.moves < 100 * 40
    window.press("i")
    assert "You pay it for dying" in said(app)
    window.press("escape")
    trained(window, shop, "food", "danger", move=1.0)
    assert shop.findings.causes["starved"] > 90
    assert "Every move pays, so it went round and round until it starved." in said(app)


def test_no_design_waits_for_the_compiler_once_the_workshop_is_ready(app, monkeypatch):
    window, shop = workshop(app)
    shop.ready.result()
    compile_other_methods()  # as it is doing by now, in the background
    monkeypatch.setattr(compiler, "_load_or_compile", lambda variant, apart: pytest.fail("cold"))
    for method, block in zip(METHODS, BLOCKS, strict=False):
        shop.design = Design((block,)).tuned("method", method).repriced("closer", 1)
        shop.train()
        while not (shop.job.outcome.done() or (shop.job.training and shop.job.training.marks)):
            time.sleep(0.001)
        shop.stop()
        settle(window, shop)
        assert shop.shown.learner().settings.method == method


def test_stopping_keeps_what_it_has_learned_and_says_so(app):
    window, shop = workshop(app)
    shop.design = Design(("food", "danger", "parity"))
    window.click_on("Train")
    window.click_on("Stop")  # as the second half of a double click
    assert not shop.job.stop.is_set()
    while not (shop.job.training and shop.job.training.moves):
        time.sleep(0.001)
    window.wait(0.5, frame=0.5)
    assert {"Training", "How it learned"} <= set(app.canvas.texts)
    window.click_on("Stop")
    settle(window, shop)
    assert "Attempt 1, stopped early" in app.canvas.texts
    assert 0 < shop.shown.learner().table.moves < 10_000_000


def test_attempts_stars_and_the_name_outlast_a_restart(app):
    window, shop = workshop(app)
    first = trained(window, shop)
    trained(window, shop, "food", food=-10.0)
    key = pygame.Event(pygame.KEYDOWN, key=pygame.K_n, scancode=pygame.KSCAN_N)
    app.frame([key, pygame.Event(pygame.TEXTINPUT, text="n")], 0)  # as a real keyboard sends it
    window.send(pygame.TEXTINPUT, text="Viper")
    window.press("escape")

    window, again = workshop(app)
    assert again is not shop and again.identity == Identity("Viper")
    assert [(a.design, a.notes) for a in again.attempts] == [
        (a.design, a.notes) for a in shop.attempts
    ]
    assert [star.title for a in again.attempts for star in again.stars_of(a)] == [
        "Score 10",
        "Make a snake that never eats",
    ]
    window.click_on(f"{first.score.mean:.1f}")
    settle(window, again)
    assert (again.design, again.findings.scores) == (first.design, first.notes.scores)

    before = first.path.read_bytes()
    window.press("escape")
    window.click_on("Go on with a saved table")
    assert {"Viper", "Food, Eating −10", "scores 0.0", "Attempt 1"} <= set(app.canvas.texts)
    window.click_on(f"scores {first.score.mean:.1f}")
    settle(window, again)
    assert again.shown.path == first.path and first.path.read_bytes() == before


def test_it_is_named_and_handed_in(app, monkeypatch, snakeai):
    opened = []
    monkeypatch.setattr(click, "launch", lambda path, locate: opened.append(path))
    window, shop = workshop(app)
    trained(window, shop)
    window.press("n")
    window.click_on("Save a file to hand in")
    assert "Give it a name first." in app.canvas.texts and not hand_in_folder().exists()
    for text in ("青蛇", "Red team"):
        window.send(pygame.TEXTINPUT, text=text)
        window.press("return")
    window.press("right", "return", "down")
    while window.screen.focus != "file":
        window.press("tab")
    window.press("return", "return")
    file = hand_in_folder() / "青蛇 - Red team.json"
    assert opened == [str(file)] and file.name in said(app)
    identity = {"name": "青蛇", "author": "Red team", "colour": "#56a0ff"}
    assert json.loads(file.read_text("utf-8"))["identity"] == identity
    assert snakeai("eval", "--load", file, "--games", 2, "--json").json["name"] == "青蛇"


def test_too_many_senses_are_refused_in_one_line(app):
    window, shop = workshop(app)
    for label in ("Danger", "Tail", "Room", "Escape"):
        window.click_on(label)
    before = shop.design
    window.click_on("Path")
    assert shop.design == before and "Untick a sense first" in said(app)


def reachable(screen):
    """The controls that the arrows lead to."""
    found, start = [screen.focus], screen.focus
    for name in found:
        for move in MOVES:
            screen.focus = name
            screen.steer(Push(move, "arrows"))
            if screen.focus not in found:
                found.append(screen.focus)
    screen.focus = start
    return set(found)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_view_fits_can_be_read_and_can_be_reached_by_the_arrows(app, language):
    set_language(language)
    window, shop = workshop(app)

    def check():
        for size in [(1024, 768), (1280, 720)]:
            window.resize(size)
            assert misplaced(app.canvas.writings, app.canvas.area) == [], size
            lowest = min(app.canvas.writings, key=lambda writing: writing.area.height)
            assert lowest.area.height * app.canvas.scale >= 18, lowest  # a line of 16 pixels
            tabbed = {window.screen.tab() or window.screen.focus for _ in range(60)}
            assert reachable(window.screen) == tabbed
        if language == "zh" and "Python" not in app.canvas.texts:
            english = set(re.findall("[a-z]{3,}", said(app)))
            assert english <= {"nter", "learning", "sarsa", "lambda", "dyna", "epsilon", "softmax"}

    check()
    shop.design = Design(("food", "danger"), USUAL_PRICES | {"closer": 0.1})
    attempt = trained(window, shop)
    app.frame([], 10)  # the notice of its stars goes
    shop.attempts[:0] = [copy.copy(attempt) for _ in range(11)]
    check()
    for key in "iconp":
        window.press(key)
        check()
        window.press("escape")
    window.click_on(_("Look closer"))
    check()
    window.press("escape")
    for subject in [*BLOCKS, *((price, 1) for price in USUAL_PRICES)]:
        window.screen.focus = subject
        window.press("f5")
        assert misplaced(app.canvas.writings, app.canvas.area) == [], subject


def test_random_keys_and_clicks(app, monkeypatch):
    monkeypatch.setattr(click, "launch", lambda path, locate: None)
    window, shop = workshop(app)
    trained(window, shop)
    monkeypatch.setattr(shop, "train", lambda: None)
    chance, keys = random.Random(1), [*"iconp", "up", "down", "left", "right", "return", "tab"]
    window.screen.watch = window.screen.race = lambda attempt: None
    for _step in range(120):
        if chance.random() < 0.5:
            window.press(chance.choice(keys + ["escape"] * 3 * (len(app.screens) > 2)))
        else:
            window.click(app.canvas.point(chance.choice(app.canvas.controls[:-4]).area.center))
        if isinstance(window.screen, NameSheet):
            window.send(pygame.TEXTINPUT, text=chance.choice("/W蛇. "))
        assert 2 <= len(app.screens) <= 3
    settle(window, shop)


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720)])
def test_a_stars_lesson_is_told_just_once(app, size):
    window, shop = workshop(app)
    window.resize(size)
    trained(window, shop)
    assert said(app).count("Nobody told it how to play.") == 1


def test_a_setting_has_the_name_that_the_watch_screen_gives_it(app):
    window, _shop = workshop(app)
    window.press("o")
    assert {"Discount γ", "Trace λ"} <= set(app.canvas.texts)
    assert SLIDERS["gamma"].about in app.canvas.texts


def test_pages_examples_and_challenges_lead_where_they_say(app):
    window, shop = workshop(app)
    attempt = trained(window, shop)
    shop.attempts += [copy.copy(attempt) for _ in range(7)]
    app.draw()
    for sign, page in (("▸", "2/2"), ("◂", "1/2")):
        window.click_on(sign)
        assert page in app.canvas.texts

    window.click_on("Look closer")
    window.click_on("Show only what it senses")
    window.click_on("Example 1 of 3 ▸")
    assert f"It lost {shop.findings.blunders[1].games} of its 100 games" in said(app)
    assert "Example 2 of 3 ▸" in app.canvas.texts
    window.press("escape", "c")
    window.click_on("Score 200")
    assert "dead ends" in said(app)
    window.press("escape")
    assert "Train again" in app.canvas.texts
