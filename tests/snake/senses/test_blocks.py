import itertools
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.errors import SnakeError
from snakeai.moves import CLOCKWISE, LETTERS, MOVES, NAMES, OPPOSITE
from snakeai.snake.board import WALL
from snakeai.snake.learner import Learner
from snakeai.snake.levels import level_board, open_board
from snakeai.snake.presets import PRESETS, mix_name, preset_named
from snakeai.snake.rules import body
from snakeai.snake.run import SnakeRun
from snakeai.snake.senses.blocks import COMPASS
from snakeai.snake.senses.mix import BLOCKS, blocks_in, count_states
from snakeai.snake.senses.words import state_in_words
from tests.snake.senses.positions import position, sensed

SEARCHING, PLAIN = "danger+room+escape+path", "food+corners+tail+turn+hunger+parity"
BOARDS = [
    open_board((6, 6)),
    open_board((5, 4), wrap=True),
    level_board([".......", ".#...#.", ".......", "...#...", "......."]),
]


def slowly_sensed(board, game, headings):
    """The blocks as the manual words them, from a list of the snake's cells."""
    cells, exits = body(game).tolist(), board.neighbour[: board.width * board.height].tolist()
    head, taken = cells[0], {*cells[:-1], WALL}
    allowed = [move for move in MOVES if move != OPPOSITE[game.heading]]

    def steps_after(move):
        queue = [] if exits[head][move] in taken else [exits[head][move]]
        steps = dict.fromkeys(queue, 1)
        for cell in queue:
            new = set(exits[cell]) - taken - steps.keys()
            steps |= dict.fromkeys(new, steps[cell] + 1)
            queue += new
        return steps

    def named(moves):
        return "+".join(NAMES[move] for move in moves) or "none"

    def best(worth):
        return named(move for move in worth if worth[move] == max(worth.values()))

    def is_taken(corner):
        x, y = head % board.width, head // board.width
        x, y = x + (1 if "right" in corner else -1), y + (1 if "down" in corner else -1)
        is_off = not board.wrap and not (0 <= x < board.width and 0 <= y < board.height)
        cell = y % board.height * board.width + x % board.width
        return is_off or cell in taken or board.rock[cell]

    ahead = COMPASS.index(NAMES[game.heading])
    corners = filter(is_taken, (COMPASS[ahead - 1], COMPASS[ahead + 1]))
    steps = {move: steps_after(move) for move in allowed}
    turns = [(before, after) for before, after in itertools.pairwise(headings) if before != after]
    return {
        "danger": named(move for move in allowed if not steps[move]),
        "room": best({move: len(found) for move, found in steps.items() if found}),
        "escape": named(move for move in allowed if cells[-1] in steps[move]),
        "path": best({m: -found[game.food] for m, found in steps.items() if game.food in found}),
        "turn": ("left", "right")[CLOCKWISE[turns[-1][0]] == turns[-1][1]] if turns else "none",
        "corners": "+".join(corners) or "none",
        "column": ("even", "odd")[head % board.width % 2],
        "row": ("even", "odd")[head // board.width % 2],
    }


@given(st.sampled_from(BOARDS), st.sampled_from([SEARCHING, PLAIN]), st.integers(0, 10**6))
def test_the_blocks_agree_with_a_plain_search_all_through_a_game(board, mix, seed):
    run, chance = SnakeRun(board, Learner(preset_named(mix)), seed, False), random.Random(seed)
    run.world.reset()
    headings = [run.game.heading]
    while not run.world.is_over():
        expected, facts = slowly_sensed(board, run.game, headings), sensed(run)
        for key in facts.keys() & expected.keys():
            assert facts[key] == expected[key], key
        ways = [expected[key] for key in ("path", "path", "escape", "room")]
        name = chance.choice(chance.choice(ways).split("+"))
        headings.append(run.plan(run.game.heading if name == "none" else NAMES.index(name)))
        run.play(1)


def test_each_block_has_its_sentence():
    senses = preset_named(PLAIN).senses
    run = position(senses, (8, 8), tail=(4, 2), moves="DLLUR", food=(6, 0), length=6)
    assert state_in_words(senses, run.world.observe()) == (
        "Food is up-right. Heading right. The corner down-right is taken. Its tail is right. "
        "It last turned to its right. Not hungry. Odd column, even row."
    )
    senses = preset_named(SEARCHING).senses
    run = position(senses, (4, 4), tail=(1, 3), moves="LUURU", food=(3, 3))
    assert state_in_words(senses, run.world.observe()) == (
        "Heading up. Danger up. Most room: right. Ways to its tail: right. "
        "Shortest way to the food: right."
    )


@pytest.mark.parametrize(("hungry_for", "hunger"), [(64, "no"), (65, "yes")])
def test_it_is_hungry_after_as_many_moves_as_the_board_has_cells(hungry_for, hunger):
    run = position(preset_named("hunger").senses, (8, 8), (0, 0), "RR", (5, 5), None, hungry_for)
    assert sensed(run) == {"heading": "right", "hunger": hunger}


@given(
    st.sampled_from([SEARCHING, PLAIN]),
    st.sampled_from(["RR", "UL", "DLU", "RDDLLUU", "RRULLLDD"]),
    st.tuples(st.integers(2, 5), st.integers(1, 5)),
    st.integers(0, 7),
)
def test_a_turned_position_has_the_twin_state(mix, trail, tail, food_y):
    def turned(point):
        return 7 - point[1], point[0]

    senses = preset_named(mix).senses
    turned_trail = "".join(LETTERS[CLOCKWISE[LETTERS.index(letter)]] for letter in trail)
    one = position(senses, (8, 8), tail, trail, (0, food_y)).world.observe()
    other = position(senses, (8, 8), turned(tail), turned_trail, turned((0, food_y)))
    assert senses.twins[one, :, 0].tolist() == [
        other.world.observe() * 4 + move for move in CLOCKWISE
    ]


def test_any_five_blocks_fit_in_any_order():
    for names in itertools.combinations(BLOCKS, 5):
        assert blocks_in("+".join(reversed(names))) == names
    assert preset_named("escape + Danger+food") is preset_named("food+danger+escape")
    assert count_states(["food", "danger", "escape"]) == 4 * 8 * 8 * 8


def test_a_presets_name_alone_means_the_preset():
    assert [mix_name(names) for names in ([], ["danger"], ["tail"])] == [
        "heading",
        "heading+danger",
        "tail",
    ]
    assert preset_named("danger") is PRESETS["danger"]
    assert preset_named("heading+danger").senses.states[1] == "heading=up danger=up"
    assert preset_named("food+danger+parity").senses.states == PRESETS["parity"].senses.states


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("food+smell", "no block called 'smell'"),
        ("food+", "no block called ''"),
        ("smell", "no senses called 'smell'"),
        ("+".join(BLOCKS), "too many states"),
    ],
)
def test_a_bad_mix_is_refused(text, cause):
    with pytest.raises(SnakeError, match=cause):
        preset_named(text)
