"""Senses that are a list of blocks: their states, and which of those are one position turned."""

import functools
import itertools
import math
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from snakeai.errors import SnakeError
from snakeai.jit.record import Ints
from snakeai.limits import MAX_STATES
from snakeai.moves import CLOCKWISE, MOVES
from snakeai.snake.board import Board
from snakeai.snake.rules import SnakeGame
from snakeai.snake.senses.base import Block, BlockReader, Reader, Senses
from snakeai.snake.senses.blocks import AnyBlocks, Heading

HEADING = "heading"  # the block that all senses have
BLOCKS = {name: block for name, block in AnyBlocks.blocks.items() if name != HEADING}


@dataclass(frozen=True, eq=False)
class BlockSenses(Senses):
    blocks: Mapping[str, type[Block]]  # by their field in the reader, the highest digit first

    @property
    def shape(self) -> list[int]:
        """How many readings each block has."""
        return [len(block.readings) for block in self.blocks.values()]

    def new_reader(self, board: Board, game: SnakeGame, learning: bool) -> Reader:
        reader, shape = super().new_reader(board, game, learning), self.shape
        for digit, name in enumerate(self.blocks, start=1):
            getattr(reader, name).place_value = math.prod(shape[digit:])
        return reader

    @functools.cached_property
    def twins(self) -> Ints:
        """For each state and move, the three other places in the table that it is when turned."""
        shape = [*self.shape, len(MOVES)]
        turns = [*(block.turned() for block in self.blocks.values()), CLOCKWISE]
        once = np.arange(math.prod(shape), dtype=np.uint32).reshape(shape)[np.ix_(*turns)].ravel()
        return np.stack([once, once[once], once[once[once]]], axis=1).reshape(-1, len(MOVES), 3)

    def states_without(self, others: Collection[str]) -> Ints:
        """For each state, its number under the same senses less these blocks."""
        sizes = zip(self.blocks, self.shape, strict=True)
        coarse = [1 if name in others else size for name, size in sizes]
        return np.broadcast_to(np.arange(math.prod(coarse)).reshape(coarse), self.shape).ravel()


def senses_of(name: str, reader: type[BlockReader], used: Collection[str] = ()) -> BlockSenses:
    """The senses of a reader's blocks: all of them, unless some are named."""
    blocks = {key: block for key, block in reader.blocks.items() if key in used or not used}
    return BlockSenses(name, _state_names([*blocks.values()]), reader, blocks)


def _state_names(blocks: list[type[Block]]) -> list[str]:
    names = np.empty([len(block.readings) for block in blocks], object)
    for heading, with_that_heading in enumerate(np.split(names, len(MOVES), blocks.index(Heading))):
        words = [block.words(heading) for block in blocks]
        words[blocks.index(Heading)] = [Heading.readings[heading]]
        with_that_heading.flat[:] = np.array([*map(" ".join, itertools.product(*words))], object)
    return list(names.flat)


def blocks_in(text: str) -> tuple[str, ...]:
    """The blocks of a mix such as "food+danger", in the order of `BLOCKS`."""
    names = {name.strip() for name in re.split("[+\uff0b]", text.lower())} - {HEADING}
    if unknown := sorted(names - BLOCKS.keys()):
        raise SnakeError(f"there is no block called {unknown[0]!r:.40}. Use {', '.join(BLOCKS)}")
    rows = len(MOVES) * math.prod(len(BLOCKS[name].readings) for name in names)
    if rows > MAX_STATES:
        raise SnakeError(
            f"these blocks make too many states: they need {rows:,} rows, and a table has "
            f"{MAX_STATES:,}. Leave out a block"
        )
    return tuple(name for name in BLOCKS if name in names)


def count_states(blocks: Collection[str]) -> int:
    """How many situations a mix can tell apart, at most."""
    return len(MOVES) * math.prod(BLOCKS[name].choices() for name in blocks)
