"""The findings about lost games as a terminal shows them, and as JSON."""

import itertools
import json
from typing import Any

import msgspec

from snakeai.experiments.why import Blunder, Findings
from snakeai.moves import NAMES
from snakeai.readable import counted
from snakeai.snake.board import Board, cell_at, points
from snakeai.snake.scene import Scene
from snakeai.snake.why.investigator import CAUSE, GAME, MOVE
from snakeai.snake.why.losses import CAUSES, is_hardly_practised

MEANINGS = (
    "its last move killed it, and another would not have",
    "an earlier move had left it no way out",
    "it went too long without food",
)
KEY = "On the boards: @ head, ^v<> body, pointing to the head, * food, # rock or wall."
WIDEST = 16  # cells that are shown, so that two boards fit in 80 columns


class Death(msgspec.Struct, gc=False):
    game: int
    cause: str
    move: int | None


def deaths_in(findings: Findings) -> list[Death]:
    games, causes, moves = (findings.losses[:, column].tolist() for column in (GAME, CAUSE, MOVE))
    return [*map(Death, games, [CAUSES[cause] for cause in causes], [m or None for m in moves])]


def as_json(findings: Findings, **more: Any) -> str:
    """There may be millions of deaths, which msgspec writes ten times as fast as json would."""
    states = [
        {"state": state_name(findings, each), "move": NAMES[each.fatal.played], "games": each.games}
        for each in findings.blunders
    ]
    summary = {"causes": findings.causes, "unsettled": findings.unsettled, "states": states}
    deaths = msgspec.json.encode(deaths_in(findings)).decode()
    return f'{json.dumps(findings.as_json() | more | summary)[:-1]}, "deaths": {deaths}}}'


def as_text(findings: Findings) -> str:
    board, rows = findings.played_on, shares(findings)
    lines = [f"  {cause:9}{share:>12}  {meaning}".rstrip() for cause, share, meaning in rows]
    parts = ["\n".join([findings.title, *lines])]
    for blunder in findings.blunders:
        boards = [("Fatal here:", _drawn(board, blunder.fatal.scene))]
        if blunder.fine:
            boards.insert(0, ("Fine here:", _drawn(board, blunder.fine)))
        words = [heading(findings, blunder), explanation(findings, blunder)]
        parts.append("\n".join([*words, _side_by_side(boards)]))
    if loss := findings.starving:
        picture = _side_by_side([("Its way is marked +:", _drawn(board, loss.scene, loss.loop))])
        parts.append(f"{loop_heading(findings)}\n{picture}")
    return "\n\n".join(parts + [KEY] * (len(parts) > 1))


def shares(findings: Findings) -> list[tuple[str, str, str]]:
    """Each way that a game can end, its share of the games, and what it means."""
    games, won = findings.games, findings.won
    rows = [
        (cause, f"{count / games:.1%}", meaning)
        for (cause, count), meaning in zip(findings.causes.items(), MEANINGS, strict=True)
    ]
    rows.append(("won", f"{won / games:.1%}", "it filled the board"))
    if count := findings.unsettled:
        meaning = "the search gave up, so the losing move given is only about right"
        rows.append(("about", counted(count, "game"), meaning))
    return rows


def state_name(findings: Findings, blunder: Blunder) -> str:
    names = findings.learner.senses.states
    return names[blunder.state] if blunder.state < len(names) else "(not in its table)"


def heading(findings: Findings, blunder: Blunder) -> str:
    lost = f"{counted(blunder.games, 'game')} ({blunder.games / findings.games:.1%})"
    return f"It lost {lost} in the state {state_name(findings, blunder)}"


def explanation(findings: Findings, blunder: Blunder) -> str:
    move = NAMES[blunder.fatal.played]
    if is_hardly_practised(findings.learner.table, blunder.state):
        return f"It has hardly practised that state, so going {move} was a guess."
    if blunder.fine:
        return f"It goes {move} on both of these boards, which it cannot tell apart."
    return f"It goes {move}, which never turned out well in these games."


def loop_heading(findings: Findings) -> str:
    loop = findings.starving.loop if findings.starving else []
    if loop[0] == loop[-1]:
        return f"It starved in loops such as this one, of {len(loop) - 1:,} moves"
    return "It starved by wandering like this"


def _drawn(board: Board, scene: Scene, way: list[int] | None = None) -> list[str]:
    """With its walls. Of a large board, only the part round the head."""
    body = scene.body.tolist()
    marks = dict.fromkeys(way or [], "+") | {scene.food: "*", body[0]: "@"}
    for ahead, cell in itertools.pairwise(body):
        marks[cell] = "^v<>"[board.neighbour[cell].tolist().index(ahead)]

    def mark(x: int, y: int) -> str:
        if not (0 <= x < board.width and 0 <= y < board.height):
            return " " if board.wrap else "#"
        cell = cell_at(board, (x, y))
        return "#" if board.rock[cell] else marks.get(cell, ".")

    def shown(head: int, side: int) -> range:
        first = min(max(head - WIDEST // 2, 0), max(side - WIDEST, 0)) - 1
        return range(first, first + min(side, WIDEST) + 2)

    [(x, y)] = points(board, body[:1])
    across = shown(x, board.width)
    return [" ".join(mark(column, row) for column in across) for row in shown(y, board.height)]


def _side_by_side(boards: list[tuple[str, list[str]]]) -> str:
    width = max(len(line) for title, lines in boards for line in (title, *lines))
    rows = zip(*([title, *lines] for title, lines in boards), strict=True)
    return "\n".join(
        ("  " + "    ".join(part.ljust(width) for part in row)).rstrip() for row in rows
    )
