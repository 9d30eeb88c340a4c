import dataclasses
import enum
import json
import os
import random
import subprocess
import sys
from collections import namedtuple
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import snakeai
from snakeai.errors import SnakeError
from snakeai.usercode.state_key import key_of
from snakeai.usercode.states import OwnStates
from tests.released.own_senses import as_dict, as_tuple
from tests.support import PROJECT

Pair = namedtuple("Pair", "x y")
Side = enum.Enum("Side", "LEFT RIGHT")
Rank = enum.IntEnum("Rank", "FIRST")
Word = enum.StrEnum("Word", "up")
Frozen = dataclasses.make_dataclass("Frozen", ["x"], frozen=True)
Loose = dataclasses.make_dataclass("Loose", ["x"], unsafe_hash=True)
Unequal = dataclasses.make_dataclass("Unequal", ["x"], eq=False)


def grid_with(cell, dtype=int):
    grid = np.zeros((32, 32), dtype)
    grid[cell] = 1
    return grid


# Each list is one state.
STATES = [
    [
        1,
        1.0,
        True,
        np.int8(1),
        np.float32(1),
        np.True_,
        Fraction(1),
        Decimal(1),
        Rank.FIRST,
        1 + 0j,
    ],
    [0, -0.0, False, np.array(0)],
    [0.5, Fraction(1, 2), Decimal("0.5"), np.float16(0.5)],
    [2**53 + 1, np.int64(2**53 + 1)],
    [2**53, float(2**53)],
    [float("inf"), np.float32("inf")],
    [1 << 20_000],
    [1j],
    ["1", np.str_("1")],
    ["up", Word.up],
    [b"1", bytearray(b"1")],
    [(1, 2), Pair(1, 2), (np.int64(1), 2.0)],
    ["(1, 2)"],
    [[1, 2], [True, 2]],
    [{1: 2}],
    [{1, 2}, frozenset([2, 1]), {2: 0, 1: 0}.keys()],
    [{"a": 1, "b": {2, 3}}, {"b": {3, 2}, "a": 1}],
    [{"a": "1 b={2, 3}"}],
    [np.array([1, 2]), np.array([1.0, 2.0], np.float32), np.array([2, 1], np.uint8)[::-1]],
    [np.array([[1, 2]])],
    [np.array([0.0]), np.array([-0.0]), np.array([False])],
    [np.array([2**53])],
    [np.array([2**53 + 1])],
    [np.array(["a"]), np.array(["a"], "U5")],
    [grid_with((15, 16)), grid_with((15, 16), bool), grid_with((16, 15)).T],
    [grid_with((16, 15))],
    [Frozen(1), Frozen(1.0)],
    [Frozen([1])],
    [Loose(1)],
    [Side.LEFT],
    [Side.RIGHT],
    [(None,)],
    *([value] for value in ["", (), [], {}, set(), "game over", "\ud800\n\x1b"]),
]


def test_equal_values_are_one_state_and_different_values_are_not():
    states = OwnStates()
    for _ in range(3):  # new, known, and then cached
        for row, values in enumerate(STATES):
            assert [states.row_of(value) for value in values] == [row] * len(values)
    assert states.rows == {name: row for row, name in enumerate(states.names)}
    assert all(name.isprintable() and 0 < len(name) < 200 for name in states.names)
    assert "game over" not in states.names


hashables = st.recursive(
    st.sampled_from([0, 1, -1, -2, 1.0, 0.5, True, "1", "", "a=1", "{", "', '", b"1", None])
    | st.text(max_size=2),
    lambda inner: st.lists(inner, max_size=2).map(tuple) | st.frozensets(inner, max_size=2),
    max_leaves=3,
)
values = st.recursive(
    hashables,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(hashables, inner, max_size=2),
    max_leaves=3,
).filter(lambda value: value is not None)


@given(st.lists(values, max_size=8))
def test_rows_follow_equality_and_survive_saving(values):
    states = OwnStates()
    rows = [states.row_of(value) for value in values]
    assert [[a == b for a in rows] for b in rows] == [[a == b for a in values] for b in values]
    saved = json.loads(json.dumps([states.names, states.keys], ensure_ascii=False).encode())
    for again in (states, OwnStates(*saved)):
        assert [again.find(value) for value in values] == rows
        assert all(again.find(value) == row for value, row in list(again.seen.items()))
        assert again.fits(values)


def test_keys_and_names_are_the_same_in_any_process():
    code = (
        "from snakeai.usercode.states import OwnStates; states = OwnStates(); "
        "states.row_of({'x': 0.5, 'safe': {'up', 'down', 'left', 'right'}}); print(states.keys)"
    )
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed}
        keys = subprocess.check_output([sys.executable, "-c", code], env=environment, cwd=PROJECT)
        assert (
            keys.strip() == b"{\"x=0.5 safe={'down', 'left', 'right', 'up'}\": '9315105df74be982'}"
        )


def test_the_keys_in_saved_tables_stay_valid():
    assert key_of([values[0] for values in STATES]) == "01ee44a26e353561"


