"""Big steps and much exploring learn fast. Small steps and little let the values settle."""

from snakeai.jit.compiler import compiled
from snakeai.jit.record import Record


class Decay(Record):
    first: float
    final: float


class Schedule(Record):
    half_life: int  # in this many moves, each value closes half the gap to its final one
    alpha: Decay
    epsilon: Decay
    temperature: Decay


@compiled
def value_after(schedule: Schedule, decay: Decay, moves: int) -> float:
    done: float = 1 - 0.5 ** (moves / schedule.half_life)
    return decay.first + done * (decay.final - decay.first)
