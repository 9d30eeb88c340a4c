"""Finds and opens text maps, for the snake's levels and the maze's caves alike."""

from pathlib import Path

from snakeai.errors import SnakeError
from snakeai.folders import as_path, data_folder, shipped
from snakeai.storage.files import MEGABYTE, explaining, read_text
from snakeai.storage.legend import Legend
from snakeai.storage.map_text import Cells, parse_map

MAX_MAP_BYTES = MEGABYTE


def shipped_maps(folder: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((shipped("assets") / folder).glob("*.txt"))}


def named_maps(folder: str) -> dict[str, Path]:
    drawn = {path.stem.lower(): path for path in sorted((data_folder() / folder).glob("*.txt"))}
    return drawn | shipped_maps(folder)


def find_map(name: str, folder: str) -> Path:
    """The user's file of that name, else the shipped or the drawn map of that name."""
    maps, path = named_maps(folder), as_path(name)
    with explaining("read", path):
        if name.lower() in maps and not path.is_file():
            return maps[name.lower()]
        if not path.exists():
            raise SnakeError(f"there is no file {name}. Name a file, or one of: {', '.join(maps)}")
    return path


def names_a_map(path: Path) -> bool:
    """Whether there is something to open: a file that is not empty, or a shipped map."""
    with explaining("read", path):
        if path.exists():
            return path.is_dir() or path.stat().st_size > 0
    return str(path).lower() in named_maps("caves") | named_maps("levels")


def read_map(path: Path, legend: Legend) -> list[Cells]:
    """The symbols are ASCII in any encoding, so a title that is not Unicode does no harm."""
    return parse_map(read_text(path, MAX_MAP_BYTES, errors="replace"), legend, str(path))