@pytest.mark.parametrize(
    ("value", "name"),
    [
        ({"x": -1, "y": 1, "safe": "up+left"}, "x=-1 y=1 safe=up+left"),
        ((1, 0, "up"), "(1, 0, 'up')"),
        ((np.int64(1), np.True_), "(1, True)"),
        (({10, 9, -1}, {(2, 1), (1, 2)}), "({-1, 9, 10}, {(1, 2), (2, 1)})"),
        (np.eye(2, dtype=int), "[[1 0] [0 1]]"),
        (Pair(1, "上"), "Pair(x=1, y='上')"),
    ],
)
def test_names_are_readable(value, name):
    states = OwnStates()
    assert states.names[states.row_of(value)] == name


def holding_itself():
    loop = []
    loop.append(loop)
    return loop


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (None, "gave None"),
        (object(), "type 'object'"),
        ({"x": (n for n in "ab")}, "type 'generator'"),
        ((1, lambda: 1), "type 'function'"),
        (Unequal(1), "type 'Unequal'"),
        (Frozen, "type 'type'"),
        ([float("nan")], "float that is NaN"),
        (np.array([1, np.nan]), "NaN"),
        (holding_itself(), "list that holds itself"),
    ],
)
def test_anything_else_is_refused(value, cause):
    states = OwnStates()
    for call in (states.row_of, states.find):
        with pytest.raises(SnakeError, match=cause):
            call(value)
    assert not states.names


def test_a_value_that_is_changed_in_place_is_a_new_state():
    states, reused = OwnStates(), Loose(-1)
    assert states.row_of(reused) == states.row_of(reused) == 0
    reused.x = -2  # which has the hash of -1
    assert (states.seen.get(reused), states.row_of(reused)) == (None, 1)


def test_finding_adds_nothing_and_the_table_has_a_limit(monkeypatch):
    monkeypatch.setattr("snakeai.usercode.states.MAX_STATES", 2)
    states = OwnStates()
    assert (states.find("a"), states.names) == (None, [])
    assert [states.row_of(letter) for letter in "aba"] == [0, 1, 0]
    assert states.seen == {"a": 0}
    with pytest.raises(SnakeError, match="more than 2 states"):
        states.row_of("c")


def test_a_row_with_no_key_goes_to_the_first_value_that_prints_as_its_name():
    states = OwnStates(["1", "safe={'up', 'left', 'down'}", "(np.int64(1), 2)", "(2, 1)"])
    sensed = ["1", {"safe": {"down", "left", "up"}}, (2, 1), (1, 2), 1]
    assert [states.find(value) for value in sensed] == [0, 1, 3, 2, None]
    assert states.names[states.row_of(1)] == f"1 #{key_of(1)[:4]}"


def sampled(function, seed=1, count=300):
    game, dice, samples = snakeai.Game(seed=seed), random.Random(seed), []
    for _ in range(count):
        samples.append(function(game))
        game.move(dice.choice(game.allowed_moves))
        if game.over:
            game.reset()
    return samples


def released(name):
    return OwnStates(json.loads((PROJECT / "tests/released" / name).read_bytes())["table"])


def as_rows(game):
    return tuple(map(tuple, str(game).split()))


def trained(function, moves):
    states = OwnStates()
    for value in sampled(function, seed=2, count=moves):
        states.row_of(value)
    return OwnStates(states.names, states.keys)


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("own-dict.json", as_dict, as_tuple),
        ("own-tuple.json", as_tuple, as_dict),
        ("own-dict.json", as_dict, lambda game: as_dict(game) | {"more": 1}),
        ("own-dict.json", as_dict, lambda game: dict([*as_dict(game).items()][1:])),
        ("own-dict.json", as_dict, lambda game: {k.upper(): v for k, v in as_dict(game).items()}),
        ("own-tuple.json", as_tuple, lambda game: (*as_tuple(game), game.food)),
        ("own-tuple.json", as_tuple, lambda game: as_tuple(game)[1:]),
        ("own-tuple.json", as_tuple, lambda game: as_tuple(game)[::-1]),
    ],
)
def test_a_released_table_fits_only_its_own_function(name, right, wrong):
    states = released(name)
    assert states.fits(sampled(right)) and not states.fits(sampled(wrong))
    assert not states.keys
    assert None not in map(states.find, sampled(right))


@pytest.mark.parametrize("moves", [0, 1, 12, 500])
@pytest.mark.parametrize(
    "function",
    [
        as_dict,
        as_rows,
        str,
        lambda game: (*game.body, game.food),
        lambda game: dict.fromkeys([*game.body, game.food], 1),
        lambda game: {"grid": grid_with(game.food) + grid_with(game.head), "way": game.heading},
    ],
)
def test_the_right_function_fits_however_little_of_it_the_table_has_met(function, moves):
    assert trained(function, moves).fits(sampled(function))


def test_a_feature_is_missed_even_beyond_the_cut_of_a_long_name():
    states = trained(lambda game: {"grid": as_rows(game), "way": game.heading}, 50)
    assert not states.fits(sampled(lambda game: {"grid": as_rows(game)}))
    assert not states.fits(sampled(lambda game: {"grid": as_rows(game), "to": game.heading}))
