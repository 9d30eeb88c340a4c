import shutil
from concurrent.futures import Future

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snakeai.errors import SnakeError
from snakeai.experiments.setup import Setup
from snakeai.jit.dice import Dice, roll_below, seed_dice
from snakeai.live.arcade import SPEEDS, ArcadeRun
from snakeai.live.home import Home
from snakeai.live.race import READY_MOVES, RUNGS, WRECK_MOVES, Ladder, Race, Racer, rival_named
from snakeai.moves import DOWN, UP
from snakeai.snake.levels import make_board
from snakeai.snake.rules import body, is_free
from tests.support import PROJECT, shipped, written

BOARD = make_board((6, 6))
TABLES = {name: shipped(name) for name in ("classic", "danger", "parity")}


def racer(name, seed, number=1):
    return Racer(ArcadeRun(BOARD, TABLES[name], seed), number)


def apples_dealt(racer, moves=150):
    """For each apple: its cell, and the snake's cells at the moment that it appeared."""
    dealt = {}
    for _ in range(moves):
        if not racer.run.world.is_over():
            assert is_free(BOARD, racer.game, racer.game.food)
            dealt.setdefault(racer.eaten, (racer.game.food, set(body(racer.game).tolist())))
        racer.tick()
    return dealt


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_apples_differ_only_where_one_side_has_its_snake(seed):
    left, right = apples_dealt(racer("classic", seed)), apples_dealt(racer("parity", seed))
    assert len(left.keys() & right.keys()) > 10
    for number in left.keys() & right.keys():
        (mine, my_snake), (theirs, their_snake) = left[number], right[number]
        assert mine == theirs or mine in their_snake or theirs in my_snake


def test_each_race_has_new_apples_and_every_cell_gets_its_share():
    side = racer("classic", 1)
    firsts = [Racer(side.run, number).game.food for number in range(990)]
    counts = [firsts.count(cell) for cell in set(firsts)]
    assert len(counts) == 33 and 12 < min(counts) <= max(counts) < 50


def test_a_game_alone_still_deals_from_its_own_dice():
    run, dice = ArcadeRun(make_board(), TABLES["danger"], seed=5), Dice()
    seed_dice(dice, 5, 2 * run.game.next_number)
    run.deal()
    assert run.game.food == roll_below(dice, 256)


def test_a_crash_costs_half_the_apples_and_a_wait():
    side = racer("classic", 3)
    while not side.crashes:
        side.tick()
    assert side.eaten > 1 and (side.lost, side.apples) == (side.eaten // 2, -(-side.eaten // 2))
    for _ in range(WRECK_MOVES + READY_MOVES):
        side.tick()
    assert (side.game.length, side.game.moves, side.wait) == (3, 0, 0)


def test_a_full_board_costs_no_apples():
    side = Racer(ArcadeRun(make_board((4, 4)), shipped("lanes"), 1), 1)
    while not side.wait:
        side.tick()
    assert (side.apples, side.crashes) == (13, 0)


@pytest.mark.parametrize("speed", SPEEDS)
def test_a_race_lasts_one_to_two_minutes_and_an_idle_player_loses(speed):
    ladder = Ladder()
    race, frames = Race(rival_named("parity", Setup()), ladder, 1, speed), 0
    race.go_on()
    while not race.is_over:
        race.update(0.1)
        frames += not race.countdown
    assert 60 <= round(frames / 10) <= 120
    assert race.lead < 0 and race.them.game.moves == 720 and ladder.next_rung is RUNGS[0]


@pytest.mark.parametrize(("lead", "stars"), [(-1, 0), (0, 0), (1, 2)])
def test_only_a_win_earns_stars_and_the_next_rung(lead, stars):
    race = Race(rival_named("classic", Setup()), Ladder(), 1, "normal")
    race.go_on()
    race.moves_left, race.you.apples, race.them.apples = 1, 5 + lead, 5
    for _ in range(40):
        race.update(0.1)
    assert (race.shows_result, race.lead) == (True, lead)
    assert race.ladder.stars(race.rival.rung) == stars and bool(race.next_rung) == bool(stars)


def test_before_the_start_only_the_last_press_counts():
    race = Race(rival_named("classic", Setup()), Ladder(), 1, "normal")
    race.steer(UP)
    race.steer(DOWN)
    assert list(race.player.turns) == [DOWN]


def test_a_rival_is_a_name_a_file_or_a_bot_and_only_the_ladder_counts():
    shutil.copy(PROJECT / "tests/released/danger.json", "mine.json")
    written("bots.py", "def champion(game):\n    return 'up'")
    texts = ["Champion", "foresight", "mine.json", "trained/lanes.json", "bots.py:champion"]
    rivals = [rival_named(text, Setup()) for text in texts]
    assert [(rival.title, rival.rung) for rival in rivals] == [
        ("the champion", RUNGS[-1]),
        ("the champion", RUNGS[-1]),
        ("mine.json", None),
        ("lanes.json", None),
        ("champion (a bot)", None),
    ]
    elsewhere = rival_named("classic", Setup(size=(8, 8)))
    assert (elsewhere.board.width, elsewhere.rung) == (8, None)


@pytest.mark.parametrize("text", ["clasic", "C:\\gone.json"])
def test_an_unknown_rival_is_refused_with_the_choices(text):
    with pytest.raises(SnakeError, match="one of: classic, danger, parity, lanes, champion"):
        rival_named(text, Setup())


@pytest.mark.parametrize(
    ("name", "size"), [*((rung.name, None) for rung in RUNGS), ("champion", (32, 18))]
)
def test_no_race_waits_for_the_compiler(name, size, monkeypatch):
    monkeypatch.setattr("snakeai.learning.run.in_background", lambda work: Future())  # never done
    race = Race(rival_named(name, Setup(size=size)), Ladder(), 1, "fast", max_ticks=100)
    race.update(0.1)
    assert race.them.game.moves == 1


def test_a_table_with_own_senses_is_refused_with_advice_that_can_be_followed():
    path = PROJECT / "tests/released/own-dict.json"
    with pytest.raises(SnakeError, match="Add --senses FILE"):
        rival_named(str(path), Setup())
    with pytest.raises(SnakeError, match="Use start --load with --senses"):
        Home().open_file(path)
