"""The rules of Snake.

The snake starts three long, heading right. Each food adds a cell. Walls, rocks and the body kill,
but the head may enter the cell that the tail is leaving. A full board is a win.

The body is not stored as a list. Each cell remembers when the head last entered it, and the snake
is the cells entered in the last `length` moves. So a move costs the same at any length.
"""

import numpy as np

from snakeai.jit.compiler import compiled, compiled_once
from snakeai.jit.dice import Dice, roll_below, seed_dice
from snakeai.jit.record import Index, Ints, Record, array, lookup
from snakeai.moves import ALL_MOVES, MOVES, OPPOSITE, RIGHT
from snakeai.snake.board import MAX_CELLS, START_LENGTH, WALL, Board

PLAYING, WON, HIT_WALL, HIT_BODY, STARVED, NOT_DEALT = range(6)
ENDINGS = ("playing", "won", "wall", "body", "starved")
HUNGER_LIMIT = 4  # moves without food, for each cell of the board
FOREVER = 2**62
MEALS_KEPT = 128
ALL_BUT_REVERSE = lookup([ALL_MOVES ^ 1 << reverse for reverse in OPPOSITE])


class SnakeGame(Record):
    head: Index
    heading: Index
    length: int
    food: Index
    moves: int
    ending: int
    ate: bool  # on the last move
    clock: int  # counts the head's steps, and runs on from game to game
    last_meal: int  # the clock at the last food
    hungry_since: int  # the same, or when the autopilot took over if that was later
    last_stray: int  # the clock at the last step that did not follow a street
    escapes: int  # the moves that could reach the tail, as last sensed
    escapes_at: int  # and the clock then
    by_player: bool  # a player never starves
    seed: int
    next_number: int  # which of the seed's games is dealt next
    dice: Dice  # for the food
    policy_dice: Dice  # for whoever plays
    entered: Ints = array(np.int64, MAX_CELLS + 1)  # the clock when the head entered each cell
    trail: Ints = array(np.uint16, MAX_CELLS)  # the reverse: the head's cell by clock, as a ring
    meals: Ints = array(np.uint32, MEALS_KEPT)  # the move that made it each length, as a ring


def undealt_game(seed: int, first_number: int = 0) -> SnakeGame:
    return SnakeGame(ending=NOT_DEALT, seed=seed, next_number=first_number)


@compiled_once
def deal(board: Board, game: SnakeGame) -> None:
    """Start the seed's next game. Each has its own dice, so any core deals it the same."""
    seed_dice(game.dice, game.seed, 2 * game.next_number)
    seed_dice(game.policy_dice, game.seed, 2 * game.next_number + 1)
    game.next_number += 1
    game.entered[WALL] = FOREVER
    game.length = START_LENGTH
    game.head = board.start - (START_LENGTH - 1)
    game.clock += 1
    game.last_stray = game.clock
    enter(game, game.head)
    for _ in range(START_LENGTH - 1):
        slither(board, game, RIGHT)
    game.moves, game.ate = 0, False
    game.ending = PLAYING
    game.last_meal = game.hungry_since = game.clock
    place_food(board, game)


@compiled
def advance(board: Board, game: SnakeGame, move: int) -> None:
    """Make one move, which must be one of `allowed_moves`."""
    game.moves += 1
    game.ate = False
    if kills(board, game, move):
        game.heading = move
        game.ending = HIT_WALL if board.neighbour[game.head, move] == WALL else HIT_BODY
        return
    slither(board, game, move)
    if game.head == game.food:
        eat(board, game)
    elif game.clock - game.hungry_since >= HUNGER_LIMIT * board.floor and not game.by_player:
        game.ending = STARVED


@compiled
def allowed_moves(game: SnakeGame) -> int:
    return int(ALL_BUT_REVERSE[game.heading])


@compiled
def unless_reverse(game: SnakeGame, move: int) -> int:
    """Pushing the joystick backward does nothing: the snake goes straight on."""
    return move if allowed_moves(game) >> move & 1 else game.heading


@compiled
def moves_until_free(game: SnakeGame, cell: int) -> int:
    """1 for the tail, `length` for the head, and 0 or less for a free cell."""
    return int(game.entered[cell]) - game.clock + game.length


@compiled
def is_free(board: Board, game: SnakeGame, cell: int) -> bool:
    return moves_until_free(game, cell) <= 0 and not board.rock[cell]


@compiled
def is_in_the_way(game: SnakeGame, cell: int) -> bool:
    """The tail is not, for it moves on as the head comes."""
    return moves_until_free(game, cell) > 1


@compiled
def kills(board: Board, game: SnakeGame, move: int) -> bool:
    return is_in_the_way(game, board.neighbour[game.head, move])


@compiled
def harmless_moves(board: Board, game: SnakeGame) -> int:
    """The allowed moves that do not kill."""
    deadly = 0
    for move in range(len(MOVES)):
        deadly |= kills(board, game, move) << move
    return allowed_moves(game) & ~deadly


@compiled
def eats(board: Board, game: SnakeGame, move: int) -> bool:
    return bool(board.neighbour[game.head, move] == game.food)


@compiled
def score(game: SnakeGame) -> int:
    return game.length - START_LENGTH


@compiled
def behind_head(game: SnakeGame, steps: int) -> int:
    """Where the head was that many steps ago."""
    return int(game.trail[(game.clock - steps) % MAX_CELLS])


@compiled
def neck(game: SnakeGame) -> int:
    return behind_head(game, 1)


@compiled
def tail(game: SnakeGame) -> int:
    return behind_head(game, game.length - 1)


@compiled
def died(game: SnakeGame) -> bool:
    return game.ending == HIT_WALL or game.ending == HIT_BODY


@compiled
def has_future(game: SnakeGame) -> bool:
    """Starving only cuts a game short: there was more to come, so it is not a death."""
    return game.ending == PLAYING or game.ending == STARVED


@compiled
def slither(board: Board, game: SnakeGame, move: int) -> None:
    game.clock += 1
    game.last_stray = game.last_stray if board.streets[game.head] >> move & 1 else game.clock
    game.heading = move
    enter(game, board.neighbour[game.head, move])


@compiled
def enter(game: SnakeGame, cell: int) -> None:
    game.head = cell
    game.entered[cell] = game.clock
    game.trail[game.clock % MAX_CELLS] = cell


@compiled
def eat(board: Board, game: SnakeGame) -> None:
    game.length += 1
    game.ate = True
    game.meals[game.length % MEALS_KEPT] = game.moves
    game.last_meal = game.hungry_since = game.clock
    if game.length == board.floor:
        game.ending = WON
    else:
        place_food(board, game)


@compiled
def place_food(board: Board, game: SnakeGame) -> None:
    """Draw cells until one is free, which gives every free cell the same chance."""
    while True:
        game.food = roll_below(game.dice, board.width * board.height)
        if is_free(board, game, game.food):
            return


def body(game: SnakeGame, extra: int = 0) -> Ints:
    """The snake's cells, head first, then the `extra` cells that the tail left last."""
    return game.trail[(game.clock - np.arange(game.length + extra)) % MAX_CELLS]


def place_snake(board: Board, game: SnakeGame, cells: list[int]) -> None:
    """Lay a snake of any shape on a new game, head first."""
    game.entered[WALL] = FOREVER
    game.length = len(cells)
    game.clock = game.last_stray = 1
    enter(game, cells[-1])
    for cell in reversed(cells[:-1]):
        slither(board, game, board.neighbour[game.head].tolist().index(cell))
