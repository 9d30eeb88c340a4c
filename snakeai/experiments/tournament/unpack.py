"""Copies what was handed in to a temporary folder, and opens its zips there.

So a folder and a zip are read alike, and no entry's code runs among the teacher's own files.
"""

import os
import shutil
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from snakeai.errors import SnakeError, blaming
from snakeai.language import _
from snakeai.storage.files import MEGABYTE, explaining

MAX_FILE_BYTES = 100 * MEGABYTE
MAX_ZIP_DEPTH = 3  # inside what was named
CLUTTER_NAMES = {"__macosx", "__pycache__", "venv", "site-packages", "node_modules"}
CLUTTER_TYPES = {".pdf", ".doc", ".docx", ".ppt", ".pptx", ".png", ".jpg", ".jpeg", ".gif", ".mp4"}
# A zip that is not marked as UTF-8 does not say what its names are in. Macs write UTF-8 all the
# same, Chinese Windows writes GBK, and the last is the format's own.
NAME_ENCODINGS = ("utf-8", "gbk", "cp437")


class Amount(NamedTuple):
    files: int
    bytes: int


MOST_IN_ALL, MOST_IN_A_ZIP = Amount(5000, 1000 * MEGABYTE), Amount(1000, 200 * MEGABYTE)


class File(NamedTuple):
    name: PurePosixPath
    size: int
    copy_into: Callable[[Path], object]  # a folder
    is_folder: bool = False


class Unpacker:
    def __init__(self) -> None:
        self.problems: dict[Path, str] = {}  # of files that are left out, by where they would be
        self.folders: set[Path] = set()  # even those that hold only documents, or nothing
        self._used = Amount(0, 0)

    def unpack(self, source: Path, target: Path) -> None:
        with explaining("read", source):
            is_folder = source.stat() and source.is_dir()
        with blaming(source):
            if is_folder:
                self._copy(_files_of_folder(source), MOST_IN_ALL, target, depth=0)
            else:
                with _open_zip(source) as archive:
                    self._copy(_files_of_zip(archive), MOST_IN_ALL, target, depth=0)

    def _copy(self, listed: Iterator[File], most: Amount, target: Path, depth: int) -> None:
        """Counted as they are listed, so a whole disk is refused as quickly as a large folder."""
        files, size = [], 0
        for file in listed:
            places = [file.name] * file.is_folder + [*file.name.parents]
            self.folders.update(target / place for place in places if not _is_clutter(place))
            is_document = file.name.suffix.lower() in CLUTTER_TYPES
            if not (file.is_folder or is_document or _is_clutter(file.name)):
                files.append(file)
                size += file.size * (file.size <= MAX_FILE_BYTES)
                _check(Amount(len(files), size), most)
        self._used = Amount(self._used.files + len(files), self._used.bytes + size)
        _check(self._used, MOST_IN_ALL)
        for file in files:
            path = target / file.name
            if file.size > MAX_FILE_BYTES:
                too_big = _("it is over the limit of {size} MB")
                self.problems[path] = too_big.format(size=MAX_FILE_BYTES // MEGABYTE)
                continue
            try:
                file.copy_into(target)
            except Exception:  # each kind of compression has errors of its own
                self.problems[path] = _("it is damaged, locked or has a password")
                continue
            if path.suffix.lower() == ".zip" and path.is_file():
                self._open_in_place(path, depth + 1)

    def _open_in_place(self, path: Path, depth: int) -> None:
        """The zip becomes a folder of the same name."""
        packed = path.replace(path.with_name(f".{depth}"))
        try:
            if depth > MAX_ZIP_DEPTH:
                raise SnakeError(_("it lies inside too many other zips"))
            with _open_zip(packed) as archive:
                self._copy(_files_of_zip(archive), MOST_IN_A_ZIP, path, depth)
        except SnakeError as error:
            _check(self._used, MOST_IN_ALL)  # which is no one entry's fault
            self.problems[path] = str(error)
        packed.unlink()


def _check(used: Amount, most: Amount) -> None:
    if used.files > most.files or used.bytes > most.bytes:
        fault = _("it holds more than the limit of {files:,} files or {size:,} MB")
        raise SnakeError(fault.format(files=most.files, size=most.bytes // MEGABYTE))


def _is_clutter(path: PurePosixPath) -> bool:
    return any(name.startswith((".", "~$")) or name.lower() in CLUTTER_NAMES for name in path.parts)


def _files_of_folder(source: Path) -> Iterator[File]:
    def copy(name: PurePosixPath, target: Path) -> None:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / name, target / name)

    for folder, subfolders, names in os.walk(source):
        subfolders[:] = [name for name in subfolders if not _is_clutter(PurePosixPath(name))]
        for path in (Path(folder, name) for name in subfolders + names):
            name = PurePosixPath(path.relative_to(source).as_posix())
            if path.is_file() or path.is_dir():
                yield File(name, path.stat().st_size, partial(copy, name), path.is_dir())


def _files_of_zip(archive: zipfile.ZipFile) -> Iterator[File]:
    for member in archive.infolist():
        name = member.filename.replace("\\", "/")  # as PowerShell writes them
        parts = [part for part in name.split("/") if part not in ("", ".", "..")]
        if parts:
            # With no colon, no name can mean another drive.
            member.filename = "/".join(parts).replace(":", "_")
            extract = partial(archive.extract, member)
            yield File(PurePosixPath(member.filename), member.file_size, extract, name[-1] == "/")


def _open_zip(path: Path) -> zipfile.ZipFile:
    for encoding in NAME_ENCODINGS:
        try:
            return zipfile.ZipFile(path, metadata_encoding=encoding)
        except UnicodeDecodeError:
            continue
        except (zipfile.BadZipFile, NotImplementedError, OSError, ValueError):
            break
    raise SnakeError(_("it is neither a folder nor a whole zip"))
