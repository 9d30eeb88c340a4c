import heapq

from hypothesis import given, settings
from hypothesis import strategies as st

from snakeai.snake.senses.routes import Heap, pop_smallest, push


@settings(deadline=None, derandomize=True)
@given(st.lists(st.none() | st.integers(0, 50), max_size=80))
def test_it_agrees_with_heapq(steps):
    heap, model = Heap(), []
    for item in [*steps, *[None] * len(steps)]:
        if item is not None:
            push(heap, item)
            heapq.heappush(model, item)
        elif model:
            assert pop_smallest(heap) == heapq.heappop(model)
