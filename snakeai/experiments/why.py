"""Why a player loses: the causes over many games, and the states in which most of them went."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from snakeai.experiments.evaluation import evaluate
from snakeai.experiments.results import Results
from snakeai.jit.compiler import in_background
from snakeai.jit.record import Ints
from snakeai.learning.table import MOVE_COUNT
from snakeai.snake.board import Board
from snakeai.snake.learner import Learner
from snakeai.snake.run import FIRST_TEST_GAME
from snakeai.snake.scene import Scene, scene_of
from snakeai.snake.why.investigator import (
    CAUSE,
    CHOICE,
    GAME,
    IS_ABOUT,
    MOVES_PER_GAME,
    InvestigatedRun,
)
from snakeai.snake.why.losses import CAUSES, STARVED, Loss, loss_of

WORST_STATES = 3


@dataclass(frozen=True)
class Blunder:
    """A state in which games were lost, and two boards that both put the snake in it."""

    state: int
    games: int  # that were lost in it
    fatal: Loss
    fine: Scene | None  # it made the same move here, and lasted as long as it is long


@dataclass(repr=False, kw_only=True)
class Findings(Results):
    played_on: Board
    learner: Learner
    losses: Ints  # a row for each game that was not won, with the columns of `investigator`
    blunders: list[Blunder]  # the costliest first. A bot has no states, and so none
    starving: Loss | None

    @property
    def causes(self) -> dict[str, int]:
        counts = np.bincount(self.losses[:, CAUSE], minlength=len(CAUSES)).tolist()
        return dict(zip(CAUSES, counts, strict=True))

    @property
    def unsettled(self) -> int:
        """The deaths whose losing move may be earlier than the one given."""
        return int(self.losses[:, IS_ABOUT].sum())


def investigate(
    board: Board,
    learner: Learner,
    games: int,
    seed: int,
    **options: Any,
) -> Findings:
    """Plays the games of `evaluate`, and takes its options."""
    batches: list[Ints] = []
    last_fine = np.zeros(0, np.int64)
    starved: list[Loss] = []

    def collect(run: InvestigatedRun) -> None:
        nonlocal last_fine
        investigator = run.investigator
        batches.append(investigator.losses[: investigator.count].copy())
        fine = investigator.last_fine[: MOVE_COUNT * len(learner.senses.states)].copy()
        fine[: len(last_fine)] = np.maximum(fine[: len(last_fine)], last_fine)
        last_fine = fine
        if investigator.starved.moves and not starved:
            starved.append(loss_of(board, investigator.starved))

    results = evaluate(
        board, learner, games, seed, new_run=InvestigatedRun, each_batch=collect, **options
    )
    losses = np.concatenate(batches)
    deaths = losses[losses[:, CAUSE] != CAUSES.index(STARVED)]
    blunders = [] if learner.bot else _blunders(board, learner, seed, deaths, last_fine)
    found: dict[str, Any] = {"losses": losses, "blunders": blunders, **vars(results)}
    return Findings(played_on=board, learner=learner, starving=next(iter(starved), None), **found)


def _blunders(
    board: Board, learner: Learner, seed: int, deaths: Ints, last_fine: Ints
) -> list[Blunder]:
    """The boards are found by playing their games again, each once at most."""
    states = deaths[:, CHOICE] // MOVE_COUNT
    counts = np.bincount(states)
    worst = np.argsort(-counts, kind="stable")[: min(WORST_STATES, np.count_nonzero(counts))]
    examples = {int(state): _clearest(deaths[states == state]) for state in worst}
    fine_at: dict[int, dict[int, int]] = {int(death[GAME]): {} for death in examples.values()}
    for state, death in examples.items():
        if death[CHOICE] < len(last_fine) and last_fine[death[CHOICE]]:
            game, move = divmod(int(last_fine[death[CHOICE]]), MOVES_PER_GAME)
            fine_at.setdefault(game, {})[move] = state

    fine: dict[int, Scene] = {}
    fatal: dict[int, Loss] = {}

    def play_again(game: int) -> None:
        run = InvestigatedRun(board, learner, seed, False, FIRST_TEST_GAME + game - 1)
        run.world.reset()
        for move, state in sorted(fine_at[game].items()):
            while run.game.moves < move - 1 and not run.episodes:
                run.play_for(math.inf, move - 1 - run.game.moves, episodes=1)
            if run.world.observe() == state:  # a user's senses may not repeat themselves
                fine[state] = scene_of(run.game)
        for state, death in examples.items():
            if death[GAME] == game:
                run.play_for(math.inf, episodes=1 - run.episodes)
                if run.investigator.losses[0].tolist() == death.tolist():
                    fatal[state] = loss_of(board, run.game)

    replays: list[Callable[[], None]] = [partial(play_again, game) for game in fine_at]
    if not learner.calls_python:  # side by side, as they were first played
        replays = [in_background(replay).result for replay in replays]
    for replay in replays:
        replay()
    return [
        Blunder(state, int(counts[state]), fatal[state], fine.get(state))
        for state in examples
        if state in fatal
    ]


def _clearest(deaths: Ints) -> Ints:
    """Of the deaths in one state, the last settled one that came by its commonest move."""
    usual = deaths[:, CHOICE] == np.bincount(deaths[:, CHOICE]).argmax()
    clearest: Ints = deaths[np.lexsort((-deaths[:, IS_ABOUT], usual))[-1]]
    return clearest
