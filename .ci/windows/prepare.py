"""Run by the folder's own Python: compiles all that would otherwise keep a user waiting."""

import importlib
import pkgutil
import py_compile
import sys
from pathlib import Path

import snakeai
from snakeai.cli import run
from snakeai.live.compile_ahead import compile_likely, compile_rest

for found in pkgutil.walk_packages(snakeai.__path__, "snakeai."):
    if not found.name.endswith("__main__"):
        importlib.import_module(found.name)
compile_likely()
compile_rest()

# A read-only folder cannot keep bytecode later, and there is room only for what has been used.
# It goes by hash, since unzipping changes files' times. Ours is checked, so that edits count.
for name, module in [*sys.modules.items()]:
    spec, how = getattr(module, "__spec__", None), py_compile.PycInvalidationMode
    if spec and spec.cached and spec.origin.endswith(".py") and not Path(spec.cached).exists():
        check = how.CHECKED_HASH if name.startswith("snakeai") else how.UNCHECKED_HASH
        py_compile.compile(spec.origin, dfile=name, doraise=True, invalidation_mode=check)

# Last, since there is no room for matplotlib's bytecode. It shows that nothing needed was left out.
sys.exit(run(["compare", "--map", "classroom", "--rounds", "2", "--plot", "plot.pdf"]))
