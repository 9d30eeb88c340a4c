import dataclasses
import json
import re
import runpy
import signal

import pytest

import snakeai
from snakeai.cli import run
from snakeai.limits import MAX_SEED
from snakeai.live.watch.live_game import LiveGame
from snakeai.snake.presets import PARITY, PRESETS
from tests.support import PROJECT, original_table, written

EXAMPLES = re.findall(r"```python\n(.*?)```", (PROJECT / "docs/python.md").read_text("utf-8"), re.S)
UP = "food=up heading=up"


def wary(game):
    return {"food": tuple((n > 0) - (n < 0) for n in game.to_food), "heading": game.heading} | {
        move: game.kills(move) for move in game.allowed_moves
    }


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_manuals_examples_run(example, monkeypatch, capsys):
    def close_after_a_move(live, seconds):
        live.recent.make_move()
        live.clock.ticks_left = 0

    if "stable_baselines3" in example:
        pytest.importorskip("stable_baselines3")
    monkeypatch.setattr(LiveGame, "update", close_after_a_move)
    runpy.run_path(str(written("example.py", example)))
    assert capsys.readouterr().out


def test_own_senses_train_score_save_and_load():
    table = snakeai.train(wary, 30_000, seed=1)
    results = snakeai.evaluate(table, 50, seed=2)
    table.save("wary.json")
    assert results.mean_score > 15
    assert snakeai.evaluate(snakeai.Table.load("wary.json", wary), 50, seed=2) == results
    with pytest.raises(snakeai.SnakeError, match="Pass its function"):
        snakeai.Table.load("wary.json")


def test_own_senses_run_on_the_same_learner_as_the_built_in_ones():
    classic = snakeai.Table("classic")
    own, built_in = (snakeai.train(senses, 900, seed=3) for senses in (classic.sense, "classic"))
    assert own.states == built_in.states
    assert all(own.values(state) == built_in.values(state) for state in own.states)


def test_a_students_own_error_reaches_them():
    with pytest.raises(ZeroDivisionError):
        snakeai.train(lambda game: 1 / (5 - game.moves), seed=1)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: snakeai.Game().move("north"), "not a move"),
        (lambda: [game.move("up") for game in [snakeai.Game(4)] * 4], "game is over"),
        (lambda: snakeai.Game(200), "board is 200, .* from 4 to 128"),
        (lambda: snakeai.Game((8, -1)), "board is -1, .* from 4 to 128"),
        (lambda: snakeai.Game(seed=2**63), "seed is 9223372036854775808"),
        (lambda: snakeai.train(steps=10**400), "steps is 1000"),
        (lambda: snakeai.train(alpha=10**400), "alpha is 1000"),
        (lambda: snakeai.train(steps=float("nan")), "steps is nan"),
        (lambda: snakeai.Game(seed=-1), "seed is -1"),
        (lambda: snakeai.Table().values("hungry"), "not a state"),
        (
            lambda: snakeai.Table().update("food=up heading=up", "up", float("nan"), "game over"),
            "nan",
        ),
        (lambda: snakeai.Game().move(["up"]), "not a move"),
        (lambda: snakeai.Game().kills(0), "not a move"),
        (lambda: snakeai.Table().sense("up"), "not a game"),
        (lambda: snakeai.Table().choose({"food": "up"}, snakeai.Game()), "not a state"),
        (lambda: snakeai.Table().update(UP, "up", None, UP), "reward is None"),
        (lambda: snakeai.Table().update(UP, "up", 1, "hungry"), "'hungry' is not a state"),
        (lambda: snakeai.Table().set_value(UP, "up", float("inf")), "value is inf"),
        (lambda: snakeai.Table(alhpa=0.1), "'alhpa' is not a setting"),
        (lambda: snakeai.Table(rewards="lanes"), "only with the lanes senses"),
        (lambda: snakeai.train(rewards=lambda game: None), "reward is None"),
        (lambda: snakeai.train(alpha=lambda visits: 2), r"alpha\(1\) is 2"),
        (lambda: snakeai.evaluate(None), "not a table"),
        (lambda: snakeai.watch(lambda game: "up", learn=True), "no table to learn in"),
        (lambda: snakeai.compare({}), "labelled entries"),
        (lambda: snakeai.compare({"a": "danger"}), "a: 'danger' is neither"),
        (lambda: snakeai.compare({"a": {}, "b": {"gama": 1}}), "b: 'gama' is not a setting"),
        (lambda: snakeai.train({"senses": "danger"}), "no senses called {'senses'"),
        (lambda: snakeai.Game(rewards=[1, -1]), r"no rewards called \[1, -1\]"),
        (lambda: snakeai.train(alpha=7), "alpha is 7"),
        (lambda: snakeai.train(lambda game: None), "gave None"),
        (lambda: snakeai.evaluate(snakeai.Table(), 0), "games is 0"),
        (lambda: snakeai.Table().save(written("old.json", original_table())), "VB.NET"),
    ],
)
def test_mistakes_are_named(mistake, cause):
    with pytest.raises(snakeai.SnakeError, match=cause):
        mistake()


def test_the_largest_seed_deals_as_on_the_command_line(capsys):
    assert run(["eval", "--games", "5", "--seed", str(MAX_SEED), "--json"]) == 0
    moves = json.loads(capsys.readouterr().out)["moves"]
    assert snakeai.evaluate(snakeai.Table(), 5, seed=MAX_SEED).moves == moves


def test_watching_keeps_what_is_learned_through_a_signal(monkeypatch, data_folder):
    def step_and_be_stopped(live, seconds):
        live.recent.make_move()
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(LiveGame, "update", step_and_be_stopped)
    snakeai.watch(snakeai.Table(), learn=True)
    [saved] = data_folder.glob("tables/*")
    assert snakeai.Table.load(saved).moves_trained == 1 and snakeai.evaluate(saved, 3).games == 3


@pytest.mark.parametrize("wrap", [False, True])
def test_a_free_cell_holds_neither_rock_nor_snake(wrap):
    game = snakeai.Game(level="cross", wrap=wrap, seed=1)
    cells = {(x, y) for x in range(game.width) for y in range(game.height)}
    assert {cell for cell in cells if not game.is_free(*cell)} == {*game.rocks, *game.body}
    assert game.is_free(game.food[0] - game.width, game.food[1]) == wrap


@pytest.mark.parametrize("in_window", [False, True])
@pytest.mark.parametrize(("moves_before", "moves_after"), [(0, 3000), (1, 6001), (2500, 8500)])
def test_a_course_starts_afresh_only_on_a_table_that_was_empty(
    moves_before, moves_after, in_window, monkeypatch
):
    def take_the_course(live, seconds):
        live.course.training.finish()
        live.clock.ticks_left = 0

    course = dataclasses.replace(
        PARITY.course, first_exam=2000, between_exams=1000, last_exam=3000, tries=2
    )
    preset = dataclasses.replace(PARITY, training=course)
    monkeypatch.setitem(PRESETS, "parity", preset)
    monkeypatch.setattr(LiveGame, "update", take_the_course)
    table = snakeai.train("parity", moves_before, seed=1)
    snakeai.watch(table, learn=True, seed=1) if in_window else snakeai.train(table)
    assert table.moves_trained == moves_after
