"""A priority queue for compiled code. It does the job of `heapq` without asking for memory."""

import numpy as np

from snakeai.jit.compiler import compiled
from snakeai.jit.record import Ints, Record, array
from snakeai.moves import MOVES
from snakeai.snake.board import MAX_CELLS


class Heap(Record):
    """No item is smaller than its parent. Item n has children 2n and 2n + 1, and the root is 1."""

    size: int
    items: Ints = array(np.int64, len(MOVES) * MAX_CELLS)


@compiled
def push(heap: Heap, item: int) -> None:
    heap.size += 1
    place = heap.size
    while place > 1 and heap.items[place >> 1] > item:
        heap.items[place] = heap.items[place >> 1]
        place >>= 1
    heap.items[place] = item


@compiled
def pop_smallest(heap: Heap) -> int:
    smallest, last = heap.items[1], heap.items[heap.size]
    heap.size -= 1
    place = 1
    while 2 * place <= heap.size:
        child = 2 * place + (heap.items[2 * place + 1] < heap.items[2 * place])
        if heap.items[child] >= last:
            break
        heap.items[place] = heap.items[child]
        place = child
    heap.items[place] = last
    return int(smallest)
