"""Reads the maze's caves."""

from snakeai.maze.cave import SYMBOLS, Cave, cave_from
from snakeai.storage.maps import find_map, read_map


def read_cave(name: str) -> Cave:
    """A shipped cave by name, or the user's file."""
    return cave_from(read_map(find_map(name, "caves"), SYMBOLS), name)
