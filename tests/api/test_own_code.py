"""Users' own senses, rewards and bots."""

import copy
import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import snakeai
from snakeai.live.watch.live_game import LiveGame
from snakeai.snake.replay import RecordFile
from snakeai.ui.board.picture import gif_of
from tests.api.functions import careful, contents, play_by_hand, sparse, wary
from tests.released.own_senses import as_dict, as_tuple
from tests.support import PROJECT

RELEASED = PROJECT / "tests/released"


def test_a_set_in_a_state_scores_the_same_in_any_process():
    def score(table, hash_seed):
        code = f"import snakeai; from tests.api.functions import wary; table = {table}\n"
        code += "table.save('t.json'); print(snakeai.evaluate(table, 30, seed=1).mean_score)"
        hashing = os.environ | {"PYTHONHASHSEED": hash_seed}
        return float(subprocess.check_output([sys.executable, "-c", code], env=hashing))

    first = score("snakeai.train(wary, 30_000, seed=1)", "1")
    assert first == score("snakeai.Table.load('t.json', wary)", "2") > 15


def test_every_different_grid_is_a_state():
    positions = set()

    def grid(game):
        cells = np.zeros((32, 32), int)
        cells[game.head] = 1
        positions.add(game.head)
        return cells

    table = snakeai.train(grid, 1000, board=32, seed=1)
    assert len(positions) - 1 <= len(table.states) <= len(positions) > 100


@pytest.mark.parametrize(
    ("senses", "kind"),
    [(lambda game: object(), "object"), (lambda game: (n for n in game.head), "generator")],
)
def test_a_state_that_cannot_be_recognised_is_refused(senses, kind):
    with pytest.raises(snakeai.SnakeError, match=f"type '{kind}'"):
        snakeai.train(senses, 9)
    with pytest.raises(snakeai.SnakeError, match=f"type '{kind}'"):
        snakeai.Table(senses).sense(snakeai.Game())


@pytest.mark.parametrize(
    ("file", "right", "wrong", "score"),
    [("own-dict.json", as_dict, as_tuple, 27.5), ("own-tuple.json", as_tuple, as_dict, 12.9)],
)
def test_a_released_table_opens_whole_with_its_function_and_no_other(file, right, wrong, score):
    table = snakeai.Table.load(RELEASED / file, right)
    assert snakeai.evaluate(table, 300, seed=1).mean_score == pytest.approx(score, rel=0.08)
    table.save("again.json")
    before, after = (json.loads(path.read_text()) for path in (RELEASED / file, Path("again.json")))
    assert all(after[part] == before[part] for part in ("table", "visits", "progress"))
    for path in (RELEASED / file, "again.json"):
        with pytest.raises(snakeai.SnakeError, match="Pass the function that it learned with"):
            snakeai.Table.load(path, wrong)


def test_a_table_of_format_1_opens_with_a_function_that_suits_only_a_small_board():
    def on_five(game):
        return game.width, range(5)[game.head[0]], game.heading

    table = snakeai.train(on_five, 3000, board=5, seed=1)
    table.save("t.json")
    saved = json.loads(Path("t.json").read_text())
    Path("t.json").write_text(
        json.dumps({"format": 1, "senses": "custom", "table": saved["table"]})
    )
    loaded = snakeai.Table.load("t.json", on_five)
    assert snakeai.evaluate(loaded, 20, board=5, seed=1) == snakeai.evaluate(table, 20, seed=1)
    with pytest.raises(ZeroDivisionError):
        snakeai.Table.load("t.json", lambda game: 1 / 0)


def test_evaluate_adds_no_rows():
    table = snakeai.train(lambda game: (game.head, game.food), 50, seed=1)
    before = contents(table), [*table._names]
    snakeai.evaluate(table, 20)
    assert (contents(table), table._names) == before


@pytest.mark.parametrize("by_hand", [False, True])
def test_own_senses_remember_their_board(by_hand):
    table = snakeai.train(wary, 9, board=9)
    if by_hand:
        play_by_hand(table, snakeai.Game((5, 6), wrap=True), 99)
    else:
        snakeai.train(table, 99, board=(5, 6), wrap=True)
    table.sense(snakeai.Game(7))
    table.save("t.json")
    for each in (snakeai.train(table, 9), snakeai.Table.load("t.json", wary), copy.copy(table)):
        assert "on 5x6 with joined edges\n" in str(snakeai.evaluate(each, 2))
    assert snakeai.evaluate(table, 2, board=8).board == (8, 8)


def test_a_tables_seed_makes_training_repeat():
    first, second, other = (snakeai.train(snakeai.Table(seed=seed), 999) for seed in (1, 1, 2))
    assert contents(first) == contents(second) != contents(other)


def test_training_and_scoring_deal_different_games_for_a_seed():
    foods = []

    def noting(game):
        foods.extend([game.food] * (game.moves == 0))
        return 0

    table = snakeai.train(noting, 2000, seed=1)
    trained_on, foods[:] = foods[:5], []
    snakeai.evaluate(table, 5, seed=1)
    assert len(trained_on) == len(foods) == 5 and trained_on != foods


