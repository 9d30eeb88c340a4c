"""Who plays, and by what rules. It finds and names the snakes handed in, and runs no code."""

import codecs
import contextlib
import hashlib
import json
import os
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import msgspec

from snakeai.errors import SnakeError
from snakeai.experiments.tournament.unpack import Unpacker
from snakeai.folders import shipped
from snakeai.language import N_, _
from snakeai.maze.marks import MAZE
from snakeai.snake.board import Board
from snakeai.snake.presets import PRESETS
from snakeai.snake.senses.base import CUSTOM
from snakeai.storage.table_file import Identity, SavedTable
from snakeai.storage.tables import read_table

TABLE, BOT, YARDSTICK = N_("table"), N_("bot"), N_("yardstick")
MAX_ENTRANTS = 200
MAX_NAME = 60
SECONDS_A_GAME, LEAST_SECONDS = 2, 60
DEFINES_A_BOT = re.compile(r"(?m)(?:^|\r)(?:def +bot *\(|bot *[:=]|from .* as bot\b)")
IMPORT = re.compile(r"\b(?:import|from) .*")
MISTAKES = (".ipynb", ".rar", ".7z", ".gz", ".py.txt", ".json.txt", ".lnk")  # the last, a shortcut
MEANT_AS_ENTRIES = (".json", ".py", ".zip", *MISTAKES)
COURSE_SITE_TAG = re.compile(r"_\d+_assignsubmission_file_?")  # Moodle's


class Rules(NamedTuple):
    """They are the same for everyone."""

    board: Board
    games: int
    seed: int
    run_code: bool = False
    time_limit: float | None = None  # seconds, for all the games of one entry's code
    yardsticks: bool = False  # the shipped tables play too

    @property
    def seconds(self) -> float:
        return self.time_limit or max(LEAST_SECONDS, SECONDS_A_GAME * self.games)


@dataclass
class Entrant:
    path: Path
    kind: str | None = None  # None for a file that could not be told as either
    saved: SavedTable | None = None
    problem: str | None = None
    name: str = ""
    file: str = ""  # its path within what was handed in

    @property
    def has_code(self) -> bool:
        is_custom = self.saved is not None and self.saved.senses == CUSTOM
        return not self.problem and (self.kind == BOT or is_custom)

    @property
    def identity(self) -> Identity:
        return (self.saved and self.saved.identity) or Identity()

    def fingerprint(self) -> bytes | None:
        """The same for tables of the same values, whatever they are called."""
        if self.saved is None:
            return None
        values = msgspec.json.encode([self.saved.senses, self.saved.table], order="sorted")
        return hashlib.sha256(values).digest()

    def in_its_own_terms(self, message: str) -> str:
        """With no word of the temporary folder, and on one line."""
        return _printable(message.replace(f"{self.path.parent}{os.sep}", ""))[:300]


@contextlib.contextmanager
def handed_in(source: Path, with_yardsticks: bool = False) -> Iterator[list[Entrant]]:
    """The entrants of a folder or a zip. Their files last until the end of the block."""
    with tempfile.TemporaryDirectory(prefix="snakeai-", ignore_cleanup_errors=True) as scratch:
        root, unpacker = Path(scratch).resolve(), Unpacker()
        unpacker.unpack(source, root)
        entrants = _entrants_in(root, unpacker.problems, unpacker.folders)
        if not entrants:
            fault = _("{path} holds no tables (.json) and no bots (.py). Choose another folder")
            raise SnakeError(fault.format(path=source))
        if len(entrants) > MAX_ENTRANTS:
            fault = _("{path} holds more than {count} entries. Split it up")
            raise SnakeError(fault.format(path=source, count=MAX_ENTRANTS))
        yield entrants + (_yardsticks() if with_yardsticks else [])


def _yardsticks() -> list[Entrant]:
    """The shipped tables."""
    folder = shipped("trained")
    paths = {name: folder / preset.shipped for name, preset in PRESETS.items() if preset.shipped}
    return [
        Entrant(path, YARDSTICK, read_table(path), name=name, file=f"trained/{path.name}")
        for name, path in paths.items()
    ]


