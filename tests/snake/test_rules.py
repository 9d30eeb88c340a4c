from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import snakeai
from snakeai.moves import LETTERS, NAMES, OPPOSITE, STEPS
from snakeai.snake.board import WALL, bare_board, cell_at, distance, leads_closer


def played(moves, food=(0, 0), board=(6, 4), **options):
    game = snakeai.Game(board, seed=1, **options)
    game._game.food = cell_at(game._bound.board, food)
    for letter in moves:
        game.move(NAMES[LETTERS.index(letter)])
    return game


@pytest.mark.parametrize(
    ("moves", "options", "ending", "picture"),
    [
        ("", {}, None, "*..... ...... .oo>.. ......"),
        ("UL", {}, None, "*..... ..<o.. ...o.. ......"),
        ("L", {}, None, "*..... ...... ..oo>. ......"),
        ("RRR", {}, "wall", "*..... ...... ...oo> ......"),
        ("RRR", {"wrap": True}, None, "*..... ...... >...oo ......"),
    ],
)
def test_moves(moves, options, ending, picture):
    game = played(moves, **options)
    assert (game.ending, str(game).split()) == (ending, picture.split())


def test_food_adds_a_cell_and_the_head_may_follow_the_tail():
    game = played("RULD", food=(4, 2), board=(7, 5))
    assert (game.score, game.ending, game.body) == (1, None, [(3, 2), (3, 1), (4, 1), (4, 2)])


def test_the_autopilot_starves_after_four_moves_for_each_cell():
    game = played("ULDR" * 24)
    assert (game.ending, game.moves) == ("starved", 4 * 6 * 4)


def test_food_is_drawn_evenly_from_the_free_cells():
    game, foods = snakeai.Game(4, seed=1), Counter()
    for _ in range(13_000):
        foods[game.food] += 1
        game.reset()
    assert len(foods) == 13 and not foods.keys() & set(game.body)
    assert 880 < min(foods.values()) <= max(foods.values()) < 1120


@given(st.integers(4, 7), st.integers(4, 7), st.booleans(), st.integers(0, 99), st.randoms())
def test_any_game_agrees_with_a_snake_kept_as_a_list(width, height, wrap, seed, chance):
    game = snakeai.Game((width, height), wrap=wrap, seed=seed)
    snake = [(width // 2 - behind, height // 2) for behind in range(3)]
    while not game.over and game.moves < 60:
        assert game.food not in snake
        assert NAMES[OPPOSITE[NAMES.index(game.heading)]] not in game.allowed_moves
        safe = [move for move in game.allowed_moves if not game.kills(move)]
        move = chance.choice(safe * 9 + game.allowed_moves)
        dx, dy = STEPS[NAMES.index(move)]
        x, y = snake[0][0] + dx, snake[0][1] + dy
        head, food = (x % width, y % height), game.food
        game.move(move)
        if head != (x, y) and not wrap:
            assert game.ending == "wall"
        elif head in snake[:-1]:
            assert game.ending == "body"
        else:
            snake = [head, *(snake if head == food else snake[:-1])]
            assert game.ending == ("won" if len(snake) == width * height else None)
        assert game.body == snake


@given(st.integers(4, 7), st.integers(4, 7), st.booleans(), st.data())
def test_a_move_leads_closer_just_when_the_distance_shrinks(width, height, wrap, data):
    board = bare_board(width, height, wrap)
    origin = data.draw(st.integers(0, width * height - 1))
    for move, beyond in enumerate(board.neighbour[origin].tolist()):
        for target in range(width * height) if beyond != WALL else ():
            shrinks = distance(board, beyond, target) < distance(board, origin, target)
            assert leads_closer(board, origin, move, target) == shrinks
