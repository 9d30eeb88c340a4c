"""The whole game in a terminal. In English it is plain ASCII, so that any console can print it."""

import contextlib
import io
import json
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator

import click

from snakeai.errors import SnakeError
from snakeai.language import N_, _
from snakeai.live import maze_words as words
from snakeai.live.clock import clock_text
from snakeai.live.maze import LEFT_HAND, RIGHT_HAND, LiveMaze, View
from snakeai.maze.contest import Contest
from snakeai.maze.true_values import gap_of
from snakeai.moves import ARROWS, MOVES
from snakeai.readable import as_columns, as_prose, mark_text, move_name
from snakeai.signals import ignore_hang_ups

MOVE_KEYS = "wsad"
COMMANDS = {
    "v": N_("map"),
    "c": N_("map as an array"),
    "i": N_("the true values, by value iteration"),
    "r": N_("the order in which rooms got a mark above 0"),
    "p": N_("hide or show position"),
    "n": N_("autopilot makes a move"),
    "\t": N_("autopilot ends the round"),
    "b": N_("take back one move"),
    "g": N_("guess first: hide each result until Space"),
    "z": N_("save the marks, and wipe them"),
    "h": N_("keys"),
    "q": N_("quit"),
}
CONTEST_COMMANDS = {
    " ": N_("start or pause a turn"),
    "x": N_("in a pause: end the turn"),
    "y": N_("in a pause or between turns: redo the turn"),
    "t": N_("between turns: each team's map"),
}
KEYS = MOVE_KEYS + ARROWS + "".join(COMMANDS | CONTEST_COMMANDS)
KEY_NAMES = {"\t": "Tab", " ": N_("Space")}
AS_ASCII = str.maketrans("−×", "-*")

# How a terminal spells the arrows: two ways on Unix, and two on Windows.
CODES_BY_PREFIX = {"\x1b[": "ABDC", "\x1bO": "ABDC", "\xe0": "HPKM", "\x00": "HPKM"}
ARROW_CODES = {
    prefix + code: arrow
    for prefix, codes in CODES_BY_PREFIX.items()
    for code, arrow in zip(codes, ARROWS, strict=True)
}
KEY = re.compile("|".join([*map(re.escape, ARROW_CODES), r"\x1b\[[\d;]*.", "."]), re.DOTALL)


def play(live: LiveMaze, keys: Iterable[str], show: Callable[[str], object]) -> None:
    show(_help(live))
    show(_situation(live).translate(AS_ASCII))
    before = time.monotonic()
    for key in keys:
        was_in_turn, now = live.in_turn, time.monotonic()
        live.update(now - before)
        before = now
        if was_in_turn and not live.in_turn:
            show(f"\n{_('Time is up.')}{_after_a_turn(live)}".translate(AS_ASCII))
        elif key != "q" and (answer := _answer(live, key)):
            show(answer.translate(AS_ASCII))
        if key == "q":
            return


def _help(live: LiveMaze) -> str:
    commands = (CONTEST_COMMANDS if live.contest else {}) | COMMANDS
    rows = [["", _(KEY_NAMES.get(key, key)), _(meaning)] for key, meaning in commands.items()]
    return f"{_('Move with w a s d or the arrows.')}\n{as_columns(rows, left=3)}"


def _answer(live: LiveMaze, key: str) -> str:
    if key in MOVE_KEYS + ARROWS:
        move = (MOVE_KEYS + ARROWS).index(key) % len(MOVES)
        was_made = live.push(move, LEFT_HAND if key in MOVE_KEYS else RIGHT_HAND)
        return _after_a_move(live) if was_made else _situation(live)
    if key == "h":
        return _help(live)
    if key == " " and live.hides_result:
        live.show_result()
        return _after_a_move(live)
    if key in CONTEST_COMMANDS:
        return _run_contest(live, live.contest, key) if live.contest else ""
    return _("Not during the contest.") if live.in_contest else _study(live, key)


def _run_contest(live: LiveMaze, contest: Contest, key: str) -> str:
    if key == " " and live.in_turn:
        live.clock.toggle_pause()
    elif key == " ":
        if live.in_contest:
            live.start_turn()
    elif live.in_turn and (key == "t" or not live.is_paused):
        return _("Not during a turn. Space pauses it.")
    elif key == "x":
        if live.in_turn:
            live.end_turn()
        return _after_a_turn(live)
    elif key == "y":
        live.redo_turn()
    elif contest.results:
        live.next_team()
        if live.view is View.SCOREBOARD:  # after the last team, the first again
            live.next_team()
        return f"\n{live.run.marks.team}\n{map_text(live)}"
    return _situation(live)


def _study(live: LiveMaze, key: str) -> str:
    if key == "v":
        return map_text(live)
    if key == "c":
        return "\n".join([*live.run.cave.as_array(), _(words.ARRAY_KEY)])
    if key == "i":
        return true_values_text(live)
    if key == "r":
        return _positive_rooms_text(live)
    if key == "p":
        live.hide_position = not live.hide_position
        return _situation(live)
    if key == "g":
        live.asks_first = not live.asks_first
        return words.asking(live)
    if key == "b":
        return _situation(live) if live.step_back() else _("There is no move left to take back")
    if key == "z":
        return f"{words.wiped(live.start_afresh())}\n{_situation(live)}"
    rounds = live.run.episodes
    live.explore(1)
    if key != "n" and live.run.episodes == rounds:
        live.explore(live.run.moves_to_end_the_round())
    return _after_a_move(live)


