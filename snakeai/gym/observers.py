"""The kinds of observation. Each has its `space`, and `observe` gives one for every game."""

import functools
from collections.abc import Callable
from typing import Annotated, Any

import numpy as np
from gymnasium import spaces

from snakeai.api.game import first_game_on
from snakeai.errors import SnakeError
from snakeai.gym.arena import STATE, TERMINATED, Arena, Games
from snakeai.gym.common import without_caches
from snakeai.jit.compiler import compiled, native
from snakeai.jit.record import Ints, record_at
from snakeai.limits import MAX_STATES
from snakeai.snake import rules
from snakeai.snake.board import MAX_CELLS
from snakeai.usercode.callbacks import Function
from snakeai.usercode.states import OwnStates

PLANES = 4
BODY, HEAD, FOOD, ROCK = range(PLANES)
FULL = 255
Grid = Annotated[Ints, np.uint8, 1]  # flat: by cell, then plane
Grids = Annotated[Ints, np.uint8, 2]


class Observer:
    """Gives the state numbers of built-in senses, which the arena has already read."""

    def __init__(self, arena: Arena) -> None:
        self.arena = arena

    def space(self) -> spaces.Space[Any]:
        assert self.arena.senses
        return spaces.Discrete(len(self.arena.senses.states) + 1)

    def observe(self) -> Ints:
        return np.array(self.arena.facts[STATE])

    __getstate__ = without_caches


class GridObserver(Observer):
    def __init__(self, arena: Arena) -> None:
        super().__init__(arena)
        board = arena.board
        self.empty = np.zeros((board.height, board.width, PLANES), np.uint8)
        self.empty[..., ROCK].flat[:] = board.rock[: board.width * board.height] * FULL

    def space(self) -> spaces.Space[Any]:
        return spaces.Box(0, FULL, self.empty.shape, np.uint8)

    def observe(self) -> Ints:
        games = self.arena.games
        grids = np.empty((len(games), *self.empty.shape), np.uint8)
        self._draw_all(games, self.empty.ravel(), grids.reshape(len(games), -1))
        return grids

    @functools.cached_property
    def _draw_all(self) -> Callable[..., None]:
        return native(draw_all)


@compiled
def draw_all(games: Games, empty: Grid, grids: Grids) -> None:
    for index in range(len(games)):
        game, grid = record_at(games, index), grids[index]
        for place in range(len(empty)):
            grid[place] = empty[place]
        for age in range(game.length):
            cell = game.trail[(game.clock - age) % MAX_CELLS]
            grid[cell * PLANES + BODY] = FULL - FULL * age // game.length
        grid[game.head * PLANES + HEAD] = FULL
        grid[game.food * PLANES + FOOD] = FULL * (game.ending != rules.WON)


class ArrayObserver(Observer):
    """A user's function gives a numpy array, which is handed on as it is."""

    def __init__(self, arena: Arena, function: Function, example: Ints) -> None:
        super().__init__(arena)
        self.function, self.shape, self.dtype = function, example.shape, example.dtype

    def space(self) -> spaces.Space[Any]:
        if self.dtype.kind == "f":
            return spaces.Box(-np.inf, np.inf, self.shape, self.dtype.type)
        if self.dtype.kind == "b":
            return spaces.Box(0, 1, self.shape, self.dtype.type)
        limits = np.iinfo(self.dtype)
        return spaces.Box(limits.min, limits.max, self.shape, self.dtype.type)

    def observe(self) -> Ints:
        arrays = np.zeros((len(self.arena.games), *self.shape), self.dtype)
        for index in np.flatnonzero(self.arena.facts[TERMINATED] == 0):
            array = np.asarray(self.function(self.arena.views[index]))
            if array.shape != self.shape or not np.can_cast(array.dtype, self.dtype, "same_kind"):
                raise SnakeError(
                    f"the senses function gave {array.dtype} of shape {array.shape}, after "
                    f"{self.dtype} of shape {self.shape}. Make it give one kind of array"
                )
            arrays[index] = array
        return arrays


class NumberObserver(Observer):
    """A user's function gives any other state, which is given a number."""

    def __init__(self, arena: Arena, function: Function) -> None:
        super().__init__(arena)
        self.function = function

    def space(self) -> spaces.Space[Any]:
        return spaces.Discrete(MAX_STATES + 1)

    def observe(self) -> Ints:
        number_of = _numbering_of(self.function).number_of
        games = zip(self.arena.views, self.arena.facts[TERMINATED].tolist(), strict=True)
        numbers = [MAX_STATES if ended else number_of(self.function(game)) for game, ended in games]
        return np.array(numbers, np.int64)


class Numbering:
    """A number comes from the state's key, and so is the same in another process, unless an earlier
    state has taken it."""

    def __init__(self) -> None:
        self.own, self.by_row = OwnStates(), list[int]()
        self.taken: set[int] = set()

    def number_of(self, value: object) -> int:
        row = self.own.row_of(value)
        if row == len(self.by_row):
            number = int(self.own.keys[self.own.names[row]], 16) % MAX_STATES
            while number in self.taken:
                number = (number + 1) % MAX_STATES
            self.by_row.append(number)
            self.taken.add(number)
        return self.by_row[row]


@functools.cache
def _numbering_of(function: Function) -> Numbering:
    """Shared, so that what an agent learns in one environment holds in the next."""
    return Numbering()


def observer_for(arena: Arena, senses: str | Function) -> Observer:
    if not callable(senses):
        return Observer(arena) if arena.senses else GridObserver(arena)
    example = senses(first_game_on(arena.board, seed=0))
    if isinstance(example, np.ndarray) and example.dtype.kind in "biuf":
        return ArrayObserver(arena, senses, example)
    return NumberObserver(arena, senses)
