"""Speed in the window. A frame's time includes its moves and handing it to the display."""

import threading
import time

import numpy as np

from snakeai.maze.random_cave import random_cave
from snakeai.storage.levels import make_board
from snakeai.ui.app import App, WindowOptions
from tests.bench.api import training_rate
from tests.bench.timing import report
from tests.ui import driver


def frame_times(window, count=600):
    times = []
    for _ in range(30 + count):
        started = time.perf_counter()
        window.app.frame([], 1 / 60)
        times.append(1000 * (time.perf_counter() - started))
    median, slow = np.percentile(times[30:], [50, 99])
    return f"median {median:.1f} ms, 99% within {slow:.1f} ms"


def frames():
    for size, board in [
        ((800, 600), (4, 4)),
        ((1280, 720), (30, 30)),
        ((1366, 768), (47, 19)),
        ((1920, 1080), (90, 58)),
        ((1920, 1080), (128, 128)),
        ((3840, 2160), (30, 30)),
    ]:
        with App("benchmark", WindowOptions(size)) as app:
            window, live = driver.snake(app, "lanes", make_board(board), shipped=True, speed=12)
            while live.game.length < 0.9 * live.run.board.floor:
                live.run.play(board[0])
            window.press("up", "5", "p", "tab")  # a table takes on a player's game as it stands
            report(f"{board} 90% full, foresight, window {size}", frame_times(window))
    with App("benchmark", WindowOptions((1280, 720))) as app:
        report("learning at 2,000 moves/s", frame_times(driver.snake(app, speed=2000)[0]))
        window, live = driver.snake(app, "parity")
        driver.compiled(live)
        report("parity's course", frame_times(window, 1200))
        for view, key, size in [
            ("room", "m", 5),
            ("map", "v", 5),
            ("map", "v", 50),
            ("array", "c", 50),
        ]:
            window, _ = driver.maze(app, random_cave(1, (size, size)))
            window.press("tab", key)
            report(f"maze {view}, {size}x{size}", frame_times(window, 200))


def arcade():
    for size in [(1280, 720), (1920, 1080)]:
        with App("benchmark", WindowOptions(size)) as app:
            report(f"home, window {size}", frame_times(driver.home(app)[0], 200))
            window, _ = driver.play(app, make_board(wrap=True), "fast")
            driver.chase_apples(window, 30)
            window.press("v")
            report(f"play with hints, window {size}", frame_times(window))
            window, race = driver.race(app, "champion", "fast")
            while race.is_warming_up:
                time.sleep(0.1)
            window.press("space")
            window.wait(30)
            report(f"race against the champion, window {size}", frame_times(window))


def run_for(window, seconds):
    threading.Timer(seconds, window.app.stop.set).start()
    window.app.run(window.app.screens.pop())


def turbo():
    for senses in ("classic", "lanes"):
        with App("benchmark", WindowOptions((1280, 720))) as app:
            window, live = driver.snake(app, senses)
            window.press("t")
            frames, draw = [], app.draw
            app.draw = lambda frames=frames, draw=draw: frames.append(draw())
            run_for(window, 5)
        share = live.slot.learner.table.moves / 5 / training_rate(senses, moves=100_000_000)
        report(
            f"turbo, {senses}", f"{share:.0%} of the headless rate, {len(frames) / 5:.0f} frames/s"
        )


def paused():
    with App("benchmark", WindowOptions((1280, 720))) as app:
        window, _ = driver.snake(app)
        window.press("space")
        started = time.process_time()
        run_for(window, 5)
        report("paused", f"{(time.process_time() - started) / 5:.1%} of a core")
