import math

import pytest

import snakeai
from tests.api.functions import contents, play_by_hand, sparse, wary
from tests.support import PROJECT


@pytest.mark.parametrize("given_to", ["game", "table"])
def test_the_loop_wins_with_lanes(given_to):
    game = snakeai.Game(6, rewards="lanes" if given_to == "game" else None, seed=1)
    table = snakeai.Table("lanes", rewards="lanes" if given_to == "table" else None, seed=1)
    table.epsilon = 0.02
    assert play_by_hand(table, game, 300_000) == {-10, -5, 0, 1, 5}
    assert snakeai.evaluate(table, 20, board=6, seed=1).won >= 19


@pytest.mark.parametrize(
    ("senses", "method"),
    [("classic", method) for method in ("q-learning", "sarsa", "q-lambda", "dyna-q")]
    + [("parity", None), ("foresight", None), (wary, None)],
)
def test_with_the_same_dice_the_loop_learns_exactly_what_train_does(senses, method):
    options = {"rewards": sparse if callable(senses) else senses, "method": method, "seed": 1}
    table, game = snakeai.Table(senses, **options), snakeai.Game(6, seed=1)
    for _ in range(3000):
        if game.moves == 0:
            table._hand.dice.bits = game._game.policy_dice.bits
        play_by_hand(table, game, 1)
    assert len(table.states) > 20
    assert contents(table) == contents(snakeai.train(senses, 3000, board=6, **options))


def test_a_game_pays_its_own_rewards_else_the_tables_else_the_classic_ones():
    def paid(table, **options):
        return play_by_hand(table, snakeai.Game(6, seed=1, **options), 2000)

    assert paid(snakeai.Table("lanes")) == {-10, -1, 1, 10}
    assert paid(snakeai.Table(rewards=sparse)) == {-5, 0, 7}
    assert paid(snakeai.train(steps=9, rewards=sparse)) == {-5, 0, 7}
    assert paid(snakeai.Table(rewards=sparse), rewards="danger") == {-100, -1, 1, 10}


def test_the_update_looks_past_neither_the_end_nor_the_reverse():
    table = snakeai.Table(alpha=1, gamma=0.5)
    here, there = "food=up heading=left", "food=up heading=up"
    table.update(there, "down", 100, "game over")
    table.update(there, "left", 4, "game over")
    table.update(here, "up", 1, there)
    assert table.values(here) == {"up": 3, "down": 0, "left": 0, "right": -math.inf}
    assert table.states == [here, there]


@pytest.mark.parametrize("senses", ["classic", lambda game: game.moves])
def test_after_a_reverse_move_the_future_is_that_of_going_straight_on(senses):
    game, table = snakeai.Game(seed=1), snakeai.Table(senses, alpha=1, gamma=1, initial=-9)
    state = table.sense(game)
    game.move("left")
    next_state = table.sense(game)
    table.set_value(next_state, "right", 5)
    table.set_value(next_state, "left", 100)
    table.update(state, "left", 0, next_state)
    assert table._learner.table.values[table._rows[state]].tolist()[2] == 5


def test_a_step_that_is_learned_from_later_keeps_its_own_next_heading():
    game, table = snakeai.Game(seed=1), snakeai.Table(lambda game: min(game.moves, 1), alpha=1)
    start = table.sense(game)
    for move in ("up", "left", "down"):
        game.move(move)
        later = table.sense(game)
    table.set_value(later, "up", 10)
    table.update(start, "up", 0, later)
    assert table.values(start)["up"] == 9


@pytest.mark.parametrize("file", ["trained/danger.json", "tests/released/danger.json"])
def test_the_highest_value_is_never_the_reverse(file):
    table = snakeai.Table.load(PROJECT / file)
    reverse = {"up": "down", "down": "up", "left": "right", "right": "left"}
    assert len(table.states) > 100
    for state in table.states:
        values = table.values(state)
        assert f"heading={reverse[max(values, key=values.get)]}" not in state


def test_own_states_that_name_the_heading_hide_the_reverse_too():
    snakeai.train(lambda game: game.heading, 999, rewards=lambda game: -1).save("t.json")
    values = snakeai.Table.load("t.json", lambda game: game.heading).values("up")
    assert [move for move in values if values[move] == -math.inf] == ["down"]


def test_settings_are_read_and_set_and_a_misspelt_one_is_an_error():
    game, table = snakeai.Game(seed=1), snakeai.Table(epsilon=1, gamma=0.5, seed=1)
    state = table.sense(game)
    table.set_value(state, "up", 1)
    assert len({table.choose(state, game) for _ in range(99)}) == 3
    table.epsilon = 0
    assert {table.choose(state, game) for _ in range(99)} == {"up"}
    snakeai.train(table, 5000)
    assert (table.epsilon, table.gamma, table.method, table.rewards) == (
        0,
        0.5,
        "q-learning",
        "classic",
    )
    with pytest.raises(AttributeError):
        table.epsilom = 0
    with pytest.raises(snakeai.SnakeError, match="epsilon is 2"):
        table.epsilon = 2


def test_a_step_size_of_one_over_the_visits_gives_the_mean():
    table, state = snakeai.Table(alpha=lambda visits: 1 / visits, initial=50), "food=up heading=up"
    for reward in (1, 2, 6):
        table.update(state, "up", reward, "game over")
    assert table.values(state) == {"up": 3, "down": -math.inf, "left": 50, "right": 50}
    table.set_visits(state, "up", 1)
    table.update(state, "up", 5, "game over")
    assert (table.values(state)["up"], table.visits(state, "up"), table.visits(state)) == (4, 2, 2)


def test_values_can_be_copied_one_by_one():
    first, second = snakeai.train(steps=999), snakeai.Table()
    for state in first.states:
        for move, value in first.values(state).items():
            second.set_value(state, move, value)
    assert all(first.values(state) == second.values(state) for state in first.states)


@pytest.mark.parametrize("senses", ["classic", wary])
def test_a_table_can_take_turns_with_many_games(senses):
    table, games = snakeai.Table(senses, seed=1), [snakeai.Game(seed=seed) for seed in range(3)]
    witness = snakeai.Table(senses)
    for _ in range(200):
        for game in games:
            state = table.sense(game)
            move = table.choose(state, game)
            assert move in game.allowed_moves and state == witness.sense(game)
            table.update(state, move, game.move(move), table.sense(game))
            if game.over:
                game.reset()
    assert sum(visits for _, visits in contents(table).values()) == table.moves_trained == 600
