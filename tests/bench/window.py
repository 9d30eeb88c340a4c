"""Speed in the window. A frame's time includes its moves and handing it to the display."""

import itertools
import threading
import time

import numpy as np

from snakeai.experiments.setup import Setup
from snakeai.learning.methods import METHODS
from snakeai.maze.random_cave import random_cave
from snakeai.snake.levels import make_board
from snakeai.snake.run import SnakeRun
from snakeai.storage.autosave import SECONDS_BETWEEN_SAVES
from snakeai.ui.app import App
from tests.api.functions import careful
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
    return f"median {median:.2f} ms, 99% within {slow:.1f} ms, most {max(times[30:]):.0f} ms"


def frames():
    for size, board in [
        ((800, 600), (4, 4)),
        ((1280, 720), (30, 30)),
        ((1366, 768), (47, 19)),
        ((1920, 1080), (90, 58)),
        ((1920, 1080), (128, 128)),
        ((3840, 2160), (30, 30)),
    ]:
        with App(size) as app:
            window, live = driver.snake(app, "lanes", make_board(board), shipped=True, speed=12)
            while live.game.length < 0.9 * live.run.board.floor:
                live.run.play(board[0])
            window.press("up", "5", "p", "tab")  # a table takes on a player's game as it stands
            driver.compiled(live)
            report(f"{board} 90% full, foresight, window {size}", frame_times(window))


def learning():
    with App((1280, 720)) as app:
        for method, side in itertools.product(METHODS, (4, 128)):
            learner = Setup(tuning={"method": method}).learner()
            window, live = driver.watching(app, learner, True, make_board((side, side)), speed=2000)
            driver.compiled(live)
            report(f"{method} at 2,000 moves/s, {side}x{side}", frame_times(window, 200))
        for side in (4, 128):
            bot, board = Setup(bot=careful).learner(), make_board((side, side))
            window, live = driver.watching(app, bot, False, board, speed=2000)
            driver.compiled(live)
            report(f"a bot at 2,000 moves/s, {side}x{side}", frame_times(window, 200))
        window, live = driver.snake(app, "parity")
        driver.compiled(live)
        report("parity's course", frame_times(window, 1200))


def maze():
    views = {"room": "m", "map": "v", "array": "c"}
    with App((1280, 720)) as app:
        for (view, key), size in itertools.product(views.items(), (5, 50)):
            window, _ = driver.maze(app, random_cave(1, (size, size)))
            window.press("tab", key)
            report(f"maze {view}, {size}x{size}", frame_times(window, 200))
        window, game = driver.maze(app, random_cave(1, (50, 50)))
        game.run.waits = True
        game.run.hurry(10**9, rounds=3000)
        window.press("r")
        window.screen.live.replay.seek_share(0.9)
        window.press("space")
        report("maze replay, late in 3,000 rounds on 50x50", frame_times(window, 200))


def arcade():
    for size in [(1280, 720), (1920, 1080)]:
        with App(size) as app:
            report(f"home, window {size}", frame_times(driver.home(app)[0], 200))
            for side, apples in [(16, 30), (128, 3)]:
                window, _ = driver.play(app, make_board((side, side), wrap=True), "fast")
                driver.chase_apples(window, apples)
                window.press("v")
                report(f"play with hints, {side}x{side}, window {size}", frame_times(window))
            for place in [{}, {"size": (128, 128)}]:
                window, race = driver.race(app, "champion", "fast", **place)
                while race.them.run.is_compiling:
                    time.sleep(0.1)
                window.press("space")
                window.wait(30)
                board = f"{race.board.width}x{race.board.height}"
                report(f"race against the champion, {board}, window {size}", frame_times(window))


def everything_new(game):
    """Senses that hardly ever give the same state twice."""
    return game.head, game.food, game.heading, game.moves


def autosave():
    """The window's own loop, for long enough to save twice. At 60 frames/s the gap is 17 ms."""
    for states in (1_000, 100_000):
        learner, board = Setup(senses=everything_new).learner(), make_board((64, 64))
        practice = SnakeRun(board, learner, seed=1, learning=True)
        while len(learner.senses.states) < states:
            practice.play(1000)
        with App((1280, 720)) as app:
            window, live = driver.watching(app, learner, True, board)
            driver.compiled(live)
            gaps = 1000 * np.diff(run_for(window, 2.5 * SECONDS_BETWEEN_SAVES))
        size = live.open_table.save_target.path.stat().st_size / 1e6
        report(
            f"autosaving {len(learner.senses.states):,} states, {size:.1f} MB",
            f"between frames: 99% within {np.percentile(gaps, 99):.0f} ms, most {max(gaps):.0f} ms",
        )


def run_for(window, seconds):
    """Returns the time of each frame."""
    app, draw, times = window.app, window.app.draw, []
    app.draw = lambda: (draw(), times.append(time.perf_counter()))
    threading.Timer(seconds, app.stop.set).start()
    app.run(app.screens.pop())
    return times


def turbo():
    for senses in ("classic", "lanes"):
        with App((1280, 720)) as app:
            window, live = driver.snake(app, senses)
            driver.compiled(live)
            window.press("t")
            frames = run_for(window, 5)
        share = live.learner.table.moves / 5 / training_rate(senses, moves=100_000_000)
        report(
            f"turbo, {senses}", f"{share:.0%} of the headless rate, {len(frames) / 5:.0f} frames/s"
        )


def paused():
    with App((1280, 720)) as app:
        window, _ = driver.snake(app)
        window.press("space")
        started = time.process_time()
        run_for(window, 5)
        report("paused", f"{(time.process_time() - started) / 5:.1%} of a core")
