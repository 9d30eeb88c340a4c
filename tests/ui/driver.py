"""Works a screen as a user would: by events, on a clock that the test winds."""

from pathlib import Path

import pygame

from snakeai.runs.evaluation import evaluate
from snakeai.runs.live import LiveGame
from snakeai.runs.maze.game import MazeGame
from snakeai.runs.maze.run import CLASSROOM
from snakeai.runs.shelf import Shelf, Slot
from snakeai.storage.caves import read_cave
from snakeai.storage.keeper import Keeper
from snakeai.storage.levels import make_board
from snakeai.storage.replay import RecordFile
from snakeai.ui.maze.screen import MazeScreen
from snakeai.ui.snake.replay_screen import ReplayScreen
from snakeai.ui.snake.screen import SnakeScreen
from tests import support
from tests.support import maze_run


class Driver:
    def __init__(self, app, screen):
        self.app = app
        app.screens.clear()
        app.open(screen)
        app.draw()

    @property
    def screen(self):
        return self.app.screen

    def send(self, kind, **details):
        self.app.frame([pygame.Event(kind, details)], 0)

    def press(self, *names):
        for name in names:
            place = getattr(pygame, f"KSCAN_{name.upper()}", 0)
            self.send(pygame.KEYDOWN, key=pygame.key.key_code(name), scancode=place)

    def click(self, at):
        self.send(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
        self.send(pygame.MOUSEBUTTONUP, pos=at, button=1)

    def wait(self, seconds, frame=0.05):
        for _ in range(round(seconds / frame)):
            self.screen.update(frame)
        self.app.frame([], 0)

    def resize(self, size):
        self.app.display.window.size = size
        pygame.event.pump()
        self.app.draw()


def snake(app, senses="classic", board=None, shipped=False, keeper=None, **options):
    learner = (support.shipped if shipped else support.empty)(senses)
    shelf = Shelf(Slot(learner, not shipped, keeper or Keeper()))
    live = LiveGame(board or make_board(), shelf, seed=1, **options)
    return Driver(app, SnakeScreen(app, live)), live


def maze(app, cave=None, **options):
    game = MazeGame(maze_run(cave or read_cave("classroom"), CLASSROOM, 1), Keeper(), **options)
    return Driver(app, MazeScreen(app, game)), game


def replay(app):
    with Path("games.jsonl").open("wb") as file:
        evaluate(make_board(wrap=True), support.shipped("classic"), 3, 1, record=file.write)
        file.write(b"{broken\n")
    games = RecordFile(Path("games.jsonl"))
    return Driver(app, ReplayScreen(app, games, 1, games.game(1))), games
