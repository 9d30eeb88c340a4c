import ast
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import PROJECT

PACKAGE = PROJECT / "snakeai"
SHARED = {path.stem for path in PACKAGE.glob("[!_]*.py")}  # these import only each other
CORE = {"jit", "learning", "storage", "snake", "maze", "api.game"}  # users' code is handed a game
MAY_IMPORT = {
    "jit": set(),
    "learning": {"jit"},
    "storage": {"jit", "learning"},
    "snake": {"jit", "learning", "storage"},
    "maze": {"jit", "learning", "storage"},
    "usercode": CORE,
    "experiments": {*CORE, "usercode"},
    "live": {*CORE, "usercode", "experiments"},
    "ui": {*CORE, "usercode", "experiments", "live", "pygame"},
    "cli": {*CORE, "usercode", "experiments", "live", "ui"},
    "api": {*CORE, "usercode", "experiments", "live", "ui"},
    "gym": {*CORE, "usercode", "experiments", "live", "ui", "api", "pygame"},
} | dict.fromkeys(SHARED, frozenset())


def layers_imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                parts = f"{getattr(node, 'module', '')}.{alias.name}".strip(".").split(".")
                if parts[1:3] == ["api", "game"]:
                    yield "api.game"
                elif parts[0] in ("snakeai", "pygame"):
                    yield parts[parts[0] == "snakeai"]


def test_every_layer_has_its_rule():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} <= set(MAY_IMPORT)


@pytest.mark.parametrize("layer", sorted(MAY_IMPORT))
def test_imports_point_one_way(layer):
    files = [*PACKAGE.glob(f"{layer}/**/*.py"), *PACKAGE.glob(f"{layer}.py")]
    assert files
    for path in files:
        assert set(layers_imported_by(path)) <= {layer, *SHARED, *MAY_IMPORT[layer]}, path


def test_the_public_game_loads_nothing_from_above_the_rules():
    code = "import sys; sys.argv[0] = 'snakeai'; import snakeai.api.game; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    layers = {name.split(".")[1] for name in loaded if name.startswith("snakeai.")}
    assert layers <= {*CORE, *SHARED, "api"} and "snakeai.api.table" not in loaded


def test_game_and_table_name_only_the_public_classes():
    for path in PACKAGE.glob("*/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and {"Game", "Table"} & {
                n.name for n in node.names
            }:
                assert node.module.startswith("snakeai.api"), path


@pytest.mark.parametrize(
    ("code", "heavy"),
    [
        (
            "import sys; sys.argv[0] = 'snakeai'; from snakeai.cli import run; run(['--help'])",
            "numpy numba pygame gymnasium",
        ),
        ("import snakeai; snakeai.evaluate(snakeai.train(steps=10), 2)", "pygame"),
    ],
)
def test_nothing_heavy_loads_needlessly(code, heavy):
    check = f"{code}; import sys; print(sorted(set({heavy.split()}) & set(sys.modules)))"
    printed = subprocess.check_output([sys.executable, "-c", check], text=True)
    assert printed.splitlines()[-1] == "[]"


def test_the_manuals_new_method_and_new_sense_are_one_class_and_one_entry_each(snakeai_process):
    shutil.copytree(PACKAGE, "snakeai", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(PROJECT / "assets", "assets")
    page = (PROJECT / "docs/architecture.md").read_text("utf-8")
    method, block = (code.split("```")[0] for code in page.split("```python\n")[1:3])
    Path("snakeai/learning/methods/expected_sarsa.py").write_text(method)
    methods, blocks = (
        Path("snakeai/learning/methods/__init__.py"),
        Path("snakeai/snake/senses/blocks.py"),
    )
    listed = methods.read_text("utf-8").replace("in (QLearning", "in (ExpectedSarsa, QLearning")
    methods.write_text(f"from .expected_sarsa import ExpectedSarsa\n{listed}", "utf-8")
    listed = blocks.read_text("utf-8").replace(
        "    path: Path\n", "    path: Path\n    size: Size\n"
    )
    blocks.write_text(listed.replace("class AnyBlocks", f"{block}\n\nclass AnyBlocks"), "utf-8")
    command = "train --senses food+danger+size --method expected-sarsa --seed 1 --save t.json"
    own = {"PYTHONPATH": str(Path.cwd()), "SNAKEAI_CACHE": str(Path("cache").resolve())}
    assert snakeai_process(*command.split(), env=own).status == 0
    assert "size=long" in Path("t.json").read_text()
