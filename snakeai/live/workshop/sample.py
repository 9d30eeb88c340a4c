"""One position in which every block has something to tell, to show what each of them senses."""

import functools

from snakeai.snake.board import bare_board, cell_at
from snakeai.snake.presets import mix_name, preset_named
from snakeai.snake.rules import SnakeGame, place_snake
from snakeai.snake.scene import scene_of

# The food lies in a pocket to the left, the body is ahead, and the only way out is to the right.
BODY = [(4, 3), (4, 4), (4, 5), (3, 5), (2, 5), (1, 5), (1, 4), (1, 3), (1, 2), (2, 2), (3, 2)]
BODY += [(4, 2), (4, 1), (5, 1), (6, 1), (7, 1), (7, 2), (7, 3), (7, 4), (7, 5), (8, 5)]
FOOD = (2, 3)

BOARD, _GAME = bare_board(9, 7), SnakeGame()
place_snake(BOARD, _GAME, [cell_at(BOARD, point) for point in BODY])
_GAME.food, _GAME.last_meal = cell_at(BOARD, FOOD), _GAME.clock
SCENE = scene_of(_GAME)
_GAME.last_meal -= 2 * BOARD.floor  # it is hungry


@functools.lru_cache(maxsize=16)
def sample_facts(block: str) -> dict[str, str]:
    senses = preset_named(mix_name([block])).senses
    return senses.facts(senses.new_reader(BOARD, _GAME, False).look(BOARD, _GAME))
