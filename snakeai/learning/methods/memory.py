"""Steps that a method keeps, to learn from later."""

import numpy as np

from snakeai.jit.compiler import compiled
from snakeai.jit.record import Floats, Ints, Record, array
from snakeai.learning.methods.base import Step
from snakeai.learning.table import MOVE_COUNT
from snakeai.limits import MAX_STATES

ROOM = MAX_STATES * MOVE_COUNT


class Memory(Record):
    count: int
    rewards: Floats = array(np.float64, ROOM)
    others: Ints = array(np.uint32, ROOM, 5)


@compiled
def remember(memory: Memory, place: int, step: Step) -> None:
    """Keep a step in a place from 0 to `count`, which is the next free one."""
    memory.count = max(memory.count, place + 1)
    memory.rewards[place] = step.reward
    memory.others[place, 0], memory.others[place, 1] = step.state, step.move
    memory.others[place, 2], memory.others[place, 3] = step.next_state, step.next_allowed
    memory.others[place, 4] = step.ended


@compiled
def recall(memory: Memory, place: int) -> Step:
    kept = memory.others
    state, move, reward = kept[place, 0], kept[place, 1], memory.rewards[place]
    return Step(state, move, reward, kept[place, 2], kept[place, 3], kept[place, 4] != 0)


@compiled
def follows_on(memory: Memory, step: Step) -> bool:
    """Whether the latest step led to this one. It did not if, say, its episode was cut short."""
    return memory.count > 0 and recall(memory, memory.count - 1).next_state == step.state