def _after_a_move(live: LiveMaze) -> str:
    run = live.run
    parts = words.last_event(run), words.last_sum(run, live.hides_result), words.last_note(run)
    return f"\n{'  '.join(filter(None, parts))}\n{_situation(live)}"


def _after_a_turn(live: LiveMaze) -> str:
    assert live.contest
    return f"\n{scoreboard(live.contest)}\n{_situation(live)}"


def _situation(live: LiveMaze) -> str:
    contest, world = live.contest, live.run.world
    if contest and live.in_contest and not live.in_turn:
        return "\n" + _("{team}: press Space to start.").format(team=contest.team)
    facts = [_("Room {name}.").format(name=live.position)] if live.position else []
    if contest and live.in_turn:
        time_left = clock_text(contest.seconds_left)
        facts.append(_("{team}, {time} left.").format(team=contest.team, time=time_left))
    progress = _("Round {number}. Treasures {treasures}.")
    facts.append(progress.format(number=world.rounds.count + 1, treasures=world.treasures))
    if live.is_paused:
        facts.append(_("Paused: Space goes on, x ends the turn, y redoes it."))
    elif live.relay_player is not None:
        facts.append(words.whose_move(live))
    marks = live.values[world.room].tolist()
    exits = [
        ["", key, move_name(move), f"{mark_text(marks[move]):>7}", _(words.sign(marks, move).value)]
        for move, key in enumerate(MOVE_KEYS)
    ]
    return f"\n{as_prose(facts)}\n{as_columns(exits, left=5)}"


def map_text(live: LiveMaze) -> str:
    """The cave, and beside it the same with the highest mark of each room as an arrow."""
    cave, arrows = live.run.cave, list(live.run.cave.symbols)
    for room in cave.open_rooms:
        marks = live.values[room].tolist()
        arrows[room] = "^v<>"[marks.index(max(marks))] if marks.count(max(marks)) == 1 else "?"
    rows = [
        f"{row}   {''.join(arrows[y * cave.width : (y + 1) * cave.width])}"
        for y, row in enumerate(cave.rows)
    ]
    return "\n".join([*rows, words.where_marks_lead(live.run, live.values)])


def true_values_text(live: LiveMaze) -> str:
    marks, values = live.run.marks, live.values
    gap = gap_of(marks, values)
    summary = as_prose(words.how_far_off(marks, gap))
    if gap is None:
        return summary
    rows = [[_("room"), _("best mark"), _("true value"), _("gap")]]
    for room, apart in zip(gap.rooms, gap.by_room, strict=True):
        figures = values[room].max(), gap.true_values[room].max(), apart
        rows.append([marks.cave.names[room], *(f"{figure:z.3f}" for figure in figures)])
    return f"{as_columns(rows, left=1)}\n{summary}"


def _positive_rooms_text(live: LiveMaze) -> str:
    names, since = live.run.cave.names, live.run.marks_by_round()[-1].positive_rooms()
    rows = [[names[room], str(rounds)] for room, rounds in since.items()]
    return as_columns([[_("room"), _("first above 0 in round")], *rows], left=1)


def scoreboard(contest: Contest) -> str:
    rows = [[result.team, *words.figures(result)] for result in contest.ranking()]
    table = as_columns([[_("team"), *map(_, words.FIGURES)], *rows], left=1)
    return f"{table}\n{words.verdict(contest)}" if contest.is_over else table


def read_keys() -> Iterator[str]:
    """A terminal's stray keys are ignored. A pipe's are refused, lest a script be misread."""
    if sys.stdin is None:
        return
    with contextlib.suppress(EOFError, OSError):  # Ctrl-D, or a terminal that has closed
        yield from _from_terminal() if _is_terminal() else _from_pipe()
    ignore_hang_ups()  # the game is over, and only saving is left


def _is_terminal() -> bool:
    # Windows calls NUL a terminal too, but Python opens it as a plain file.
    is_plain_file = isinstance(getattr(sys.stdin.buffer, "raw", None), io.FileIO)
    return sys.stdin.isatty() and not (sys.platform == "win32" and is_plain_file)


def _from_terminal() -> Iterator[str]:
    while (typed := click.getchar()) and typed != "\x1b":
        yield from (key for key in _split(typed) if key in KEYS)


def _from_pipe() -> Iterator[str]:
    pipe = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    lines = io.TextIOWrapper(pipe, json.detect_encoding(pipe.peek()), errors="replace")
    for number, line in enumerate(lines, start=1):
        for key in _split(line.replace(",", "").rstrip("\n")):
            if key not in KEYS:
                raise SnakeError(f"line {number} of the input: {key!r} is not a key. Use w a s d")
            yield key


def _split(typed: str) -> list[str]:
    return [ARROW_CODES.get(key, key.lower()) for key in KEY.findall(typed)]
