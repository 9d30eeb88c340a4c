"""A user's bot: a plain Python function that picks each move."""

from collections.abc import Callable

from snakeai.errors import BotError
from snakeai.moves import NAMES
from snakeai.snake.board import Board
from snakeai.snake.rules import SnakeGame, unless_reverse
from snakeai.usercode.arguments import MOVE_NUMBERS
from snakeai.usercode.callbacks import Function, name_of
from snakeai.usercode.game_view import GameView
from snakeai.usercode.position import ALLOWED_BY_HEADING


def bot_callback(bot: Function, board: Board, game: SnakeGame) -> Callable[[], int]:
    view, heading = GameView(board, game), game.cell("heading")

    def failure(what: str) -> BotError:
        place = f"before move {view.moves + 1}, heading {view.heading}"
        return BotError(f"the bot {name_of(bot)} {what} {place}", position=str(view))

    def pick() -> int:
        try:
            move = bot(view)
        except Exception as error:
            raise failure(f"raised {error!r:.200}") from error
        if type(move) is str and move in ALLOWED_BY_HEADING[heading[0]]:
            return MOVE_NUMBERS[move]
        if not isinstance(move, str) or move not in NAMES:
            raise failure(f"gave {move!r:.40}, not one of {', '.join(map(repr, NAMES))},")
        return unless_reverse(game, MOVE_NUMBERS[move])

    return pick
