"""Options that several commands share."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from snakeai.errors import SnakeError
from snakeai.folders import as_path
from snakeai.limits import (
    DEFAULT_SIDE,
    MAX_PLANNING,
    MAX_SEED,
    MAX_SIDE,
    MAX_SPEED,
    MAX_TEMPERATURE,
    MIN_SIDE,
)
from snakeai.prices import read_prices, spell_prices

Command = TypeVar("Command", bound=Callable[..., Any])


class Size(click.ParamType[tuple[int, int]]):
    """WxH, or one number for a square."""

    name = "WxH"

    def __init__(self, smallest: tuple[int, int], largest: int) -> None:
        self.smallest, self.largest = smallest, largest

    def convert(self, value: Any, param: Any, ctx: Any) -> tuple[int, int]:
        match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[xX×*]\s*(\d{1,9})\s*)?", value)
        if not match:
            self.fail(f"{value!r} is not a size. Write it as WIDTHxHEIGHT.")
        width, height = int(match[1]), int(match[2] or match[1])
        least_width, least_height = self.smallest
        if not (least_width <= width <= self.largest and least_height <= height <= self.largest):
            most = self.largest
            self.fail(f"{value} is not from {least_width}x{least_height} to {most}x{most}.")
        return width, height


class Number(click.ParamType[float]):
    """From 0 to `most`, also as a fraction such as 2/3. click's own range lets nan through."""

    def __init__(self, most: int = 1) -> None:
        self.most, self.name = most, f"0..{most}"

    def convert(self, value: Any, param: Any, ctx: Any) -> float:
        try:
            over, slash, under = str(value).partition("/")
            number = float(over) / float(under if slash else 1)
        except (ValueError, ZeroDivisionError):
            self.fail(f"{value!r:.40} is not a number.")
        if not 0 <= number <= self.most:
            self.fail(f"{value} is not from 0 to {self.most}.")
        return number


class File(click.Path):
    """Any path. The readers and writers check it, and give the clearer message."""

    def convert(self, value: Any, param: Any, ctx: Any) -> Path:
        return as_path(value)


class PresetOrFunction(click.ParamType[str]):
    """Senses or rewards: as the presets name or spell them, or FILE.py:NAME."""

    name = "NAME|FILE.py:NAME"

    def get_metavar(self, param: Any, ctx: Any) -> str:
        return self.name

    def convert(self, value: Any, param: Any, ctx: Any) -> str:
        from snakeai.snake.presets import preset_named, rewards_named
        from snakeai.usercode.loader import names_a_function

        if names_a_function(value):
            return str(value)
        try:
            named = rewards_named if param.name == "rewards" else preset_named
            return named(value.lower()).name
        except SnakeError as error:
            self.fail(f"{error}.")


class MazePrices(click.ParamType[str]):
    name = "PRICES"

    def convert(self, value: Any, param: Any, ctx: Any) -> str:
        from snakeai.maze.rules import MazeRewards

        try:
            return spell_prices(read_prices(value, MazeRewards._fields))
        except SnakeError as error:
            self.fail(f"{error}.")


class MethodName(click.ParamType[str]):
    name = "NAME"

    def convert(self, value: Any, param: Any, ctx: Any) -> str:
        from snakeai.learning.methods import METHODS

        if value.lower() not in METHODS:
            self.fail(f"there is no method called {value!r:.40}. Use {', '.join(METHODS)}.")
        return str(value.lower())


def as_words(
    size: tuple[int, int] | None, wrap: bool | None, level: str | None, legend: str | None
) -> list[str]:
    """The options that ask for this board again."""
    words = ["--board", f"{size[0]}x{size[1]}"] if size else []
    words += ["--wrap"] * bool(wrap) + (["--level", level] if level else [])
    return words + (["--legend", legend] if legend else [])


def one_format(as_csv: bool, as_json: bool) -> None:
    if as_csv and as_json:
        raise click.UsageError("Choose --csv or --json, not both.")


FILE = File()
COUNT = click.IntRange(1, 10**15)

