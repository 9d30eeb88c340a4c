from snakeai.runs.arguments import FileName, Size, place_from, seed_from
from snakeai.runs.game import PlayableGame
from snakeai.runs.learner import rewards_from
from snakeai.runs.own import Function
from snakeai.snake.rules import undealt_game
from snakeai.storage.levels import make_board


class Game(PlayableGame):
    """A game to play. `board` is one number or (width, height), and `level` is a name or a file.
    `rewards` is what `move` pays: a level of senses' own, by its name, or your function."""

    def __init__(
        self,
        board: Size = None,
        *,
        wrap: bool = False,
        level: FileName | None = None,
        rewards: str | Function = "classic",
        seed: int | None = None,
    ) -> None:
        place = make_board(**place_from(board, wrap, level))
        super().__init__(place, undealt_game(seed_from(seed)), rewards_from(rewards))
        self.reset()
