import contextlib
import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from snakeai.cli import options
from snakeai.cli.console import progress_bar, tell_of_marks
from snakeai.cli.outputs import check_outputs
from snakeai.cli.window import Window, open_window, window_options
from snakeai.errors import SnakeError
from snakeai.language import set_language
from snakeai.limits import MAX_CAVE_SIDE
from snakeai.signals import stop_requests

if TYPE_CHECKING:
    from snakeai.maze.cave import Cave
    from snakeai.maze.run import MazeRun

COMMAS = re.compile("[,\\uff0c\\u3001]")  # with those of a Chinese keyboard
MOVES_BETWEEN_REPORTS = 20_000  # few enough that Ctrl-C is prompt, even with 1,000 replays each


@click.command()
@click.option(
    "--map",
    "map_name",
    metavar="NAME|FILE",
    help="classroom, dyna, fork, ledge, spiral, random, or your own file.  "
    "[default: classroom; random in a contest; the marks' own with --load]",
)
@options.legend
@click.option("--board", "size", type=options.Size((4, 3), MAX_CAVE_SIDE), help="Of a random map.")
@click.option(
    "--rule",
    type=click.Choice(["classroom", "textbook"], case_sensitive=False),
    help="How marks change.  [default: classroom, or textbook with a --method or --rewards]",
)
@click.option(
    "--slip", type=options.Number(), help="The chance that a move goes sideways, as 0.2 or 2/3."
)
@click.option(
    "--rewards",
    type=options.MazePrices(),
    metavar="move=-0.04,...",
    help="Of the textbook rule: move, rock, treasure and beast.",
)
@click.option(
    "--falling-alpha", is_flag=True, help="Each mark takes smaller steps the more it is used."
)
@click.option(
    "--true-values", is_flag=True, help="Show them, by value iteration, beside the marks."
)
@click.option("--hide-position", is_flag=True, help="Amnesia: do not name the room.")
@click.option("--text", is_flag=True, help="Play in the terminal, or read moves from a pipe.")
@click.option(
    "--train", type=options.COUNT, metavar="N", help="Autopilot only: N rounds, no window."
)
@click.option("--contest", type=float, metavar="MINUTES", help="Each team gets this long.")
@click.option("--teams", "--team", multiple=True, metavar="A,B", help="Team names for the contest.")
@click.option("--relay", is_flag=True, help="Two players alternate: WASD, then the arrows.")
@options.load
@options.save
@options.tuning
@options.seed
@options.speed
@options.ticks
@window_options
@options.force
@options.as_json
def maze(
    map_name: str | None,
    legend: str | None,
    size: tuple[int, int] | None,
    rule: str | None,
    slip: float | None,
    rewards: str | None,
    falling_alpha: bool,
    true_values: bool,
    hide_position: bool,
    text: bool,
    train: int | None,
    contest: float | None,
    teams: tuple[str, ...],
    relay: bool,
    load: Path | None,
    save: Path | None,
    seed: int,
    speed: int | None,
    window: Window,
    force: bool,
    as_json: bool,
    **chosen: Any,
) -> None:
    """The treasure maze, in which you are the Q-learner."""
    from snakeai.cli import maze_text
    from snakeai.live.maze import LiveMaze
    from snakeai.maze.contest import Contest
    from snakeai.maze.marks import Marks, alpha_by_tries, load_marks
    from snakeai.maze.run import MazeRun
    from snakeai.maze.true_values import gap_as_json
    from snakeai.storage.autosave import autosaving
    from snakeai.storage.save_target import SaveTarget

    language_source = click.get_current_context().get_parameter_source("lang")
    if train and not text and language_source is click.ParameterSource.DEFAULT:
        set_language("en")  # scripts read this, as they do `snakeai train`
    if contest and not map_name:
        map_name = "random"
    if size and (map_name or "").lower() != "random":
        raise click.UsageError("--board goes with --map random. Other maps have their own size.")
    if legend and (map_name or "random").lower() == "random":
        raise click.UsageError("--legend goes with --map FILE.")
    if window.screenshot and (text or train):
        raise click.UsageError("--screenshot needs the window, so leave out --text and --train.")
    names = _team_names(contest, teams, has_marks=bool(load or train))
    cave = _cave(map_name or "classroom", legend, size, seed, in_contest=bool(contest))
    marks = load_marks(load, cave if map_name else None) if load else Marks(cave)
    marks.follow_rule(rule)
    tuning = options.take_tuning(chosen)
    if falling_alpha and tuning.setdefault("alpha", alpha_by_tries) is not alpha_by_tries:
        raise click.UsageError("Choose --alpha or --falling-alpha, not both.")
    marks.adjust(slip=slip, rewards=rewards, **tuning)
    if rule not in (None, marks.rule):
        what = "Rewards go" if rewards else "A method goes"
        raise click.UsageError(f"{what} with the textbook rule, so leave out --rule.")
    run = MazeRun(marks, seed, waits=bool(train))
    match = Contest(names, contest * 60) if contest else None
    pace = (None, None) if train or text else (speed, window.ticks)
    live = LiveMaze(run, SaveTarget(save, load, force), hide_position, relay, match, *pace)
    if true_values and not contest:
        live.toggle_true_values()
    check_outputs(window.screenshot, force=force, spare=[load, save])

    try:
        if train or text:
            with autosaving(live.keep):
                if train:
                    _train(run, train)
                if text:
                    with contextlib.suppress(KeyboardInterrupt):
                        maze_text.play(live, maze_text.read_keys(), click.echo)
        else:
            open_window(live, window)
    finally:
        tell_of_marks(live.save_targets)

    if match and match.results and not text:
        click.echo(maze_text.scoreboard(match))
    if as_json:
        marks = live.run.marks
        click.echo(json.dumps(marks.as_json() | (gap_as_json(marks) if true_values else {})))
    elif train:
        click.echo(maze_text.map_text(live))
        if true_values:
            click.echo(f"\n{maze_text.true_values_text(live)}")


def _cave(
    name: str, legend: str | None, size: tuple[int, int] | None, seed: int, in_contest: bool
) -> "Cave":
    from snakeai.maze.cave_file import read_or_make_cave
    from snakeai.maze.random_cave import CONTEST_SIZE, contest_cave

    if in_contest and name.lower() == "random" and size in (None, CONTEST_SIZE):
        return contest_cave(seed)
    return read_or_make_cave(name, seed, size, legend)


def _team_names(minutes: float | None, teams: tuple[str, ...], has_marks: bool) -> list[str]:
    from snakeai.live.maze_words import usual_name
    from snakeai.maze.contest import MAX_MINUTES, team_names

    if minutes is None:
        if teams:
            raise click.UsageError("--teams goes with --contest MINUTES.")
    elif not 0 < minutes <= MAX_MINUTES:
        raise click.UsageError(
            f"--contest takes a number of minutes above 0, and at most {MAX_MINUTES}."
        )
    elif has_marks:
        raise click.UsageError(
            "A contest starts from fresh marks, so leave out --load and --train."
        )
    try:
        return team_names(COMMAS.split(",".join(teams))) or [usual_name(0), usual_name(1)]
    except SnakeError as error:
        raise click.UsageError(f"{error}.") from None


def _train(run: "MazeRun", rounds: int) -> None:
    run.loop()  # compile here, where Ctrl-C need not wait for it
    with stop_requests() as stop, progress_bar("Exploring", rounds) as advance:
        while (done := run.episodes) < rounds and not stop.is_set():
            run.hurry(MOVES_BETWEEN_REPORTS, rounds - done)
            advance(run.episodes - done)
