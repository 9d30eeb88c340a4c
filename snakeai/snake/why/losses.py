"""Why a game was lost.

Its losing move is the last one before which the snake could still have lasted as many more moves
as it is long. It crashed if that was its last move, and was trapped if it was an earlier one.
A game that ended with neither a death nor a win was lost by starving.
"""

from dataclasses import dataclass, field

import numpy as np

from snakeai.jit.compiler import compiled, compiled_once, native
from snakeai.jit.record import Ints, Record
from snakeai.learning.table import MOVE_COUNT, QTable
from snakeai.moves import MOVES
from snakeai.snake.board import MAX_CELLS, START_LENGTH, WALL, Board
from snakeai.snake.rules import FOREVER, MEALS_KEPT, PLAYING, SnakeGame, died, enter, neck, score
from snakeai.snake.scene import Scene, scene_of
from snakeai.snake.why.way_out import CAN_LAST, DOOMED, UNSETTLED, WayOut, find_way_out

CRASHED, TRAPPED, STARVED = CAUSES = ("crashed", "trapped", "starved")
LEAST_EFFORT, EFFORT_PER_MOVE = 40_000, 4  # a longer game earns a longer search
ENOUGH_PRACTICE = 30  # visits to a state


@dataclass(frozen=True)
class Loss:
    cause: str
    scene: Scene  # just before the losing move, or as it starved
    move: int | None = None  # the losing move's number, from 1
    moves_ago: int = 0  # from that move to the last
    is_exact: bool = True  # or else the search gave up, and the move may be an earlier one
    played: int = 0  # which way the losing move went
    last_move: int = 0  # and which way the fatal one did
    way_out: list[int] = field(default_factory=list)  # cells, from the head on
    doom: list[int] = field(default_factory=list)  # the cells that it went through instead
    loop: list[int] = field(default_factory=list)  # the cells that it starved in, in order


class Verdict(Record):
    move: int
    played: int
    finding: int  # of the search, in the position before that move
    way: WayOut


def loss_of(board: Board, game: SnakeGame) -> Loss:
    """For a game that is over and not won. The first call may wait for the compiler."""
    if not died(game):
        return Loss(STARVED, scene_of(game), loop=last_loop(game))
    verdict = Verdict()
    native(find_losing_move, board, game, verdict)()
    past, move = verdict.way.game, verdict.move
    way_out = cells_between(past, verdict.way.start, past.clock)
    wind_back(board, game, move - 1, past)
    cells = np.array(cells_between(past, past.clock - past.length + 1, past.clock)[::-1])
    return Loss(
        CRASHED if move == game.moves else TRAPPED,
        Scene(cells, int(cells[-1]), past.heading, past.food, score(past), move - 1, PLAYING),
        move,
        moves_ago=game.moves - move,
        is_exact=verdict.finding != UNSETTLED,
        played=verdict.played,
        last_move=game.heading,
        way_out=way_out if verdict.finding == CAN_LAST else [],
        doom=cells_between(game, clock_after(game, move - 1), game.clock),
    )


@compiled_once
def find_losing_move(board: Board, game: SnakeGame, verdict: Verdict) -> None:
    """Go back from the death a move at a time, until there is a way out. If a level gave it none
    from the start, the first move is blamed."""
    way = verdict.way
    way.effort = LEAST_EFFORT + EFFORT_PER_MOVE * game.moves
    verdict.move, verdict.played = game.moves, game.heading
    while True:
        wind_back(board, game, verdict.move - 1, way.game)
        heading = way.game.heading
        verdict.finding = find_way_out(board, way, verdict.played)
        if verdict.finding != DOOMED or verdict.move == 1:
            return
        trail_needed = game.moves - verdict.move + game.length
        if trail_needed >= MAX_CELLS or game.length - way.game.length >= MEALS_KEPT - 1:
            verdict.finding = UNSETTLED  # the game remembers no further back
            return
        verdict.move, verdict.played = verdict.move - 1, heading


@compiled
def wind_back(board: Board, game: SnakeGame, moves: int, past: SnakeGame) -> None:
    """Lay out in `past` how a game that ended in death stood after that many moves."""
    past.length, past.food = game.length, game.food
    while past.length > START_LENGTH and game.meals[past.length % MEALS_KEPT] > moves:
        meal = clock_after(game, int(game.meals[past.length % MEALS_KEPT]))
        past.food = game.trail[meal % MAX_CELLS]
        past.length -= 1
    past.entered[WALL] = FOREVER
    past.clock += MAX_CELLS  # which frees every cell
    then = clock_after(game, moves)
    for clock in range(then - past.length + 1, then + 1):
        past.clock += 1
        enter(past, game.trail[clock % MAX_CELLS])
    for move in range(len(MOVES)):
        if board.neighbour[neck(past), move] == past.head:
            past.heading = move


@compiled
def clock_after(game: SnakeGame, moves: int) -> int:
    return game.clock - (game.moves - 1 - moves)  # the fatal move did not turn the clock


def cells_between(game: SnakeGame, first_clock: int, last_clock: int) -> list[int]:
    cells: list[int] = game.trail[np.arange(first_clock, last_clock + 1) % MAX_CELLS].tolist()
    return cells


def last_loop(game: SnakeGame) -> list[int]:
    """The round that it kept making, which ends where it begins. If it only wandered, its way
    since the head was last in the same cell, or failing that since its last meal."""
    since = max(game.last_meal, game.clock - MAX_CELLS + 1)
    cells: Ints = np.array(cells_between(game, since, game.clock))
    laps = np.flatnonzero(cells[-2::-1] == cells[-1]) + 1
    repeating = (
        lap
        for lap in laps[2 * laps <= len(cells)]
        if np.array_equal(cells[-lap:], cells[-2 * lap : -lap])
    )
    lap = next(repeating, laps[0] if laps.size else len(cells) - 1)
    loop: list[int] = cells[-lap - 1 :].tolist()
    return loop


def is_hardly_practised(table: QTable, state: int) -> bool:
    """Twin states learn together. A file that has values but counted no moves cannot tell."""
    twins = (table.twins[state, 0] // MOVE_COUNT).tolist() if table.has_twins else ()
    visits = sum(table.visits[each] for each in {state, *twins})
    return bool(visits < ENOUGH_PRACTICE and (table.moves or not table.values[state].any()))
