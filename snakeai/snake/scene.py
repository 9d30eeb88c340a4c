"""The board at one moment, for a screen to draw."""

from dataclasses import dataclass

from snakeai.jit.record import Ints
from snakeai.snake.rules import SnakeGame, body, score


@dataclass(frozen=True)
class Scene:
    body: Ints  # head first
    last_tail: int  # where the tail was a move ago, to glide from
    heading: int
    food: int
    score: int
    moves: int
    ending: int


def scene_of(game: SnakeGame) -> Scene:
    cells = body(game, extra=0 if game.last_meal == game.clock else 1)
    return Scene(
        cells[: game.length],
        int(cells[-1]),
        game.heading,
        game.food,
        score(game),
        game.moves,
        game.ending,
    )
