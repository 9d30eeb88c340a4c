"""One entrant's games. A table plays them here. Code's moves are played again here."""

from dataclasses import dataclass
from threading import Event
from typing import NamedTuple

import msgspec

from snakeai.errors import SnakeError
from snakeai.experiments.evaluation import play_games
from snakeai.experiments.results import Results
from snakeai.experiments.tournament.code_process import Job, moves_of, only_to_play
from snakeai.experiments.tournament.entrants import Entrant
from snakeai.language import _
from snakeai.learning.exploring import Bot, Policy
from snakeai.moves import LETTERS, OPPOSITE
from snakeai.snake.board import Board
from snakeai.snake.learner import Learner, learner_from
from snakeai.snake.levels import board_as_json
from snakeai.snake.recording import GameRecord
from snakeai.snake.rules import SnakeGame, score
from snakeai.snake.run import FIRST_TEST_GAME, SnakeRun
from snakeai.usercode.bot import BotPlayer

AS_MOVES = bytes(max(0, LETTERS.find(chr(letter))) for letter in range(256))
SECONDS_A_GAME, LEAST_SECONDS = 2, 60


class Rules(NamedTuple):
    """They are the same for everyone."""

    board: Board
    games: int
    seed: int
    run_code: bool = False
    time_limit: float | None = None  # seconds, for all the games of one entry's code

    @property
    def seconds(self) -> float:
        return self.time_limit or max(LEAST_SECONDS, SECONDS_A_GAME * self.games)


class Played(NamedTuple):
    results: Results  # with each game's score
    first_game: GameRecord
    first_ending: SnakeGame
    moves: list[int]  # of each game


class Replayer(BotPlayer):
    """Makes the moves that it is given, in games that their maker never touched. If those go on
    for longer than its maker's did, it goes straight on."""

    def __init__(self, games: list[str]) -> None:
        super().__init__(bot=str)  # never called
        self.games = [letters.encode().translate(AS_MOVES) for letters in games]

    def new_policy(self, board: Board, game: SnakeGame, learning: bool) -> Policy:
        dealt, made, heading = map(game.cell, ("next_number", "moves", "heading"))

        def pick() -> int:
            moves = self.games[dealt[0] - FIRST_TEST_GAME - 1]
            move = moves[made[0]] if made[0] < len(moves) else heading[0]
            return heading[0] if move == OPPOSITE[heading[0]] else move

        return Bot(function=pick)


@dataclass
class TournamentEntry:
    """It has one trial. What goes wrong in that becomes its entrant's problem."""

    entrant: Entrant
    rules: Rules

    def get_ready(self) -> bool:
        entrant = self.entrant
        if entrant.has_code and not self.rules.run_code:
            entrant.problem = _("not run, because it is Python code")
        try:
            if not entrant.problem:
                player = Replayer([]) if entrant.has_code else self._table()
                SnakeRun(self.rules.board, player, 0, False).loop()
                self._player = player
        except SnakeError as error:
            entrant.problem = entrant.in_its_own_terms(str(error))
        return True  # code only waits here, for its process

    def _table(self) -> Learner:
        assert self.entrant.saved
        return only_to_play(learner_from(self.entrant.saved, self.entrant.path))

    def trial(self, number: int, abandoned: Event) -> Played | None:
        entrant, rules = self.entrant, self.rules
        if entrant.problem:
            return None
        if not entrant.has_code:
            return self._play(self._player, abandoned)
        board = board_as_json(rules.board)
        job = Job(bytes(entrant.path), board, rules.games, rules.seed, rules.seconds)
        try:
            return self._play(Replayer(moves_of(job, abandoned)), abandoned)
        except (SnakeError, OSError) as error:
            entrant.problem = entrant.in_its_own_terms(str(error))
            return None

    def _play(self, player: Learner, abandoned: Event) -> Played | None:
        board, games, seed = self.rules[:3]
        records: list[bytes] = []
        first = SnakeRun(board, player, seed, False, record=records.append)
        play_games(first, 1, abandoned)
        run, results, moves = SnakeRun(board, player, seed, False), Results.of(player, board), []
        for finished in range(1, games + 1):
            play_games(run, finished, abandoned)
            results.scores.append(score(run.game))
            moves.append(run.game.moves)
        if abandoned.is_set():
            return None
        results.add(run.tally)
        return Played(results, msgspec.json.decode(records[0], type=GameRecord), first.game, moves)

    def sum_up(self, trials: list[Played | None]) -> Played | None:
        return trials[0]
