import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snakeai.moves import STEPS, moves_in
from snakeai.snake import rules
from snakeai.snake.board import bare_board, cell_at, points, rocks_of
from snakeai.snake.rules import PLAYING, WON
from snakeai.snake.scene import scene_of
from snakeai.snake.why import losses
from snakeai.snake.why.losses import CRASHED, STARVED, TRAPPED, loss_of


def steps_from(board, body, food):
    """Every move that does not kill, by the rules written afresh: the body and food after it."""
    for dx, dy in STEPS:
        x, y = body[0][0] + dx, body[0][1] + dy
        head = (x % board.width, y % board.height) if board.wrap else (x, y)
        is_inside = 0 <= head[0] < board.width and 0 <= head[1] < board.height
        if is_inside and not board.rock[cell_at(board, head)] and head not in body[:-1]:
            yield ([head, *body], None) if head == food else ([head, *body[:-1]], food)


def lasts(board, body, food, moves):
    if moves == 0 or len(body) == board.floor:
        return True
    return any(lasts(board, *after, moves - 1) for after in steps_from(board, body, food))


def position(board, scene):
    return points(board, scene.body), points(board, [scene.food])[0]


def careless_game(board, seed, slips):
    """It makes for the food, and dies only when it must or when it slips. Gives every scene."""
    dice, game, scenes = random.Random(seed), rules.undealt_game(seed), []
    game.by_player = True
    rules.deal(board, game)
    while game.ending == PLAYING:
        scenes.append(scene_of(game))
        allowed = moves_in(rules.allowed_moves(game))
        harmless = [move for move in allowed if not rules.kills(board, game, move)]
        eating = [move for move in harmless if rules.eats(board, game, move)]
        choices = allowed if dice.random() < slips else eating or harmless or allowed
        rules.advance(board, game, dice.choice(choices))
    return game, scenes


@st.composite
def boards(draw):
    width, height = draw(st.integers(4, 6)), draw(st.integers(4, 6))
    spots = [(x, y) for x in range(width) for y in range(height) if y != height // 2]
    rocks = draw(st.lists(st.sampled_from(spots), max_size=5, unique=True))
    return bare_board(width, height, draw(st.booleans()), rocks)


@settings(max_examples=150)
@given(boards(), st.integers(0, 10**6), st.sampled_from([0.002, 0.05]))
def test_the_losing_move_is_the_one_that_an_exhaustive_search_finds(board, seed, slips):
    game, scenes = careless_game(board, seed, slips)
    if game.ending == WON:
        return
    before = next(
        scene for scene in scenes[::-1] if lasts(board, *position(board, scene), len(scene.body))
    )
    loss = loss_of(board, game)
    assert (loss.move, loss.is_exact) == (before.moves + 1, True), rocks_of(board)
    assert loss.cause == (CRASHED if before is scenes[-1] else TRAPPED)
    assert loss.moves_ago == len(scenes) - loss.move
    assert position(board, loss.scene) == position(board, before)
    assert (loss.scene.heading, loss.scene.score) == (before.heading, before.score)
    assert loss.played == [*scenes, scene_of(game)][loss.move].heading
    assert loss.doom == [scene.body[0] for scene in scenes[before.moves :]]

    body, food = position(board, before)
    assert loss.way_out[0] == before.body[0]
    for head in points(board, loss.way_out[1:]):
        body, food = next(after for after in steps_from(board, body, food) if after[0][0] == head)
    assert lasts(board, body, food, len(before.body) - len(loss.way_out[1:]))


def played(board, moves):
    game = rules.undealt_game(1)
    rules.deal(board, game)
    game.food = 0
    for letter in moves:
        if game.ending == PLAYING:
            rules.advance(board, game, "UDLR".index(letter))
    return game


def test_a_search_that_gives_up_says_so_and_shows_no_way_out(monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    monkeypatch.setattr(losses, "LEAST_EFFORT", 1)
    monkeypatch.setattr(losses, "EFFORT_PER_MOVE", 0)
    board = bare_board(8, 8)
    loss = loss_of(board, played(board, "RRRR"))
    assert (loss.move, loss.is_exact, loss.way_out) == (4, False, [])


def test_a_level_with_no_way_out_from_the_start_blames_the_first_move():
    board = bare_board(6, 6, rocks=[(3, 2), (4, 2), (3, 4), (4, 4), (5, 3)])
    loss = loss_of(board, played(board, "RR"))
    assert (loss.cause, loss.move, loss.is_exact, loss.way_out) == (TRAPPED, 1, True, [])


@pytest.mark.parametrize("lap", ["URDL", "UURDDL", "URRRDLLL"])
def test_a_starved_snake_shows_one_lap_of_its_loop(lap):
    board = bare_board(8, 8)
    loss = loss_of(board, played(board, lap * 100))
    assert (loss.cause, loss.move) == (STARVED, None)
    assert len(set(loss.loop)) == len(loss.loop) - 1 == len(lap)
    assert loss.loop[0] == loss.loop[-1] == loss.scene.body[0]
