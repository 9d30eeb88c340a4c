"""Totals over finished games, in the same memory whether there are ten or ten billion."""

import numpy as np

from snakeai.jit.compiler import compiled
from snakeai.jit.record import Ints, Record, array
from snakeai.learning.history import History, add_result
from snakeai.snake.rules import ENDINGS, WON, Game, score


class Tally(Record):
    games: int
    moves: int
    total_score: int
    best_score: int
    moves_in_wins: int
    longest_win: int
    endings: Ints = array(np.int64, len(ENDINGS))
    scores: History


@compiled
def count_game(tally: Tally, game: Game) -> None:
    add_result(tally.scores, score(game))
    tally.games += 1
    tally.moves += game.moves
    tally.total_score += score(game)
    tally.best_score = max(tally.best_score, score(game))
    tally.endings[game.ending] += 1
    if game.ending == WON:
        tally.moves_in_wins += game.moves
        tally.longest_win = max(tally.longest_win, game.moves)