def _entrants_in(root: Path, problems: dict[Path, str], folders: set[Path]) -> list[Entrant]:
    paths = sorted({*filter(Path.is_file, root.rglob("*")), *problems}, key=Path.as_posix)
    paths = [path for path in paths if _is_meant_as_entry(path)]
    code = {p: _text_of(p) for p in paths if p.suffix.lower() == ".py" and p not in problems}
    for path, source in code.items():
        if path.read_bytes().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            path.write_bytes(source.encode())  # our copy, since Python reads no UTF-16
    found = [
        Entrant(path, problem=problems[path]) if path in problems else _read(path, code)
        for path in paths
    ]
    clear = [entrant.path for entrant in found if entrant.kind]
    # A course site wraps everything in a folder or two, which name nobody.
    top = Path(os.path.commonpath([path.parent for path in paths])) if len(clear) > 1 else root
    entrants = [each for each in found if each.kind or not _is_helper(each.path, top, clear, code)]
    # So that nobody is missing from the ranking without a word.
    students = Counter(folder for each in entrants for folder in each.path.parents)
    for folder in sorted(folders.difference(students, paths)):
        least = 1 if folder.parent == top else 2  # entries beside it, or it is part of one
        is_a_students = top in folder.parents and students[folder.parent] >= least
        if is_a_students and not _is_helper(folder, top, clear, code):
            entrants.append(Entrant(folder, problem=_("it holds no .json table or .py bot")))
    for entrant in entrants:
        entrant.file = _printable(entrant.path.relative_to(root).as_posix())
    _name(entrants, top)
    return entrants


def _is_meant_as_entry(path: Path) -> bool:
    """By its name or, if it was saved as plain text, by how it begins."""
    is_text = path.suffix.lower() in ("", ".txt") and path.is_file()
    if is_text and re.search(r'def bot\(|"senses":', _text_of(path, 10_000)):
        return True
    return path.name.lower().endswith(MEANT_AS_ENTRIES)


def _text_of(path: Path, most_bytes: int = -1) -> str:
    """Near enough to search in."""
    with path.open("rb") as file:
        data = file.read(most_bytes)
    return data.decode(json.detect_encoding(data), "replace")


def _read(path: Path, code: dict[Path, str]) -> Entrant:
    if path in code:
        if DEFINES_A_BOT.search(code[path]):
            return Entrant(path, BOT)
        return Entrant(path, problem=_("it has no function called bot"))
    if path.suffix.lower() != ".json":
        return Entrant(path, problem=_("only .json, .py and .zip files can be entered"))
    entrant = Entrant(path, TABLE)
    try:
        entrant.saved = read_table(path)
    except SnakeError as error:
        entrant.problem = entrant.in_its_own_terms(str(error))
        entrant.kind = TABLE if '"senses"' in _text_of(path, 1000) else None
    if entrant.saved and entrant.saved.senses == MAZE:
        entrant.problem = _("it holds the maze's marks, and no snake")
    if entrant.has_code and (senses := path.with_suffix(".py")) not in code:
        entrant.problem = _("it has senses of its own, and {file} is missing")
        entrant.problem = entrant.problem.format(file=_printable(senses.name))
    return entrant


def _is_helper(path: Path, top: Path, entries: list[Path], code: dict[Path, str]) -> bool:
    """Whether a file that is no entry belongs to one. If not, the teacher should hear of it."""
    if path.suffix.lower() == ".py" and path.with_suffix(".json") in entries:
        return True
    folders = Counter(entry.parent for entry in entries)
    if any(folders[folder] == 1 for folder in path.parents if top in folder.parents):
        return True  # in a student's own folder
    for user, source in code.items():
        if user != path and user.parent in path.parents:
            name = path.relative_to(user.parent).parts[0].removesuffix(".py")
            mentions = "\n".join(IMPORT.findall(source)) if path in code else source
            if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", mentions):
                return True
    return False


def _name(entrants: list[Entrant], top: Path) -> None:
    """By its table, or else by the outermost folder or file that is its alone."""
    places = [entrant.path.relative_to(top).parts for entrant in entrants]
    sharers = Counter(parts[: end + 1] for parts in places for end in range(len(parts)))
    owners = []
    for entrant, parts in zip(entrants, places, strict=True):
        own = parts[: 1 + sum(sharers[parts[:end]] > 1 for end in range(1, len(parts)))]
        bare = (re.sub(r"(?i)\.(json|py|zip)$", "", COURSE_SITE_TAG.sub("", part)) for part in own)
        owners.append(_printable("/".join(bare))[-MAX_NAME:])
        entrant.name = _printable(entrant.identity.name) or owners[-1]
    uses = Counter(entrant.name for entrant in entrants)
    authors = Counter((each.name, _printable(each.identity.author)) for each in entrants)
    for entrant, owner in zip(entrants, owners, strict=True):
        if uses[entrant.name] > 1:
            author = _printable(entrant.identity.author)
            if author and authors[entrant.name, author] == 1:
                entrant.name += f" ({author})"
            else:
                tells_apart = owner != entrant.name and owners.count(owner) == 1
                entrant.name += f" ({owner if tells_apart else entrant.file})"


def _printable(text: str) -> str:
    return "".join(sign if sign.isprintable() else "?" for sign in " ".join(text.split()))
