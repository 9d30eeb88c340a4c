"""Small records of what is happening, for a renderer to draw."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from snakeai.jit.record import Floats, Ints
from snakeai.learning.table import best_moves
from snakeai.moves import moves_in
from snakeai.runs.session import Session
from snakeai.snake.rules import Game, allowed_moves, body, kills, score
from snakeai.snake.senses.base import Reward


@dataclass(frozen=True)
class Scene:
    """The board at one moment."""

    body: Ints  # head first
    last_tail: int  # where the tail was a move ago, to glide from
    heading: int
    food: int
    score: int
    moves: int
    ending: int


class Why(Enum):
    BEST = auto()
    TIE = auto()
    UNSEEN = auto()
    EXPLORING = auto()
    PLAYER = auto()


@dataclass(frozen=True)
class Decision:
    """The next move, and all that it rests on."""

    state: int
    in_words: str
    values: Floats
    allowed: list[int]
    best: list[int]
    move: int
    why: Why
    deadly: list[int]  # only if the snake can sense them
    paths: Mapping[int, list[int]]


@dataclass(frozen=True)
class Update:
    """The reward for the last move, and the sum that it went into."""

    move: int
    reward: Reward
    was_learned: bool
    alpha: float
    gamma: float
    old_value: float
    best_next: float
    new_value: float


@dataclass(frozen=True)
class Moment:
    scene: Scene
    decision: Decision  # once the game is over, the one that ended it
    update: Update | None


def scene_of(game: Game) -> Scene:
    tail_stayed = game.last_meal == game.clock
    cells = body(game, extra=0 if tail_stayed else 1)
    return Scene(
        cells[: game.length],
        int(cells[-1]),
        game.heading,
        game.food,
        score(game),
        game.moves,
        game.ending,
    )


def decision_of(session: Session) -> Decision:
    board, game, pilot = session.board, session.game, session.pilot
    senses, table = session.brain.senses, session.brain.table
    values = table.values[pilot.state].copy()
    allowed = moves_in(allowed_moves(game))
    best = moves_in(best_moves(table, pilot.state, allowed_moves(game)))
    if game.by_player:
        why = Why.PLAYER
    elif pilot.exploring:
        why = Why.EXPLORING
    elif not table.visits[pilot.state] and not values.any():
        why = Why.UNSEEN
    else:
        why = Why.TIE if len(best) > 1 else Why.BEST
    deadly = [move for move in allowed if senses.sees_danger and kills(board, game, move)]
    paths = senses.paths(board, game, session.notes) if senses.paths else {}
    words = senses.in_words(pilot.state)
    return Decision(pilot.state, words, values, allowed, best, pilot.move, why, deadly, paths)


def play_one_move(session: Session) -> Update:
    table, pilot, lesson = session.brain.table, session.pilot, session.pilot.lesson
    move, alpha, gamma = pilot.move, table.alpha, table.gamma
    session.play(1)
    reward = session.brain.senses.rewards[lesson.reason]
    sums = lesson.old_value, lesson.best_next, lesson.new_value
    return Update(move, reward, pilot.learning, alpha, gamma, *sums)
