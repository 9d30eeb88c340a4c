"""A run that finds out why each of its games was lost, as it plays them."""

from typing import Any

import numpy as np

from snakeai.jit.compiler import compiled_once, native
from snakeai.jit.record import Ints, array
from snakeai.learning.loop import play
from snakeai.learning.methods.q_learning import QLearning
from snakeai.learning.run import Loop
from snakeai.learning.table import MOVE_COUNT, STRANGER
from snakeai.snake.board import MAX_CELLS, Board
from snakeai.snake.logbook import LOG_LENGTH
from snakeai.snake.rewards import Judge
from snakeai.snake.rules import PLAYING, WON, SnakeGame, died
from snakeai.snake.run import FIRST_TEST_GAME, SnakeRun
from snakeai.snake.why.losses import CAUSES, Verdict, find_losing_move
from snakeai.snake.why.way_out import UNSETTLED

# A choice is a state and the move made in it, as `state * MOVE_COUNT + move`.
GAME, CAUSE, MOVE, CHOICE, IS_ABOUT = COLUMNS = range(5)
CRASH, TRAP, STARVATION = range(len(CAUSES))
MOVES_PER_GAME = 2**32  # more than any has, so that one number names a move of a game


class Investigator(Judge):
    """It sits in the place of the rewards' judge, which sees every move, and pays nothing."""

    verdict: Verdict
    count: int
    losses: Ints = array(np.int64, LOG_LENGTH, len(COLUMNS))
    choices: Ints = array(np.uint32, 2 * MAX_CELLS)  # by move of the game under way, as a ring
    last_fine: Ints = array(np.int64, (STRANGER + 1) * MOVE_COUNT)  # by choice: game and move
    starved: SnakeGame  # as much of the first game that starved as a picture needs

    def pay(self, board: Board, game: SnakeGame, reader: Any) -> float:
        self.choices[game.moves % len(self.choices)] = reader.state * MOVE_COUNT + game.heading
        outlived = game.moves - game.length - 1  # it has since lasted as long as it is long
        if outlived > 0:
            choice = self.choices[outlived % len(self.choices)]
            game_number = game.next_number - FIRST_TEST_GAME
            self.last_fine[choice] = game_number * MOVES_PER_GAME + outlived
        if game.ending != PLAYING and game.ending != WON:
            note_loss(self, board, game)
        return 0.0


@compiled_once
def note_loss(investigator: Investigator, board: Board, game: SnakeGame) -> None:
    row, verdict, losses = investigator.count, investigator.verdict, investigator.losses
    investigator.count += 1
    losses[row, GAME], losses[row, CAUSE] = game.next_number - FIRST_TEST_GAME, STARVATION
    if died(game):
        find_losing_move(board, game, verdict)
        losses[row, CAUSE] = CRASH if verdict.move == game.moves else TRAP
        losses[row, MOVE], losses[row, IS_ABOUT] = verdict.move, verdict.finding == UNSETTLED
        losses[row, CHOICE] = investigator.choices[verdict.move % len(investigator.choices)]
    elif not investigator.starved.moves:
        kept = investigator.starved
        kept.length, kept.heading, kept.food = game.length, game.heading, game.food
        kept.ending = game.ending
        kept.moves, kept.clock, kept.last_meal = game.moves, game.clock, game.last_meal
        for clock in range(MAX_CELLS):
            kept.trail[clock] = game.trail[clock]


class InvestigatedRun(SnakeRun):
    """Of at most `LOG_LENGTH` test games, which count from 1."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.investigator = Investigator()
        self.world = self.world._replace(judge=self.investigator)
        self._loop: Loop | None = None

    def loop(self) -> Loop:
        """Nothing is learned, so one method stands in for all, and spares compiling for each."""
        parts = self.world, self.agent.table, self.policy, QLearning()
        self._loop = self._loop or native(play, *parts, keep_gil=self.calls_python)
        return self._loop
