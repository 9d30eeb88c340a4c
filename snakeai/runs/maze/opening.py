"""Ways into the maze that need no options: for the home screen, and for a file dropped on it."""

import secrets
from pathlib import Path

from snakeai.maze.contest_cave import contest_cave
from snakeai.runs.maze.contest import Contest
from snakeai.runs.maze.game import MazeGame
from snakeai.runs.maze.run import Marks, MazeRun, load_marks
from snakeai.storage.caves import read_cave
from snakeai.storage.files import read_text
from snakeai.storage.keeper import Keeper
from snakeai.storage.table_file import MAX_TABLE_BYTES


def game_from(path: Path | None) -> MazeGame:
    """The classroom cave, or a file's cave or marks. As with --load, the file is left as it is."""
    if path and '"senses"' in read_text(path, MAX_TABLE_BYTES):
        return MazeGame(_run_of(load_marks(path)), Keeper())
    return MazeGame(_run_of(Marks(read_cave(str(path or "classroom")))), Keeper())


def contest_game(teams: list[str], seconds: float, relay: bool) -> MazeGame:
    maze = _run_of(Marks(contest_cave(secrets.randbits(24))))
    return MazeGame(maze, Keeper(), relay=relay, contest=Contest(teams, seconds))


def _run_of(marks: Marks) -> MazeRun:
    return MazeRun(marks, secrets.randbits(24), waits=False)
