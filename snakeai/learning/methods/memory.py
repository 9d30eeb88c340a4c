"""Steps that a method keeps, to learn from later."""

import numpy as np

from snakeai.jit.compiler import compiled
from snakeai.jit.record import Floats, Ints, Record, array
from snakeai.learning.methods.base import Step
from snakeai.learning.table import MOVE_COUNT
from snakeai.limits import MAX_STATES

ROOM = MAX_STATES * MOVE_COUNT
STATE, MOVE, NEXT_STATE, NEXT_ALLOWED, ENDED = range(5)


class Memory(Record):
    count: int
    rewards: Floats = array(np.float64, ROOM)
    others: Ints = array(np.uint32, ROOM, ENDED + 1)


@compiled
def remember(memory: Memory, place: int, step: Step) -> None:
    """Keep a step in a place from 0 to `count`, which is the next free one."""
    memory.count = max(memory.count, place + 1)
    memory.rewards[place] = step.reward
    memory.others[place, STATE] = step.state
    memory.others[place, MOVE] = step.move
    memory.others[place, NEXT_STATE] = step.next_state
    memory.others[place, NEXT_ALLOWED] = step.next_allowed
    memory.others[place, ENDED] = step.ended


@compiled
def recall(memory: Memory, place: int) -> Step:
    return Step(
        memory.others[place, STATE],
        memory.others[place, MOVE],
        memory.rewards[place],
        memory.others[place, NEXT_STATE],
        memory.others[place, NEXT_ALLOWED],
        memory.others[place, ENDED] != 0,
    )


@compiled
def follows_on(memory: Memory, step: Step) -> bool:
    """Whether the latest step led to this one. It did not if, say, its episode was cut short."""
    return memory.count > 0 and recall(memory, memory.count - 1).next_state == step.state
