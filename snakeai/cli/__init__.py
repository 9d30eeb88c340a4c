"""The command line: each command parses, calls and prints. Start at train.py or start.py.

Each command imports what it needs only when it runs, so that `--help` answers at once.
"""

import os
import sys
import threading
import traceback
from typing import Any

import click

from snakeai.cli import (
    compare,
    evaluate,
    home,
    maze,
    replay,
    show,
    start,
    tournament,
    train,
)
from snakeai.cli.console import guard_streams, show_unseen_errors, tell
from snakeai.errors import BotError, SnakeError
from snakeai.language import LANGUAGES, set_language
from snakeai.signals import treat_all_as_ctrl_c

INTERRUPTED = 130


def _speak(context: click.Context, option: click.Parameter, language: str | None) -> None:
    from snakeai.storage.remembered import read_choices

    set_language(language or read_choices().language)


with_language = click.option(
    "--lang",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    callback=_speak,
    expose_value=False,
    help="English or Chinese.  [default: as chosen on the home screen, else the system's]",
)
WITH_A_WINDOW = [
    home.home,
    home.workshop,
    home.draw,
    home.play,
    home.race,
    start.start,
    replay.replay,
    maze.maze,
    tournament.tournament,
]
TEXT_ONLY = [train.train, evaluate.evaluate, evaluate.why, show.show, compare.compare]
COMMANDS = [*map(with_language, WITH_A_WINDOW), *TEXT_ONLY]


class Commands(click.Group):
    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        """click keeps the last of a repeated option, which would pass over a file in silence."""
        name, command, words = super().resolve_command(ctx, args)
        if command:
            trial = click.Context(command, ctx, name, resilient_parsing=True)
            _, _, given = command.make_parser(trial).parse_args([*words])
            for option in given:
                if given.count(option) > 1 and not option.multiple and _takes_a_file(option, trial):
                    raise click.UsageError(f"{option.opts[0]} is given twice. Name one.", trial)
        return name, command, words


def _takes_a_file(option: click.Parameter, context: click.Context) -> bool:
    return isinstance(option.type, click.Path) or "FILE" in option.make_metavar(context)


@click.group(
    cls=Commands, commands=COMMANDS, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="snakeai")
def snakeai() -> None:
    """Snake with a Q-learning autopilot. With no command, it opens the home screen, or a FILE."""
    set_language("en")  # scripts read what commands print, so only --lang's commands change it


def main() -> None:
    guard_streams()
    treat_all_as_ctrl_c()
    try:
        status = run(sys.argv[1:])
    except Exception:  # a fault of ours
        traceback.print_exc()
        status = 1
    if status not in (0, INTERRUPTED):
        show_unseen_errors()
    if threading.active_count() > 1:  # the user quit during a compile, which cannot be stopped
        os._exit(status)
    sys.exit(status)


def run(arguments: list[str]) -> int:
    """Run a command and give its exit status. Whatever goes wrong is told in one line."""
    try:
        return snakeai.main(_with_command_first(arguments), "snakeai", standalone_mode=False) or 0
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "snakeai"
        return _fail(f"{error.format_message()} See '{command} --help'.", 2)
    except BotError as error:
        tell(f"snakeai: {error}")
        return 1
    except SnakeError as error:
        return _fail(f"{error}.", 1)
    except (click.Abort, KeyboardInterrupt):  # click lets a second Ctrl-C through
        return INTERRUPTED
    except (Exception, SystemExit) as error:
        from snakeai.usercode.loader import own_fault

        if fault := own_fault(error):
            return _fail(fault, 1)
        raise


def _with_command_first(arguments: list[str]) -> list[str]:
    """With no command, it is `home`, also for a file, or `start` for options but the language."""
    has_language = bool(arguments) and arguments[0].startswith("--lang")
    language = arguments[: 1 if "=" in arguments[0] else 2] if has_language else []
    first, *rest = arguments[len(language) :] or ["home"]
    if first[:2] == "--" and (language or first not in ("--help", "--version")):
        return ["start", *arguments]
    if first not in snakeai.commands and ("." in first or os.path.lexists(first)):
        return ["home", *arguments]
    return [first, *language, *rest]


def _fail(message: str, status: int) -> int:
    tell(f"snakeai: {' '.join(message.splitlines())}")
    return status
