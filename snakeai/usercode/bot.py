"""A user's bot: a plain Python function that picks each move."""

import dataclasses
from collections.abc import Callable

from snakeai.api.game import GameView
from snakeai.arguments import MOVE_NUMBERS
from snakeai.errors import BotError, SnakeError
from snakeai.language import N_
from snakeai.learning.exploring import Bot, Policy
from snakeai.moves import MOVES, NAMES, OPPOSITE
from snakeai.signals import interruptible
from snakeai.snake.board import Board
from snakeai.snake.learner import Learner
from snakeai.snake.presets import CLASSIC
from snakeai.snake.rules import SnakeGame
from snakeai.snake.senses.base import Reader, Senses
from snakeai.usercode.callbacks import Function, name_of
from snakeai.usercode.chance import seed_generators

MOVES_BY_HEADING = [  # the reverse just goes straight on
    MOVE_NUMBERS | {NAMES[OPPOSITE[heading]]: heading} for heading in MOVES
]


class BotPlayer(Learner):
    """A user's bot in a learner's place. It senses nothing, and its table stays empty."""

    def __init__(self, bot: Function) -> None:
        no_senses = Senses("bot", [""], Reader)
        super().__init__(
            dataclasses.replace(
                CLASSIC, senses=no_senses, summary=N_("your own code"), shipped=None
            )
        )
        self.bot, self.bot_name = bot, name_of(bot)

    @property
    def label(self) -> str:
        return "bot" if self.bot_name == "bot" else f"bot {self.bot_name}"

    def get_ready_to_learn(self, board: Board) -> None:
        raise SnakeError("a bot follows its own code, and has no table to learn in")

    def new_policy(self, board: Board, game: SnakeGame, learning: bool) -> Policy:
        assert self.bot
        return Bot(function=bot_callback(self.bot, board, game))


def bot_callback(bot: Function, board: Board, game: SnakeGame) -> Callable[[], int]:
    view, heading, moves = GameView(board, game), game.cell("heading"), game.cell("moves")

    def failure(what: str) -> BotError:
        place = f"before move {view.moves + 1}, heading {view.heading}"
        return BotError(f"the bot {name_of(bot)} {what} {place}", position=str(view))

    @interruptible
    def pick() -> int:
        if not moves[0]:  # so that a game goes the same way, whichever were played before it
            seed_generators(game.seed << 64 | game.next_number)
        try:
            move = bot(view)
        except SystemExit as error:
            raise failure("called exit()") from error
        except Exception as error:
            raise failure(f"raised {error!r:.200}") from error
        try:
            return MOVES_BY_HEADING[heading[0]][move]
        except (KeyError, TypeError):
            names = ", ".join(map(repr, NAMES))
            raise failure(f"gave {move!r:.40}, not one of {names},") from None

    return pick
