"""The folders of the program and of its user: the usual ones, unless the user names others."""

import os
from pathlib import Path

import platformdirs


def shipped(name: str) -> Path:
    """The folder `assets` or `trained`: inside the package once installed, beside it in a clone."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def data_folder() -> Path:
    """For tables and best scores."""
    return _named_by("SNAKEAI_DATA") or platformdirs.user_data_path("snakeai", appauthor=False)


def hand_in_folder() -> Path:
    """For snakes to give to others. The usual data folder is hidden, so this is not in it."""
    named = _named_by("SNAKEAI_DATA")
    return named / "hand-in" if named else platformdirs.user_documents_path() / "Snake AI"


def cache_folder() -> Path:
    """For compiled code, which can always be made again."""
    return _named_by("SNAKEAI_CACHE") or platformdirs.user_cache_path("snakeai", appauthor=False)


def _named_by(variable: str) -> Path | None:
    folder = os.environ.get(variable)
    return as_path(folder).absolute() if folder else None


def as_path(typed: str | os.PathLike[str]) -> Path:
    """A path as the user means it. Windows shells and Python strings leave ~ unexpanded."""
    path = Path(typed)
    return path.expanduser() if path.parts[:1] == ("~",) else path  # ~old.json is just a name
