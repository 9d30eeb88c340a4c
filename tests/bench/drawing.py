"""How long the editor takes to answer the brush: python -m tests.bench.drawing"""

import random
import statistics
import time

from snakeai.live.drawing import CAVE, LEVEL, Drawing
from snakeai.ui.app import App, WindowOptions
from snakeai.ui.draw.editor import EditorScreen


def frame_times(app, kind, side):
    """CPU seconds of each frame of a stroke, on a map that is one fifth rock."""
    chance = random.Random(1)
    rows = ["".join(chance.choices(".#", [4, 1], k=side)) for _ in range(side)]
    rows[side // 2] = "." * side
    if kind is CAVE:
        rows[0] = "S" + "." * (side - 2) + "T"
    drawing = Drawing(kind, tuple(rows))
    app.open(EditorScreen(app, drawing, []))
    for x in range(side):
        start = time.thread_time()
        drawing.paint((x, side // 2), kind.tools[0])
        app.draw()
        yield time.thread_time() - start


if __name__ == "__main__":
    with App("benchmark", WindowOptions((1280, 720))) as app:
        for kind, side in [(CAVE, 8), (CAVE, 50), (LEVEL, 16), (LEVEL, 32), (LEVEL, 128)]:
            times = sorted(frame_times(app, kind, side))
            slow = statistics.quantiles(times, n=4)[-1]
            print(f"{kind.folder} {side}x{side}: 3 frames in 4 take up to {1000 * slow:.0f} ms")
