"""The learning loop. Snake and the maze, the window, the trainer and the API all run this one.

A world knows no learner, and a policy and a method know no game. To stop here in a debugger, set
NUMBA_DISABLE_JIT=1: the same lines then run as plain Python.
"""

from typing import Protocol

from snakeai.jit.compiler import compiled
from snakeai.jit.dice import Dice
from snakeai.learning.exploring import Policy
from snakeai.learning.methods.base import Method, Step
from snakeai.learning.table import MOVES_BETWEEN_DECAYS, QTable, count_move, follow_schedule


@compiled
def play(
    world: "World", table: QTable, policy: Policy, method: Method, moves: int, episodes: int
) -> tuple[int, int]:
    """Play until `moves` moves are made or `episodes` episodes are over. Gives both counts."""
    made = finished = 0
    while made < moves and finished < episodes:
        if world.is_over():
            world.reset()

        state, allowed = world.observe(), world.allowed_moves()
        move = policy.choose(table, state, allowed, world.policy_dice())
        reward, next_state, ended = world.step(move)
        if policy.learning:
            step = Step(state, move, reward, next_state, world.allowed_moves(), ended)
            learn(table, method, step, allowed, world.is_over())

        made += 1
        finished += world.is_over()
    return made, finished


@compiled
def learn(table: QTable, method: Method, step: Step, allowed: int, was_last: bool) -> None:
    count_move(table, step.state, step.move, allowed, was_last)
    method.learn(table, step)
    if table.moves % MOVES_BETWEEN_DECAYS == 0:
        follow_schedule(table)


class World(Protocol):
    """What the loop needs of a game. A state is a number, and so is a move."""

    def reset(self) -> None:
        """Begin the next episode."""

    def observe(self) -> int:
        """The state that it is in."""

    def allowed_moves(self) -> int:
        """A set of moves, as in moves.py."""

    def step(self, move: int) -> tuple[float, int, bool]:
        """Gives the reward, the next state, and whether nothing can follow it."""

    def is_over(self) -> bool:
        """Whether the episode has ended, or was cut short with more still to come."""

    def policy_dice(self) -> Dice:
        """The policy's dice. They come with the episode, so that any core plays it the same."""
