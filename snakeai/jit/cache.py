"""Keeps machine code between runs, one file for each variant, wherever the package is moved to.

A file starts with a checksum of itself and of all the source that it was made from. So after an
edit, an upgrade or any damage it no longer counts, and is written again.
"""

import ast
import contextlib
import functools
import hashlib
import sys
import time
from collections.abc import Iterable, Iterator
from importlib.util import resolve_name
from pathlib import Path

from snakeai.folders import cache_folder, shipped

ANY_PROCESSOR = "generic"  # what NUMBA_CPU_NAME is set to, to make a cache that can be shipped
CHECKSUM_BYTES = 32
STARTED = time.time()


class CacheEntry:
    def __init__(self, name: str, version: str, processor: str) -> None:
        self.version = version
        self.path = cache_folder() / _file_name(name, processor)
        self.shipped_path = shipped("compiled") / _file_name(name, ANY_PROCESSOR)

    def read(self) -> bytes:
        """Empty unless there is sound code."""
        for path in (self.path, self.shipped_path):
            with contextlib.suppress(OSError):
                data = path.read_bytes()
                if data[:CHECKSUM_BYTES] == self._checksum(code := data[CHECKSUM_BYTES:]):
                    return code
        return b""

    def write(self, code: bytes) -> None:
        with contextlib.suppress(OSError):  # a read-only home or a full disk costs only time
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.write_bytes(self._checksum(code) + code)

    def _checksum(self, code: bytes) -> bytes:
        return hashlib.sha256(self.version.encode() + code).digest()


def _file_name(name: str, processor: str) -> str:
    return f"{name}-{digest(processor)}.code"


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def version_of(modules: Iterable[str]) -> str | None:
    """A digest of these modules and all that they import, which is all that can reach their
    machine code. None if a file has changed since, so that it may not be what is running."""
    digests: dict[str, str] = {}
    waiting = [*modules]
    while waiting:
        if (module := waiting.pop()) not in digests:
            if (found := _source_of(module)) is None:
                return None
            digests[module], imported = found
            waiting += imported
    return digest(f"{sys.implementation.cache_tag} {sorted(digests.items())}")


@functools.cache
def _source_of(module: str) -> tuple[str, list[str]] | None:
    """Its digest, and the modules that it imports, other than libraries."""
    path = Path(sys.modules[module].__file__ or "")
    try:
        if STARTED < path.stat().st_mtime <= time.time():
            return None
        source = path.read_bytes()
        names = _imports(ast.parse(source), sys.modules[module].__package__)
    except (OSError, SyntaxError):
        return None
    return hashlib.sha256(source).hexdigest(), [*filter(_is_editable, names)]


def _imports(node: ast.AST, package: str | None) -> Iterator[str]:
    """What may be a module, of all that is imported as the file loads."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield (module := resolve_name("." * node.level + (node.module or ""), package))
        yield from (f"{module}.{alias.name}" for alias in node.names)
    elif isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    elif not isinstance(node, ast.FunctionDef | ast.expr):
        for child in ast.iter_child_nodes(node):
            yield from _imports(child, package)


def _is_editable(module: str) -> bool:
    """Ours, or a lone file. Any other package is a library, wherever it is installed."""
    top, file = module.partition(".")[0], getattr(sys.modules.get(module), "__file__", None) or ""
    is_lone_file = top == Path(file).stem and top not in sys.stdlib_module_names
    return file.endswith(".py") and (top == "snakeai" or (is_lone_file and top == module))
