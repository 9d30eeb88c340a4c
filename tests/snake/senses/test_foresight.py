import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snakeai.experiments.evaluation import evaluate
from snakeai.experiments.training import training_for
from snakeai.moves import CLOCKWISE, NAMES, RIGHT, UP
from snakeai.snake.board import points
from snakeai.snake.levels import make_board
from snakeai.snake.presets import FORESIGHT
from snakeai.snake.rules import kills
from snakeai.snake.run import SnakeRun
from snakeai.snake.senses import foresight
from snakeai.snake.senses.base import facts
from snakeai.snake.senses.foresight import Outlook
from snakeai.snake.senses.words import state_in_words
from tests.bench.strength import hand_back, random_levels
from tests.snake.senses.positions import REVERSE, favourites, members, position, reason_for, sensed
from tests.support import PROJECT, empty, shipped


@pytest.fixture(scope="module")
def learner():
    return shipped("foresight")


def at_a_fork():
    return position(FORESIGHT.senses, (8, 8), tail=(0, 2), moves="RR", food=(4, 2))


def test_it_measures_both_streets():
    run = at_a_fork()
    routes = foresight.routes(run.board, run.game, run.world.reader.outlook.survey)
    assert points(run.board, routes[RIGHT]) == [(3, 2), (4, 2)]
    assert points(run.board, routes[UP]) == [(2, 1), (2, 0), (3, 0), (3, 1), (3, 2), (4, 2)]
    assert sensed(run)["this"] == "right"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("right", "Took a safe, short way"),
        ("up", "Took the longer way"),
        ("down", "Passed up the safest moves"),
    ],
)
def test_rewards(move, reason):
    assert reason_for(at_a_fork(), move) == reason


def test_a_hungry_snake_stops_looking_past_this_food():
    fed, hungry = (
        position(FORESIGHT.senses, (8, 8), (0, 2), "RR", (4, 2), hungry_for=n) for n in (63, 64)
    )
    assert fed.world.reader.outlook.survey.next_food.any()
    assert not hungry.world.reader.outlook.survey.next_food.any()


@pytest.mark.parametrize(("hungry_for", "safest"), [(0, "right"), (128, "left+right")])
def test_off_the_streets_it_sees_a_dead_end_until_it_is_desperate(hungry_for, safest):
    # The head is beside the food in the corner, and the body lies below both.
    run = position(FORESIGHT.senses, (8, 8), (0, 5), "UUUURU", food=(0, 0), hungry_for=hungry_for)
    assert sensed(run)["safest"] == safest


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.integers(4, 9), st.integers(4, 9), st.booleans(), st.integers(0, 999))
def test_the_safest_moves_never_kill_and_the_state_has_no_memory(
    learner, width, height, wrap, seed
):
    board = make_board((width, height), wrap)
    run = SnakeRun(board, shipped("danger"), seed, learning=False)
    run.play(60)
    run.use(learner, False)
    for _ in range(60):
        run.play(1)
        if run.world.is_over():
            run.world.reset()
        state, safest = run.world.observe(), run.world.reader.outlook.survey.safest
        alive = sum(1 << move for move in range(4) if not kills(board, run.game, move))
        assert safest & ~alive == 0
        assert bool(safest) == bool(alive)
        run.use(learner, False)  # with blank notes
        assert run.world.observe() == state


def test_every_state_has_words_of_its_own():
    states = range(len(FORESIGHT.senses.states))
    assert len({state_in_words(FORESIGHT.senses, state) for state in states}) == len(states)


def test_the_shipped_table_picks_one_of_the_safest_moves_in_every_state(learner):
    checked = 0
    for state, name in enumerate(FORESIGHT.senses.states):
        fact = facts(name)
        safest = members(fact["safest"])
        if safest and REVERSE[fact["heading"]] not in safest:
            assert favourites(learner, state) <= safest, name
            checked += 1
    assert checked == 32 * 27


@pytest.mark.parametrize("wrap", [False, True])
def test_the_shipped_table_fills_small_boards_of_every_shape(learner, wrap):
    for size in itertools.product(range(4, 10), repeat=2):
        assert evaluate(make_board(size, wrap), learner, games=20, seed=5).won == 20, size


@pytest.mark.parametrize("level", ["pillars", "cross", "rooms"])
def test_the_shipped_table_fills_the_levels(learner, level):
    assert evaluate(make_board(level=level), learner, games=5, seed=5).won == 5


@pytest.mark.parametrize(("side", "games", "most_moves"), [(10, 500, 900), (20, 20, 10_000)])
def test_the_shipped_table_wins_quickly(learner, side, games, most_moves):
    results = evaluate(make_board((side, side)), learner, games, seed=5)
    assert results.won == games
    assert results.mean_moves_to_win <= most_moves


def test_it_wins_after_a_hand_back():
    assert hand_back(length=25, games=40)["won"] >= 38


def test_it_does_as_well_as_danger_on_levels_with_no_streets(learner):
    rival = shipped("danger")
    for board in itertools.islice(random_levels(longest_side=10), 25):
        ours, theirs = (evaluate(board, each, games=30, seed=5) for each in (learner, rival))
        assert ours.mean_score >= theirs.mean_score


def test_an_empty_table_cannot_play_and_a_little_training_mends_that():
    board, learner = make_board((8, 8)), empty("foresight")
    assert evaluate(board, learner, games=100, seed=5).won == 0
    SnakeRun(board, learner, seed=1, learning=True).play(1_000_000)
    assert evaluate(board, learner, games=100, seed=5).won >= 95


def test_its_own_training_gives_the_champions_games_on_any_streets(learner):
    trained = empty("foresight")
    training = training_for(trained, make_board((6, 6)), 1, None, board_is_chosen=True)
    training.finish()
    assert training.run.board.width == 16 and not trained.table.has_twins
    assert trained.table.schedule.half_life == FORESIGHT.settings.half_life
    for board in (make_board((6, 6)), make_board((9, 9)), make_board((7, 8), wrap=True)):
        assert evaluate(board, trained, 200, seed=5) == evaluate(board, learner, 200, seed=5)


def test_it_trains_on_a_level_with_no_streets_itself_and_shares_nothing_given_steps():
    level = make_board(level=str(PROJECT / "trained" / "practice.txt"))
    assert training_for(empty("foresight"), level, 1, None, True).run.board is level
    run = training_for(empty("foresight"), make_board((6, 6)), 1, 1000, True).run
    assert run.board.width == 6 and not run.learner.table.has_twins


def test_a_turned_outlook_names_the_turned_moves():
    turn = {name: NAMES[CLOCKWISE[move]] for move, name in enumerate(NAMES)}
    for reading, turned in zip(Outlook.readings, Outlook.turned(), strict=True):
        before, after = facts(reading), facts(Outlook.readings[turned])
        assert {
            key: {turn.get(word, word) for word in before[key].split("+")} for key in before
        } == {key: set(words.split("+")) for key, words in after.items()}
