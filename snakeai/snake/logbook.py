"""What is written down as games are played, in the same memory for ten games or ten billion."""

import numpy as np

from snakeai.jit.compiler import compiled, compiled_once
from snakeai.jit.record import Ints, Record, array
from snakeai.learning.history import History, add_result
from snakeai.snake.board import MAX_CELLS
from snakeai.snake.rules import ENDINGS, WON, SnakeGame, score

LOG_LENGTH = 2**16


class Tally(Record):
    """Totals over the games that the autopilot finished."""

    games: int
    moves: int
    total_score: int
    total_squares: float  # of the scores, for their spread
    best_score: int
    moves_in_wins: int
    longest_win: int
    endings: Ints = array(np.int64, len(ENDINGS))
    scores: History
    latest_scores: Ints = array(np.uint16, LOG_LENGTH)  # by game, as a ring


class Logbook(Record):
    """The game under way."""

    moves: Ints = array(np.uint8, LOG_LENGTH)  # its latest moves, as a ring
    foods: Ints = array(np.uint16, MAX_CELLS)


@compiled
def note_start(logbook: Logbook, game: SnakeGame) -> None:
    logbook.foods[0] = game.food


@compiled
def note_move(logbook: Logbook, game: SnakeGame) -> None:
    logbook.moves[(game.moves - 1) % LOG_LENGTH] = game.heading
    if game.ate:
        logbook.foods[score(game)] = game.food


@compiled_once
def count_game(tally: Tally, game: SnakeGame) -> None:
    add_result(tally.scores, score(game))
    tally.latest_scores[tally.games % LOG_LENGTH] = score(game)
    tally.games += 1
    tally.moves += game.moves
    tally.total_score += score(game)
    tally.total_squares += score(game) * score(game)
    tally.best_score = max(tally.best_score, score(game))
    tally.endings[game.ending] += 1
    if game.ending == WON:
        tally.moves_in_wins += game.moves
        tally.longest_win = max(tally.longest_win, game.moves)
