"""The maze as a world for the learning loop. The room is the state."""

import numpy as np

from snakeai.jit.dice import ALL_BITS, Dice, roll, roll_below, seed_dice
from snakeai.jit.record import Floats, Index, Ints, Record, array
from snakeai.learning.history import History, add_result
from snakeai.maze.cave import Cave
from snakeai.maze.rules import (
    FOUND_TREASURE,
    LONGEST_ROUND,
    MAX_ROOMS,
    MET_BEAST,
    SIDEWAYS,
    outcomes,
)
from snakeai.moves import ALL_MOVES, MOVES


class MazeWorld(Record):
    start_count: Index
    start_dice: Dice  # apart from the policy's, so that a seed gives any player the same starts
    slip: float  # the chance that a move goes sideways
    slip_dice: Dice
    room: Index
    move: Index  # the last one
    way: Index  # where it really went
    event: Index  # and what came of it
    round_is_over: bool
    moves: int
    moves_this_round: int
    treasures: int
    rounds: History  # of the moves that each took
    dice: Dice
    start_rooms: Ints = array(np.uint16, MAX_ROOMS)  # a round begins in any of these
    rewards: Floats = array(np.float64, 4)  # by event
    leads_to: Ints = array(np.uint16, MAX_ROOMS, len(MOVES))  # by room and way
    events: Ints = array(np.uint8, MAX_ROOMS, len(MOVES))

    def reset(self) -> None:
        self.room = self.start_rooms[roll_below(self.start_dice, self.start_count)]
        self.moves_this_round, self.round_is_over = 0, False

    def observe(self) -> int:
        return self.room

    def allowed_moves(self) -> int:
        return ALL_MOVES

    def step(self, move: int) -> tuple[float, int, bool]:
        self.move = self.way = move
        if self.slip and roll(self.slip_dice) < self.slip:
            self.way = SIDEWAYS[move, roll_below(self.slip_dice, 2)]
        self.event = self.events[self.room, self.way]
        self.room = self.leads_to[self.room, self.way]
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


def world_of(cave: Cave, seed: int, anywhere: bool = False) -> MazeWorld:
    """Its rewards and its slip are 0 until they are set."""
    world = MazeWorld()
    world.dice.bits = seed
    world.start_dice.bits = seed ^ ALL_BITS
    seed_dice(world.slip_dice, seed, 0)
    lay_out(world, cave, anywhere)
    world.reset()
    return world


def lay_out(world: MazeWorld, cave: Cave, anywhere: bool) -> None:
    """Rounds begin at the cave's start, or else `anywhere` that has a way to a treasure."""
    starts, rooms = cave.joined_rooms if anywhere else [cave.start], len(cave.symbols)
    world.start_count, world.start_rooms[: len(starts)] = len(starts), starts
    world.leads_to[:rooms], world.events[:rooms] = outcomes(cave)
