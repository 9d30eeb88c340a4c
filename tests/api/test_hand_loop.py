import math
import random

import pytest

import snakeai
from snakeai.moves import NAMES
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


def test_after_a_reverse_move_the_future_is_that_of_going_straight_on():
    game, table = snakeai.Game(seed=1), snakeai.Table(alpha=1, gamma=1, initial=-9)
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


def steps_taken(table, games, turn, count, moves=None):
    """Random ones, with the games taking turns of so many moves."""
    dice = random.Random(1)
    for number in range(count):
        game = games[number // turn % len(games)]
        state, move = table.sense(game), dice.choice(moves or game.allowed_moves)
        yield state, move, game.move(move), table.sense(game)
        if game.over or game.moves == 20:
            game.reset()


def food_side(game):
    return tuple((steps > 0) - (steps < 0) for steps in game.to_food)


@pytest.mark.parametrize("method", ["q-learning", "sarsa", "q-lambda", "dyna-q"])
@pytest.mark.parametrize("senses", ["classic", food_side])
def test_stored_steps_teach_later_what_they_would_have_taught_at_once(senses, method):
    now, later = (snakeai.Table(senses, method=method, alpha=0.5) for _ in range(2))
    for step in steps_taken(now, [snakeai.Game(8, seed=1)], 1, 2000, NAMES):
        now.update(*step)
    for step in [*steps_taken(later, [snakeai.Game(8, seed=1)], 1, 2000, NAMES)]:
        later.update(*step)
    assert contents(now) == contents(later) and now.moves_trained == 2000


@pytest.mark.parametrize("method", ["sarsa", "q-lambda"])
@pytest.mark.parametrize(("games", "turn"), [(2, 1), (9, 1), (2, 4)])
def test_a_method_that_needs_order_refuses_games_that_take_turns(method, games, turn):
    table = snakeai.Table("danger", method=method)
    games = [snakeai.Game(seed=seed) for seed in range(games)]
    with pytest.raises(snakeai.SnakeError, match=f"{method} learns from one game's moves in order"):
        for step in [*steps_taken(table, games, turn, 20)]:
            table.update(*step)


@pytest.mark.parametrize("method", ["sarsa", "q-lambda"])
def test_one_game_after_another_is_in_order_however_short_they_are(method):
    table, game = snakeai.Table("danger", method=method, seed=1), snakeai.Game(seed=1)
    for _ in range(200):
        play_by_hand(table, game, 5)
        game.reset()
    assert table.moves_trained == 1000


@pytest.mark.parametrize("rewards", [None, "food=1,death=-5,closer=0.1", {"food": 2, "move": -0.1}])
def test_a_mix_learns_by_hand_exactly_what_train_does(rewards):
    options = {"rewards": rewards, "seed": 1}
    table, game = snakeai.Table("danger+escape+food", **options), snakeai.Game(6, seed=1)
    for _ in range(3000):
        if game.moves == 0:
            table._hand.dice.bits = game._game.policy_dice.bits
        play_by_hand(table, game, 1)
    assert contents(table) == contents(snakeai.train(table.senses, 3000, board=6, **options))
    assert table.senses == "food+danger+escape" and len(table.states) > 20


@pytest.mark.parametrize(("rewards", "is_the_end"), [("classic", False), ("death=-5", True)])
def test_starving_is_the_end_only_where_it_is_paid_as_a_death(rewards, is_the_end):
    game, circle = snakeai.Game(8, food=(0, 0), rewards=rewards), ["up", "left", "down", "right"]
    paid = [game.move(move) for move in circle * 64]
    assert (game.ending, paid[-1] == -5) == ("starved", is_the_end)
    assert (snakeai.Table().sense(game) == "game over") == is_the_end


def test_a_grown_table_starts_from_what_the_first_knew():
    first, game = snakeai.train("food+danger", 3000, seed=1), snakeai.Game(seed=1)
    first.save("first.json")
    blocks = "food+danger+hunger"
    for grown in (first.grown(blocks), snakeai.Table.load("first.json", blocks)):
        assert grown.sense(game) == first.sense(game) + " hunger=no"
        assert grown.values(grown.sense(game)) == first.values(first.sense(game))


def test_a_tables_name_is_kept_in_its_file():
    table = snakeai.Table()
    assert table.name == table.author == table.colour == ""
    table.name, table.author, table.colour = "蝰蛇 Viper", "Red team", "#ff8800"
    for part, bad in [("name", "x" * 61), ("name", "a\nb"), ("author", 7), ("colour", "red")]:
        with pytest.raises(snakeai.SnakeError, match=f"^{part} is .*, but it must be"):
            setattr(table, part, bad)
    table.save("t.json")
    again = snakeai.Table.load("t.json")
    assert (again.name, again.author, again.colour) == ("蝰蛇 Viper", "Red team", "#ff8800")
