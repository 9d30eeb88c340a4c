"""Works a screen as a user would: by events, on a clock that the test winds."""

import itertools
import random
import time
from pathlib import Path

import pygame

from snakeai.experiments.evaluation import evaluate
from snakeai.experiments.setup import Setup
from snakeai.language import _
from snakeai.live.arcade import Solo
from snakeai.live.home import Home
from snakeai.live.maze import LiveMaze
from snakeai.live.playback import Playback
from snakeai.live.race import rival_named
from snakeai.live.watch.live_game import LiveGame
from snakeai.live.watch.open_tables import OpenTable
from snakeai.maze.cave_file import read_cave
from snakeai.maze.marks import CLASSROOM
from snakeai.snake.learner import Learner
from snakeai.snake.levels import make_board
from snakeai.snake.presets import preset_named
from snakeai.snake.replay import RecordFile
from snakeai.storage.save_target import SaveTarget
from snakeai.ui.home.navigation import Navigation
from snakeai.ui.home.screen import HomeScreen
from snakeai.ui.maze.screen import MazeScreen
from snakeai.ui.snake.replay_screen import ReplayScreen
from snakeai.ui.snake.screen import SnakeScreen
from tests import support
from tests.bench.race import Skill, choose
from tests.support import maze_run


class Driver:
    waits_for_compiler = True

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

    def click_on(self, text):
        [area] = [area for written, area in self.app.canvas.writings if written == text]
        self.click(self.app.canvas.point(area.center))

    def wait(self, seconds, frame=0.05):
        for _frame in range(round(seconds / frame)):
            if self.waits_for_compiler and isinstance(self.screen, SnakeScreen):
                compiled(self.screen.live)
            self.screen.update(frame)
        self.app.frame([], 0)

    def resize(self, size):
        self.app.display.window.size = size
        pygame.event.pump()
        self.app.draw()


def misplaced(writings, window):
    """The texts that leave the window, and the pairs that overlap. Leading does not count."""
    drawn = [(text, area.inflate(0, -area.height / 4)) for text, area in writings if len(text) > 1]
    pairs = itertools.combinations(drawn, 2)
    clipped = [text for text, area in drawn if not window.contains(area)]
    return clipped + [(a[0], b[0]) for a, b in pairs if a[1].colliderect(b[1])]


def snake(app, senses="classic", board=None, shipped=False, save_target=None, **options):
    learner = support.shipped(senses) if shipped else Learner(preset_named(senses))
    return watching(app, learner, not shipped, board, save_target, **options)


def watching(app, learner, learning, board=None, save_target=None, **options):
    table = OpenTable(learner, learning, save_target or SaveTarget())
    live = LiveGame(board or make_board(), table, seed=1, **options)
    return Driver(app, SnakeScreen(app, live)), live


def compiled(live):
    """Waits for machine code, as the test's clock does not."""
    while live.run.is_compiling or (live.course and live.course.practice.is_compiling):
        time.sleep(0.01)


def lose(window):
    """Steps on until the game is lost, and it is known why."""
    live = window.screen.live
    while not live.is_over:
        step(live)
    explained(window, live.recent.lost)


def explained(window, lost):
    while not lost.loss:
        time.sleep(0.01)
    window.app.frame([], 0)


def step(live):
    live.clock.step_on()
    live.update(0)


def maze(app, cave=None, **options):
    live = LiveMaze(maze_run(cave or read_cave("classroom"), CLASSROOM, 1), SaveTarget(), **options)
    return Driver(app, MazeScreen(app, live)), live


def home(app):
    navigation = Navigation(app, Home())
    app.on_drop = navigation.open_file
    return Driver(app, HomeScreen(navigation)), navigation


def contest_setup(app):
    window = home(app)[0]
    window.click_on(_("Maze contest"))
    return window


def play(app, board=None, speed="normal"):
    solo = Solo(board or make_board(), 1, speed)
    return Driver(app, Navigation(app, Home()).screen_for(solo)), solo


def race(app, against="classic", speed=None, **place):
    navigation = Navigation(app, Home(speed))
    game = navigation.home.race(rival_named(against, Setup(**place)), seed=1)
    return Driver(app, navigation.screen_for(game)), game


def chase_apples(window, apples=None):
    """Plays well, until the game is over or the snake has eaten so many."""
    game, chance = window.screen.game, random.Random(1)
    snake, exits = game.player.game, game.board.neighbour[: game.board.floor].tolist()
    while not game.is_over and snake.length - 3 != apples:
        game.steer(choose(exits, snake, Skill(late=0, reaction=0, careful=1), chance))
        window.screen.update(0.5 / game.clock.speed)
    window.app.draw()


def replay(app):
    with Path("games.jsonl").open("wb") as file:
        evaluate(make_board(wrap=True), support.shipped("classic"), 3, 1, record=file.write)
        file.write(b"{broken\n")
    playback = Playback(RecordFile(Path("games.jsonl")))
    return Driver(app, ReplayScreen(app, playback)), playback
