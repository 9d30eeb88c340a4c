"""Watching a table or a bot: in the window, or as a moving picture, which needs no display."""

import base64
import sys
from html import escape

import msgspec

from snakeai.api.experiments import Player, check_output, learner_of
from snakeai.arguments import FileName, Size, place_from, seed_from, whole
from snakeai.errors import require_extra
from snakeai.experiments.evaluation import evaluate, repeatably
from snakeai.experiments.setup import Setup
from snakeai.folders import as_path
from snakeai.limits import MAX_SPEED
from snakeai.snake.board import in_words
from snakeai.snake.recording import GameRecord
from snakeai.snake.replay import Replay
from snakeai.storage.files import write_bytes
from snakeai.storage.tables import protect_work


def watch(
    table: Player,
    *,
    learn: bool = False,
    board: Size = None,
    wrap: bool | None = None,
    level: FileName | None = None,
    legend: str | None = None,
    seed: int | None = None,
    speed: int | None = None,
    ticks: int | None = None,
    screenshot: FileName | None = None,
) -> None:
    """Open the window on a table or a bot, and return when it closes. New learning is saved."""
    from snakeai.live.home import Home
    from snakeai.live.watch.live_game import LiveGame
    from snakeai.live.watch.open_tables import OpenTable
    from snakeai.ui.app import App
    from snakeai.ui.home.navigation import Navigation
    from snakeai.ui.snake.screen import SnakeScreen

    picture = None if screenshot is None else as_path(screenshot)
    ticks = None if ticks is None else whole("ticks", ticks, 0)
    speed = None if speed is None else whole("speed", speed, 1, MAX_SPEED)
    learner = learner_of(table)
    setup, seed = Setup(**place_from(board, wrap, level, legend)), seed_from(seed)
    place = setup.board(learner)
    if picture:
        check_output(picture, setup)
    learner.guard_learning()
    opened = OpenTable(learner, learn)
    with repeatably(learner, seed):
        live = LiveGame(place, opened, seed, speed=speed, max_moves=ticks)
        try:
            with App(screenshot=picture, ticks=ticks) as app:
                app.on_drop = Navigation(app, Home()).open_file
                app.run(SnakeScreen(app, live))
        finally:
            for save_target in live.tables.save_targets:
                if save_target.has_saved:
                    print(f"Saved {save_target.path}", file=sys.stderr)
            if live.best_scores.problem:
                print(live.best_scores.problem, file=sys.stderr)


class Animation:
    """A notebook shows it, and `save` writes it as a GIF."""

    def __init__(self, title: str, gif: bytes) -> None:
        self.title, self.gif = title, gif

    def save(self, path: FileName) -> None:
        protect_work(as_path(path))
        write_bytes(as_path(path), self.gif)

    def __repr__(self) -> str:
        return f"<Animation of {self.title}>"

    def _repr_html_(self) -> str:
        source, title = base64.b64encode(self.gif).decode(), escape(self.title)
        return f'<img src="data:image/gif;base64,{source}" alt="{title}"><p>{title}</p>'


def animate(
    table: Player,
    *,
    board: Size = None,
    wrap: bool | None = None,
    level: FileName | None = None,
    legend: str | None = None,
    seed: int | None = None,
    speed: int | None = None,
) -> Animation:
    """The first game that `evaluate` would deal a table or a bot, at `speed` moves a second."""
    require_extra("PIL", "plot", "animate")
    from snakeai.ui.board.picture import gif_of

    learner, speed = (
        learner_of(table),
        None if speed is None else whole("speed", speed, 1, MAX_SPEED),
    )
    place = Setup(**place_from(board, wrap, level, legend)).board(learner)
    records: list[bytes] = []
    results = evaluate(place, learner, 1, seed_from(seed), record=records.append)
    replay = Replay(msgspec.json.decode(records[0], type=GameRecord))
    outcome = f"score {results.total_score:,} in {replay.move_count:,} moves"
    title = f"{learner.label} on {in_words(place)}: {outcome}, ending: {replay.record.ending}"
    return Animation(title, gif_of(replay, speed))
