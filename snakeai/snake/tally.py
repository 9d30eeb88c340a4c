"""Totals over finished games, in the same memory whether there are ten or ten billion."""

import numpy as np

from snakeai.compiler import compiled
from snakeai.record import Ints, Record, array
from snakeai.snake.rules import ENDINGS, WON, Game, score

HISTORY_POINTS = 256


class Tally(Record):
    games: int
    moves: int
    total_score: int
    best_score: int
    moves_in_wins: int
    longest_win: int
    endings: Ints = array(np.int64, len(ENDINGS))
    doublings: int  # each point of the history totals the scores of 2 ** doublings games
    history: Ints = array(np.int64, HISTORY_POINTS)


@compiled
def count_game(tally: Tally, game: Game) -> None:
    if tally.games >> tally.doublings == HISTORY_POINTS:
        halve_history(tally)
    tally.history[tally.games >> tally.doublings] += score(game)
    tally.games += 1
    tally.moves += game.moves
    tally.total_score += score(game)
    tally.best_score = max(tally.best_score, score(game))
    tally.endings[game.ending] += 1
    if game.ending == WON:
        tally.moves_in_wins += game.moves
        tally.longest_win = max(tally.longest_win, game.moves)


@compiled
def halve_history(tally: Tally) -> None:
    for point in range(HISTORY_POINTS):
        total = tally.history[point]
        tally.history[point] = 0
        tally.history[point // 2] += total
    tally.doublings += 1


def score_history(tally: Tally) -> tuple[Ints, Ints]:
    """Game numbers, and the mean score of the stretch of games that ends at each."""
    stretch = 1 << tally.doublings
    points = tally.games // stretch
    return np.arange(1, points + 1) * stretch, tally.history[:points] / stretch
