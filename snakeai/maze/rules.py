"""The rules of the maze. A chalk mark is a Q-value, and the room is the state.

Rock leaves you where you are. Treasure or a beast ends the round, and you start again.
The textbook rule puts every reward through the Q-learning update, and converges. The classroom
rule does so only for a plain move, and just adds the other rewards, which is easier to do by hand.
"""

import numpy as np

from snakeai.jit.compiler import compiled
from snakeai.jit.dice import Dice
from snakeai.jit.record import Index, Ints, Record, array
from snakeai.learning.history import History, add_result
from snakeai.learning.table import Table, best_value, choose, count_move, update
from snakeai.limits import MAX_CAVE_SIDE
from snakeai.moves import ALL_MOVES

MAX_ROOMS = (MAX_CAVE_SIDE + 2) ** 2
WALKED, HIT_ROCK, FOUND_TREASURE, MET_BEAST = range(4)
REWARDS = (-0.1, -0.2, 0.5, -0.5)
LONGEST_ROUND = 1_000_000  # an autopilot that cannot learn, at alpha 0 say, is sent back


class Step(Record):
    """What the last move did."""

    move: Index
    event: Index
    was_update: bool  # else the reward was simply added
    reward: float
    old_mark: float
    best_next: float
    new_mark: float


class Walker(Record):
    textbook: bool
    start: Index
    room: Index
    moves: int
    moves_this_round: int
    treasures: int
    rounds: History  # of the moves that each took
    step: Step
    dice: Dice
    beyond: Ints = array(np.uint16, MAX_ROOMS, 4)  # by room and move
    event_in: Ints = array(np.uint8, MAX_ROOMS)  # what comes of entering each room


@compiled
def walk(walker: Walker, table: Table, move: int) -> None:
    room, step = walker.room, walker.step
    ahead = walker.beyond[room, move]
    step.move, step.event = move, walker.event_in[ahead]
    ends_round = step.event == FOUND_TREASURE or step.event == MET_BEAST
    if step.event == WALKED:
        walker.room = ahead

    step.reward = reward_for(step.event, walker.textbook, table.gamma)
    step.best_next = 0.0 if ends_round else best_value(table, walker.room, ALL_MOVES)
    step.was_update = walker.textbook or step.event == WALKED
    step.old_mark = table.values[room, move]
    if step.was_update:
        update(table, room, move, step.reward, step.best_next)
    else:
        table.values[room, move] += step.reward
        count_move(table, room)
    step.new_mark = table.values[room, move]

    walker.moves += 1
    walker.moves_this_round += 1
    walker.treasures += step.event == FOUND_TREASURE
    if ends_round or walker.moves_this_round == LONGEST_ROUND:
        add_result(walker.rounds, walker.moves_this_round)
        table.games += 1
        walker.room, walker.moves_this_round = walker.start, 0


@compiled
def reward_for(event: int, textbook: bool, gamma: float) -> float:
    if textbook and event == MET_BEAST:
        # It must cost more than wandering for ever, or a long cave's best path would end there.
        # At ten times that, one meeting is warning enough at the usual alpha.
        wandering = REWARDS[WALKED] / max(1 - gamma, 1 / MAX_ROOMS)
        return min(REWARDS[MET_BEAST], 10 * wandering)
    return REWARDS[event]


@compiled
def explore(walker: Walker, table: Table, moves: int, rounds: int) -> None:
    """The autopilot walks until `moves` moves are made or `rounds` rounds have ended."""
    last_move, last_round = walker.moves + moves, walker.rounds.count + rounds
    while walker.moves < last_move and walker.rounds.count < last_round:
        move, _ = choose(table, walker.room, ALL_MOVES, table.epsilon, walker.dice)
        walk(walker, table, move)
