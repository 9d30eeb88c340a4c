"""How long the editor takes to answer the brush: python -m tests.bench.drawing"""

import random
import statistics
import time

from snakeai.live.drawing import CAVE, LEVEL, Drawing
from snakeai.ui.app import App
from snakeai.ui.draw.editor import EditorScreen

MAPS = [(CAVE, 8), (CAVE, 50), (LEVEL, 16), (LEVEL, 32), (LEVEL, 64), (LEVEL, 128)]


def frame_times(app, kind, side, rock):
    """CPU seconds of each frame of a stroke, on a map that has this share of rock."""
    chance = random.Random(1)
    rows = ["".join(chance.choices(".#", [1 - rock, rock], k=side)) for _ in range(side)]
    rows[side // 2] = rows[1] = "." * side
    if kind is CAVE:
        rows[0] = "S" + "." * (side - 2) + "T"
    drawing = Drawing(kind, tuple(rows))
    app.open(EditorScreen(app, drawing, []))
    app.draw()
    for x in range(0, side, 2):
        start = time.thread_time()
        drawing.paint((x, side // 2), kind.tools[0])
        app.draw()
        yield 1000 * (time.thread_time() - start)


if __name__ == "__main__":
    for size in [(1280, 720), (1920, 1080)]:
        with App(size) as app:
            for kind, side in MAPS:
                for rock in (0, 0.2, 0.5):
                    times = [*frame_times(app, kind, side, rock)]
                    print(
                        f"{size[1]}p, {kind.folder} {side}x{side}, {rock:.0%} rock: median "
                        f"{statistics.median(times):.0f} ms, worst {max(times):.0f} ms"
                    )
