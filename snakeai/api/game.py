"""A game for a student's own code to play."""

import functools

from snakeai.snake.level_file import make_board
from snakeai.snake.rules import undealt_game
from snakeai.snake.scene import scene_of
from snakeai.usercode.arguments import FileName, Size, place_from, seed_from
from snakeai.usercode.callbacks import Function
from snakeai.usercode.game_view import GameView, PlayableGame
from snakeai.usercode.learner import rewards_from

# Some loops make a game for each episode, and a board takes far longer to make than to play on.
_shared_board = functools.lru_cache(8)(make_board)


class PicturedGame(GameView):
    """A notebook shows it as a picture."""

    def _repr_png_(self) -> bytes:
        from snakeai.ui.board.picture import BoardPicture

        return BoardPicture(self._board).png(scene_of(self._game))


class Game(PlayableGame, PicturedGame):
    """A game to play. `board` is one number or (width, height), and `level` is a name or a file.

    `rewards` is what `move` pays: a level's, by its name, or your function. Left out, they are
    those that were given to the table that senses the game, else the `classic` ones.
    """

    def __init__(
        self,
        board: Size = None,
        *,
        wrap: bool = False,
        level: FileName | None = None,
        legend: str | None = None,
        rewards: str | Function | None = None,
        seed: int | None = None,
    ) -> None:
        make = _shared_board if level is None else make_board  # a level's file may change
        place = make(**place_from(board, wrap, level, legend))
        paid_by = None if rewards is None else rewards_from(rewards)
        super().__init__(place, undealt_game(seed_from(seed)), paid_by)