def test_own_rewards_steer_learning_and_must_be_given_again_to_go_on():
    table = snakeai.train(steps=20_000, rewards=lambda game: float(game.died), seed=1)
    assert snakeai.evaluate(table, 20, seed=1).mean_score < 1
    table.save("t.json")
    assert snakeai.evaluate("t.json", 20, seed=1) == snakeai.evaluate(table, 20, seed=1)
    with pytest.raises(snakeai.SnakeError, match="give them again"):
        snakeai.train(snakeai.Table.load("t.json"), 9)
    assert snakeai.train(snakeai.Table.load("t.json"), 9, rewards=sparse).moves_trained == 20_009


def test_the_window_is_given_own_rewards_to_show(monkeypatch):
    shown = []

    def close_after_a_move(live, seconds):
        live.recent.make_move()
        shown.append(live.recent.shown.feedback.reward.value)
        live.clock.ticks_left = 0

    monkeypatch.setattr(LiveGame, "update", close_after_a_move)
    snakeai.watch(snakeai.Table(rewards=lambda game: 0.25), learn=True)
    assert shown[0] == 0.25


def test_a_bot_is_scored_recorded_and_called_a_bot():
    results = snakeai.evaluate(careful, games=30, board=10, seed=7, record="bot.jsonl")
    games = [RecordFile(Path("bot.jsonl")).game(number + 1) for number in range(30)]
    assert results.scores == [game.scene(game.move_count).score for game in games]
    assert {game.record.bot for game in games} == {"careful"}
    low, high = results.interval
    assert low < np.mean(results.scores) == results.mean_score < high
    assert str(results).startswith("30 games of bot careful on 10x10\n")
    assert f"{results.mean_score:.2f} (95% interval {low:.2f} to {high:.2f})" in str(results)


def test_any_player_is_dealt_the_same_games():
    def first_foods(player):
        snakeai.evaluate(player, 20, seed=7, record="games.jsonl")
        return [json.loads(line)["foods"][0] for line in Path("games.jsonl").read_text().split()]

    assert first_foods(careful) == first_foods(snakeai.Table())


@pytest.mark.parametrize(
    ("bot", "fault"),
    [
        (lambda game: "up" if game.moves < 1 else 1 / 0, "raised ZeroDivisionError"),
        (lambda game: "up" if game.moves < 1 else None, "gave None"),
        (lambda game: "up" if game.moves < 1 else ["up"], r"gave \['up'\]"),
    ],
)
def test_a_bots_fault_shows_the_position(bot, fault):
    with pytest.raises(snakeai.SnakeError, match=f"{fault}.* before move 2, heading up") as error:
        snakeai.evaluate(bot, board=4, seed=1)
    assert str(error.value).replace("*", ".").endswith("....\n..^.\n.oo.\n....")


def toward_food(game):
    right, down = game.to_food
    wanted = ["right"] * (right > 0) + ["left"] * (right < 0) + ["down" if down > 0 else "up"]
    return next((move for move in wanted if not game.kills(move)), careful(game))


@pytest.mark.parametrize(
    "duplicate",
    [lambda game: game.copy(), copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))],
)
def test_looking_ahead_reveals_no_food_and_changes_nothing(duplicate):
    guesses, hits = [], []

    def peeking(game):
        if game.ate:
            hits.append(guesses[-1] == game.food)
        if game.score < 3:
            trial = duplicate(game)
            assert str(trial) == str(game)
            trial.move(toward_food(game))
            guesses.append(trial.food if trial.ate else None)
        return toward_food(game) if game.score < 3 else "up"

    scores, first_guesses = snakeai.evaluate(peeking, 8, seed=1).scores, guesses.copy()
    blind = snakeai.evaluate(lambda game: toward_food(game) if game.score < 3 else "up", 8, seed=1)
    assert scores == blind.scores and len(hits) > 20 and sum(hits) < 3
    guesses.clear()
    snakeai.evaluate(peeking, 30, seed=1)  # which shares its games out in other batches
    assert guesses[: len(first_guesses)] == first_guesses


def test_a_gif_says_that_a_bot_played():
    snakeai.evaluate(careful, 1, board=4, seed=1, record="bot.jsonl")
    replay = RecordFile(Path("bot.jsonl")).game(1)
    labelled = gif_of(replay, None)
    replay.record.bot = ""
    assert labelled != gif_of(replay, None)


def test_each_copy_draws_its_own_food():
    game, foods = snakeai.Game(seed=1), set()
    for trial in [game.copy() for _ in range(9)]:
        while not trial.ate:
            trial.move(toward_food(trial))
        foods.add(trial.food)
    assert len(foods) > 6 and game.moves == 0


@pytest.mark.parametrize("rewards", ["classic", "lanes", sparse])
def test_a_copy_is_untouched_by_copies_that_are_made_and_dropped_after_it(rewards):
    game, kept = snakeai.Game(6, rewards=rewards, seed=1), []
    while not game.over:
        kept.append((game.copy(), str(game)))
        move = toward_food(game)
        expected = [game.copy().move(move) for _ in range(3)]
        assert expected == [game.move(move)] * 3 and game.copy().over == game.over
    assert len(kept) > 20 and all(str(trial) == position for trial, position in kept)
