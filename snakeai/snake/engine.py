"""The tick: sense, choose, move, reward, update. The window and the trainer both run this.

The next move is chosen as soon as a state is known, and made on the following tick. In between,
the window can show the choice beside the very values that decided it.
"""

import functools
from collections.abc import Callable

import numpy as np

from snakeai.jit.compiler import Function, compiled, native
from snakeai.jit.dice import Dice, seed_dice
from snakeai.jit.record import Floats, Index, Ints, Record, array
from snakeai.learning.table import Table, best_value, choose, update
from snakeai.snake.board import MAX_CELLS, Board
from snakeai.snake.rules import PLAYING, Game, advance, allowed_moves, deal, has_future, score
from snakeai.snake.senses.base import Judge, Read, Senses
from snakeai.snake.tally import Tally, count_game

MAX_REWARDS = 16
LOG_LENGTH = 2**16


class Lesson(Record):
    """What the last move taught."""

    reason: Index  # which of the senses' rewards it earned
    old_value: float
    best_next: float
    new_value: float


class Pilot(Record):
    """The one who flies the snake by the table."""

    learning: bool  # when off, it always takes the best move and the table never changes
    seed: int
    games_begun: int
    decided: bool  # the next three fields hold for the game as it stands
    state: Index
    move: Index
    exploring: bool
    dice: Dice
    lesson: Lesson
    tally: Tally
    rewards: Floats = array(np.float64, MAX_REWARDS)
    move_log: Ints = array(np.uint8, LOG_LENGTH)  # this game's latest moves, as a ring
    food_log: Ints = array(np.uint16, MAX_CELLS)  # this game's foods


@compiled
def tick(
    read: Read, judge: Judge, board: Board, game: Game, notes: Record, table: Table, pilot: Pilot
) -> None:
    state, move, lesson = pilot.state, pilot.move, pilot.lesson
    pilot.move_log[game.moves % LOG_LENGTH] = move

    lesson.reason = judge(board, game, notes, move)
    advance(board, game, move)
    pilot.food_log[score(game)] = game.food

    lesson.best_next = 0.0
    if has_future(game):
        pilot.state = read(board, game, notes)
        lesson.best_next = best_value(table, pilot.state, allowed_moves(game))

    if pilot.learning:
        lesson.old_value = table.values[state, move]
        update(table, state, move, pilot.rewards[lesson.reason], lesson.best_next)
        lesson.new_value = table.values[state, move]

    if game.ending == PLAYING:
        choose_move(game, table, pilot)
    else:
        count_game(pilot.tally, game)
        if pilot.learning:
            table.games += 1


@compiled
def choose_move(game: Game, table: Table, pilot: Pilot) -> None:
    epsilon = table.epsilon if pilot.learning else 0.0
    allowed = allowed_moves(game)
    pilot.move, pilot.exploring = choose(table, pilot.state, allowed, epsilon, pilot.dice)


@compiled
def begin_game(board: Board, game: Game, pilot: Pilot) -> None:
    deal(board, game, pilot.seed, pilot.games_begun)
    seed_dice(pilot.dice, pilot.seed, 2 * pilot.games_begun + 1)
    pilot.games_begun += 1
    pilot.food_log[0] = game.food
    pilot.decided = False


Play = Callable[[Board, Game, Record, Table, Pilot, int, int], int]


@functools.cache
def compile_play(senses: Senses) -> Play:
    """The game loop as machine code, with one level of senses built in."""
    read, judge = senses.read, senses.judge

    def play(
        board: Board, game: Game, notes: Record, table: Table, pilot: Pilot, moves: int, games: int
    ) -> int:
        """Play until `moves` moves are made or `games` games have ended. Returns the moves made.

        With no moves to make, it still gets a game ready and chooses the next move.
        """
        made, last_game = 0, pilot.tally.games + games
        while True:
            if game.ending != PLAYING or game.length == 0:
                begin_game(board, game, pilot)
            if not pilot.decided:
                pilot.state = read(board, game, notes)
                choose_move(game, table, pilot)
                pilot.decided = True
            while made < moves and game.ending == PLAYING:
                tick(read, judge, board, game, notes, table, pilot)
                made += 1
            if made == moves or pilot.tally.games == last_game:
                return made

    return native_for(senses, play, senses.notes)


def native_for(
    senses: Senses, function: Function, notes: object, keep_gil: bool = False
) -> Function:
    """Compile a function that has one level's `read` built in. `notes` is that argument's type."""
    function.__annotations__["notes"] = notes
    function.__qualname__ = f"{function.__name__}_{senses.name}"  # its name in the cache
    return native(function, keep_gil)
