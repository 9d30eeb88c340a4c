"""Scripted teams for the contest. Each makes its moves through the game, as people would."""

import itertools
import random

import numpy as np

from snakeai.live.maze import LiveMaze
from snakeai.maze.cave import BEAST, ROCK, TREASURE
from snakeai.maze.contest import Contest
from snakeai.maze.marks import Marks
from snakeai.maze.random_cave import contest_cave, shortest_routes
from snakeai.maze.run import MazeRun
from snakeai.moves import MOVES
from snakeai.storage.save_target import SaveTarget

MOVES_IN_A_TURN = 240  # four minutes, at a move a second


def new_contest(teams, seed=1, cave=None, seconds=240, save_target=None, **options):
    maze = MazeRun(Marks(cave or contest_cave(seed)), seed)
    return LiveMaze(maze, save_target or SaveTarget(), contest=Contest(teams, seconds), **options)


def follow_the_marks(game, seed=1, moves=MOVES_IN_A_TURN):
    """It sees only the four marks of its room, and takes the highest. Chance breaks a tie."""
    chance = random.Random(seed)
    for _ in range(moves):
        marks = game.run.marks.values[game.run.world.room].tolist()
        assert game.push(chance.choice([move for move in MOVES if marks[move] == max(marks)]))


def repeat_route(game, route):
    """It begins the route again with each round, and whenever it runs out."""
    for _ in range(MOVES_IN_A_TURN):
        assert game.push(route[game.run.world.moves_this_round % len(route)])


def best_route(cave, routes):
    """The one that finds the most treasures in a turn, on average. It costs the team no moves."""
    rooms = np.arange(len(cave.symbols))
    after = np.tile(rooms[:, None], len(MOVES))
    for room, move in itertools.product(cave.open_rooms, MOVES):
        if cave.symbols[cave.beyond(room, move)] != ROCK:
            after[room, move] = cave.beyond(room, move)
    holds = np.array([*cave.symbols])
    goes_on = ~np.isin(holds, [TREASURE, BEAST])
    at, moves = np.tile(cave.joined_rooms, (len(routes), 1)), np.zeros(len(routes))
    for column in np.array([(route * 40)[:40] for route in routes]).T:
        moves += goes_on[at].sum(axis=1)
        at = after[at, column[:, None]]
    moves += goes_on[at].sum(axis=1) * MOVES_IN_A_TURN / 2  # stuck for the rest of the turn
    return routes[((holds[at] == TREASURE).sum(axis=1) / moves).argmax()]


def best_learned_route(cave):
    """Of the shortest ways to the treasure, one from each room."""
    return best_route(cave, [*shortest_routes(cave).values()])


def best_of_all_routes(cave, longest=7):
    lengths = range(1, longest + 1)
    return best_route(cave, [r for n in lengths for r in itertools.product(MOVES, repeat=n)])
