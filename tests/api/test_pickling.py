import copy
import multiprocessing
import pickle
from collections import namedtuple

import pytest

import snakeai
from tests.api.functions import contents, go_on, play_by_hand, sparse, wary


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


def used(senses, **options):
    table, game = snakeai.Table(senses, seed=1, **options), snakeai.Game(8, seed=1)
    snakeai.evaluate(go_on(table, game)[0], 2)
    return table, game


@pytest.mark.parametrize("duplicate", [pickled, copy.copy, copy.deepcopy])
@pytest.mark.parametrize(("senses", "rewards"), [("lanes", "lanes"), (wary, sparse)])
def test_a_copy_goes_on_as_the_original_would_and_leaves_it_alone(senses, rewards, duplicate):
    table, game = used(senses, rewards=rewards)
    before = contents(table), str(game)
    other_table, other_game = go_on(duplicate(table), duplicate(game))
    assert (contents(table), str(game)) == before
    go_on(table, game)
    assert (contents(table), str(game)) == (contents(other_table), str(other_game)) != before


def test_pickles_are_small():
    table, game = used("lanes", rewards="lanes")
    assert len(pickle.dumps(table)) < 30_000 and len(pickle.dumps(game)) < 10_000
    assert len(pickle.dumps(snakeai.Table("parity"))) < 1000


def test_a_state_that_was_only_sensed_survives():
    table, game = snakeai.Table(wary), snakeai.Game()
    state = table.sense(game)
    assert pickled(table).choose(state, game) in game.allowed_moves


def of_a_local_class(game):
    return namedtuple("Local", "heading")(game.heading)


def test_states_of_a_class_that_cannot_be_pickled_do_not_stop_pickling():
    table, game = snakeai.Table(of_a_local_class), snakeai.Game()
    assert table.sense(game) == table.sense(game) == pickled(table).sense(game)


def test_a_lambda_is_left_out_of_a_pickle_but_not_of_a_copy():
    table = snakeai.train(steps=999, alpha=lambda visits: 1 / visits)
    assert copy.deepcopy(table).alpha is table.alpha
    arrived = pickled(table)
    assert snakeai.evaluate(arrived, 9, seed=1) == snakeai.evaluate(table, 9, seed=1)
    with pytest.raises(snakeai.SnakeError, match="give one again"):
        snakeai.train(arrived, 9)
    with pytest.raises(snakeai.SnakeError, match="give one again"):
        play_by_hand(arrived, snakeai.Game(), 9)


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
@pytest.mark.parametrize(
    "how", sorted({"fork", "spawn"} & {*multiprocessing.get_all_start_methods()})
)
def test_tables_and_games_go_to_another_process_and_back(how):
    table, game = used(wary, rewards=sparse)
    with multiprocessing.get_context(how).Pool(1) as pool:
        there, game_there = pool.apply(go_on, (table, game))
        results = pool.apply(snakeai.evaluate, (there, 5), {"seed": 1})
        with pytest.raises(snakeai.SnakeError, match="the bot sparse gave 0"):
            pool.apply(snakeai.evaluate, (sparse,))
    go_on(table, game)
    assert (contents(there), str(game_there)) == (contents(table), str(game))
    assert results == snakeai.evaluate(table, 5, seed=1)
