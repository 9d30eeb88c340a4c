"""A table opens with the senses function that it learned with, and no other."""

import itertools
import json
import random
import runpy
from pathlib import Path

import pytest

import snakeai
from snakeai.snake.levels import make_board
from snakeai.usercode.recognition import fingerprint
from tests.api.functions import contents, wary
from tests.support import PROJECT


def sign(number):
    return (number > 0) - (number < 0)


def right(game):
    return *map(sign, game.to_food), game.heading, [*map(game.kills, game.allowed_moves)]


def finer(game):
    return *game.to_food, *right(game)[2:]


def swapped(game):
    return *right(game)[1::-1], *right(game)[2:]


def written_otherwise(game):
    across, down = game.to_food
    return sign(across), sign(down), game.heading, [game.kills(m) for m in game.allowed_moves]


def as_an_old_file(path):
    saved = json.loads(Path(path).read_text())
    del saved["fingerprint"]
    Path(path).write_text(json.dumps(saved))


@pytest.mark.parametrize("wrong", [finer, swapped, wary, lambda game: right(game)[:3]])
def test_a_new_file_refuses_any_function_that_senses_otherwise(wrong):
    table = snakeai.train(right, 500, seed=1)
    table.save("t.json")
    snakeai.Table.load("t.json", written_otherwise).save("again.json")
    for path in ("t.json", "again.json"):
        assert contents(snakeai.Table.load(path, right)) == contents(table)
        with pytest.raises(snakeai.SnakeError, match="Pass the function that it learned with"):
            snakeai.Table.load(path, wrong)


def test_an_old_file_refuses_a_function_whose_first_states_it_would_have_met():
    snakeai.train(right, 100_000, seed=1).save("t.json")
    as_an_old_file("t.json")
    with pytest.raises(snakeai.SnakeError, match="finer does not give the states"):
        snakeai.Table.load("t.json", finer)
    snakeai.Table.load("t.json", swapped).save("t.json")  # a mistake that its states cannot show
    assert snakeai.evaluate(snakeai.Table.load("t.json", right), 20, seed=1).mean_score > 15


def test_an_old_file_opens_though_it_learned_little_on_its_last_board():
    def where(game):
        return game.head, game.food[0]

    table = snakeai.train(where, 20_000, board=6, seed=1)
    snakeai.train(table, 300, board=20).save("t.json")
    as_an_old_file("t.json")
    assert contents(snakeai.Table.load("t.json", where)) == contents(table)


def test_the_released_file_of_format_2_opens_with_its_function_alone():
    folder = PROJECT / "tests/released/0.2.0"
    table = snakeai.Table.load(
        folder / "own.json", runpy.run_path(str(folder / "own.py"))["senses"]
    )
    assert snakeai.evaluate(table, 200, seed=1).mean_score == pytest.approx(21.7, rel=0.1)
    with pytest.raises(snakeai.SnakeError, match="does not give the states"):
        snakeai.Table.load(folder / "own.json", lambda game: wary(game) | {"x": game.to_food[0]})


def test_senses_that_toss_a_coin_remember_or_fail_still_save_and_open():
    own_dice, calls, headings = random.Random(1), itertools.count(), [None]

    def remembering(game):
        headings.append(game.heading)
        return headings[-2], game.heading

    def failing_later(game):
        return 1 // (next(calls) not in range(200, 900))

    for senses in (
        lambda game: (game.heading, random.random() < 0.5),
        lambda game: (game.heading, own_dice.random() < 0.5),
        remembering,
        failing_later,
    ):
        table, before = snakeai.train(senses, 100, seed=1), random.getstate()
        table.save("t.json")
        assert random.getstate() == before
        calls = itertools.count(900)
        assert snakeai.Table.load("t.json", senses).states == table.states


def test_the_fingerprints_in_saved_tables_stay_valid():
    def everything(game):
        return str(game), game.moves

    boards = make_board((16, 16)), make_board((5, 4), wrap=True)
    assert [fingerprint(everything, board) for board in boards] == [
        "8af65360ffb5f410",
        "8b8a14f0e4d10b5f",
    ]