board = click.option(
    "--board",
    "size",
    type=Size((MIN_SIDE, MIN_SIDE), MAX_SIDE),
    help=f"Board size, {MIN_SIDE} to {MAX_SIDE} a side.  [default: {DEFAULT_SIDE}]",
)
wrap = click.option("--wrap/--no-wrap", default=None, help="Join the edges of the board.")
level = click.option(
    "--level", metavar="NAME|FILE", help="Rocks: pillars, cross, rooms, or a text map of # and ."
)
legend = click.option(
    "--legend",
    metavar="X=rock,...",
    help="What your map's symbols mean: open, rock, start, treasure or beast.",
)
senses = click.option(
    "--senses",
    type=PresetOrFunction(),
    help="classic, danger, parity, lanes, foresight, blocks such as food+danger, "
    "or your own function.  "
    "[default: the loaded table's, else classic]",
)
rewards = click.option(
    "--rewards",
    type=PresetOrFunction(),
    help="A preset's, spelled as food=1,death=-5, or your own function.  "
    "[default: the senses' own]",
)
bot = click.option("--bot", metavar="FILE.py:NAME", help="Your own function plays, not a table.")
load = click.option("--load", type=FILE, metavar="FILE", help="Table to start from.")
save = click.option(
    "--save",
    type=FILE,
    metavar="FILE",
    help="Where to keep what is learned.  [default: a new file in your data folder]",
)
record = click.option(
    "--record", type=FILE, metavar="FILE", help="Write the games down, for 'snakeai replay'."
)
run_code = click.option(
    "--run-code", is_flag=True, help="Run the Python that was handed in. Only code that you trust."
)
force = click.option("--force", is_flag=True, help="Overwrite files that already exist.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
as_csv = click.option("--csv", "as_csv", is_flag=True, help="Print the result as CSV.")
seed = click.option(
    "--seed",
    type=click.IntRange(0, MAX_SEED),
    metavar="N",
    default=lambda: int.from_bytes(os.urandom(3)),
    help="The same seed gives the same games.  [default: random]",
)
TUNING: dict[str, tuple[Any, str]] = {
    "method": (MethodName(), "How it learns: q-learning, sarsa, q-lambda or dyna-q."),
    "alpha": (Number(), "Learning rate: how far an update goes."),
    "gamma": (Number(), "Discount: what a later reward is worth."),
    "lambda_": (Number(), "For q-lambda: how far back credit flows."),
    "planning": (click.IntRange(0, MAX_PLANNING), "For dyna-q: replays after each move."),
    "explore": (click.Choice(["epsilon", "softmax"], False), "How it tries other moves."),
    "epsilon": (Number(), "How often to try a random move."),
    "temperature": (Number(MAX_TEMPERATURE), "For softmax: hotter explores more."),
}


def tuning(command: Command, multiple: bool = False) -> Command:
    """Adds the settings of learning. `take_tuning` collects their values."""
    for name, (kind, meaning) in reversed(TUNING.items()):
        flag = f"--{name.rstrip('_')}"
        command = click.option(flag, name, type=kind, multiple=multiple, help=meaning)(command)
    return command


def take_tuning(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name in TUNING if (value := values.pop(name, None)) not in (None, ())}


window = click.option(
    "--window",
    type=Size((640, 480), 8192),
    help="Window size.  [default: 1280x720, or to suit the screen]",
)
speed = click.option(
    "--speed", type=click.IntRange(1, MAX_SPEED), metavar="N", help="Moves a second."
)
named_speed = click.option(
    "--speed",
    type=click.Choice(["slow", "normal", "fast"], case_sensitive=False),
    help="6, 8 or 12 moves a second.  [default: as last chosen in the window]",
)
ticks = click.option(
    "--ticks", type=click.IntRange(0, 10**15), metavar="N", help="Close the window after N moves."
)
screenshot = click.option(
    "--screenshot", type=FILE, metavar="PNG", help="Save the window's last frame."
)


def place(command: Command) -> Command:
    return board(wrap(level(legend(command))))
