"""Keeps machine code between runs, one file for each variant, wherever the package is moved to.

A file has three parts: a checksum, the modules that can reach its code, and the code. The checksum
covers their source too. So after an edit, an upgrade or any damage the file is written again.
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
STARTED = time.time()


class CacheEntry:
    def __init__(self, name: str, system: str, processor: str) -> None:
        self.system = f"{system} {sys.implementation.cache_tag}"
        self.path = cache_folder() / f"{name}-{digest(processor)}.code"
        self.shipped_path = shipped("compiled") / f"{name}-{digest(ANY_PROCESSOR)}.code"

    def read(self) -> bytes:
        """Empty unless there is sound code."""
        for path in (self.path, self.shipped_path):
            with contextlib.suppress(OSError, ValueError, KeyError):
                checksum, modules, code = path.read_bytes().split(b"\n", 2)
                if checksum == self._checksum(modules.decode().split(), code):
                    return code
        return b""

    def write(self, modules: Iterable[str], code: bytes) -> None:
        with contextlib.suppress(OSError, SyntaxError):  # a full disk or an edit costs only time
            modules = _with_their_imports(modules)
            parts = self._checksum(modules, code), " ".join(modules).encode(), code
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.write_bytes(b"\n".join(parts))

    def _checksum(self, modules: list[str], code: bytes) -> bytes:
        everything = b"\0".join([self.system.encode(), *map(_source_of, modules), code])
        return hashlib.sha256(everything).hexdigest().encode()


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@functools.cache
def _source_of(module: str) -> bytes:
    path = Path(sys.modules[module].__file__ or "")
    if STARTED < path.stat().st_mtime <= time.time():
        raise OSError(f"{path} has been edited, and may not be what is running")
    return path.read_bytes()


def _with_their_imports(modules: Iterable[str]) -> list[str]:
    found = sorted(modules)
    for module in found:
        names = _imports(ast.parse(_source_of(module)), sys.modules[module].__package__)
        found += sorted({*filter(_is_editable, names)}.difference(found))
    return found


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
