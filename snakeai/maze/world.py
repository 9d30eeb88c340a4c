"""The maze as a world for the learning loop. The room is the state."""

from collections.abc import Sequence

import numpy as np

from snakeai.jit.dice import ALL_BITS, Dice, roll_below
from snakeai.jit.record import Floats, Index, Ints, Record, array
from snakeai.learning.history import History, add_result
from snakeai.maze.cave import Cave
from snakeai.maze.rules import (
    EVENTS,
    FOUND_TREASURE,
    HIT_ROCK,
    LONGEST_ROUND,
    MAX_ROOMS,
    MET_BEAST,
    WALKED,
)
from snakeai.moves import ALL_MOVES, MOVES


class MazeWorld(Record):
    start_count: Index
    start_dice: Dice  # apart from the policy's, so that a seed gives any player the same starts
    room: Index
    move: Index  # the last one
    event: Index  # and what came of it
    round_is_over: bool
    moves: int
    moves_this_round: int
    treasures: int
    rounds: History  # of the moves that each took
    dice: Dice
    starts: Ints = array(np.uint16, MAX_ROOMS)  # a round begins in any of these rooms
    rewards: Floats = array(np.float64, 4)  # by event
    beyond: Ints = array(np.uint16, MAX_ROOMS, len(MOVES))  # by room and move
    event_in: Ints = array(np.uint8, MAX_ROOMS)  # what comes of entering each room

    def reset(self) -> None:
        self.room = self.starts[roll_below(self.start_dice, self.start_count)]
        self.moves_this_round, self.round_is_over = 0, False

    def observe(self) -> int:
        return self.room

    def allowed_moves(self) -> int:
        return ALL_MOVES

    def step(self, move: int) -> tuple[float, int, bool]:
        ahead = self.beyond[self.room, move]
        self.move, self.event = move, self.event_in[ahead]
        if self.event != HIT_ROCK:
            self.room = ahead
        ended = self.event == FOUND_TREASURE or self.event == MET_BEAST

        self.moves += 1
        self.moves_this_round += 1
        self.treasures += self.event == FOUND_TREASURE
        self.round_is_over = ended or self.moves_this_round == LONGEST_ROUND
        if self.round_is_over:
            add_result(self.rounds, self.moves_this_round)
        return self.rewards[self.event], self.room, ended

    def is_over(self) -> bool:
        return self.round_is_over

    def policy_dice(self) -> Dice:
        return self.dice


def world_of(cave: Cave, rewards: Sequence[float], seed: int, anywhere: bool = False) -> MazeWorld:
    """Rounds begin at the cave's start, or else `anywhere` that has a way to a treasure."""
    starts = cave.joined_rooms if anywhere else [cave.start]
    world = MazeWorld(start_count=len(starts))
    world.starts[: len(starts)] = starts
    world.dice.bits = seed
    world.start_dice.bits = seed ^ ALL_BITS
    world.rewards[:] = rewards
    world.event_in[: len(cave.symbols)] = [EVENTS.get(symbol, WALKED) for symbol in cave.symbols]
    rooms = cave.open_rooms
    world.beyond[rooms] = [[cave.beyond(room, move) for move in MOVES] for room in rooms]
    world.reset()
    return world
