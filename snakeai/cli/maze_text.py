"""The whole game in a terminal. In English it is plain ASCII, so that any console can print it."""

import time
from collections.abc import Callable, Iterable

from snakeai.language import N_, _
from snakeai.maze import words
from snakeai.maze.album import blue_rooms
from snakeai.maze.contest import Contest
from snakeai.maze.play import LEFT_HAND, RIGHT_HAND, MazeGame
from snakeai.moves import ARROWS, MOVES
from snakeai.readable import as_columns, as_prose, mark_text, move_name

MOVE_KEYS = "wsad"
COMMANDS = {
    "v": N_("map"),
    "c": N_("map as an array"),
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


def play(game: MazeGame, keys: Iterable[str], show: Callable[[str], object]) -> None:
    show(_help(game))
    show(_situation(game).translate(AS_ASCII))
    before = time.monotonic()
    for key in keys:
        was_in_turn, now = game.in_turn, time.monotonic()
        game.pass_time(now - before)
        before = now
        if was_in_turn and not game.in_turn:
            show(f"\n{_('Time is up.')}{_after_a_turn(game)}".translate(AS_ASCII))
        elif key != "q" and (answer := _answer(game, key)):
            show(answer.translate(AS_ASCII))
        if key == "q":
            return


def _help(game: MazeGame) -> str:
    commands = (CONTEST_COMMANDS if game.contest else {}) | COMMANDS
    rows = [["", _(KEY_NAMES.get(key, key)), _(meaning)] for key, meaning in commands.items()]
    return f"{_('Move with w a s d or the arrows.')}\n{as_columns(rows, left=3)}"


def _answer(game: MazeGame, key: str) -> str:
    if key in MOVE_KEYS + ARROWS:
        move = (MOVE_KEYS + ARROWS).index(key) % len(MOVES)
        was_made = game.push(move, LEFT_HAND if key in MOVE_KEYS else RIGHT_HAND)
        return _after_a_move(game) if was_made else _situation(game)
    if key == "h":
        return _help(game)
    if key == " " and game.hides_result:
        game.show_result()
        return _after_a_move(game)
    if key in CONTEST_COMMANDS:
        return _run_contest(game, game.contest, key) if game.contest else ""
    return _("Not during the contest.") if game.in_contest else _study(game, key)


def _run_contest(game: MazeGame, contest: Contest, key: str) -> str:
    if key == " " and game.in_turn:
        game.pause(not game.is_paused)
    elif key == " ":
        game.start_turn()
    elif game.in_turn and (key == "t" or not game.is_paused):
        return _("Not during a turn. Space pauses it.")
    elif key == "x":
        game.end_turn()
        return _after_a_turn(game)
    elif key == "y":
        game.redo_turn()
    elif contest.results:
        place = game.team_after(is_showing_one=True)
        game.show_team(contest.ranking()[0].place if place is None else place)
        return f"\n{game.maze.marks.team}\n{map_text(game)}"
    return _situation(game)


def _study(game: MazeGame, key: str) -> str:
    if key == "v":
        return map_text(game)
    if key == "c":
        return "\n".join([*game.maze.cave.as_array(), _(words.ARRAY_KEY)])
    if key == "r":
        return _blue_rooms_text(game)
    if key == "p":
        game.toggle_position()
        return _situation(game)
    if key == "g":
        game.toggle_asking()
        return words.asking(game)
    if key == "b":
        return _situation(game) if game.step_back() else _("There is no move left to take back")
    if key == "z":
        return f"{words.wiped(game.start_afresh())}\n{_situation(game)}"
    rounds = game.maze.episodes
    game.explore(1)
    if key != "n" and game.maze.episodes == rounds:
        game.explore(game.expedition.moves_to_end_the_round())
    return _after_a_move(game)


def _after_a_move(game: MazeGame) -> str:
    maze = game.maze
    parts = words.last_event(maze), words.last_sum(maze, game.hides_result), words.last_note(maze)
    return f"\n{'  '.join(filter(None, parts))}\n{_situation(game)}"


def _after_a_turn(game: MazeGame) -> str:
    assert game.contest
    return f"\n{scoreboard(game.contest)}\n{_situation(game)}"


def _situation(game: MazeGame) -> str:
    contest, world = game.contest, game.maze.world
    if contest and game.is_between_turns:
        return "\n" + _("{team}: press Space to start.").format(team=contest.team)
    facts = [_("Room {name}.").format(name=game.position)] if game.position else []
    if contest and game.in_turn:
        facts.append(_("{team}, {time} left.").format(team=contest.team, time=contest.countdown))
    progress = _("Round {number}. Treasures {treasures}.")
    facts.append(progress.format(number=world.rounds.count + 1, treasures=world.treasures))
    if game.is_paused:
        facts.append(_("Paused: Space goes on, x ends the turn, y redoes it."))
    elif game.relay_player is not None:
        facts.append(words.whose_move(game))
    marks = game.values[world.room].tolist()
    exits = [
        ["", key, move_name(move), f"{mark_text(marks[move]):>7}", _(words.sign(marks, move).value)]
        for move, key in enumerate(MOVE_KEYS)
    ]
    return f"\n{as_prose(facts)}\n{as_columns(exits, left=5)}"


def map_text(game: MazeGame) -> str:
    """The cave, and beside it the same with the highest mark of each room as an arrow."""
    cave, arrows = game.maze.cave, list(game.maze.cave.symbols)
    for room in cave.open_rooms:
        marks = game.values[room].tolist()
        arrows[room] = "^v<>"[marks.index(max(marks))] if marks.count(max(marks)) == 1 else "?"
    rows = [
        f"{row}   {''.join(arrows[y * cave.width : (y + 1) * cave.width])}"
        for y, row in enumerate(cave.rows)
    ]
    return "\n".join([*rows, words.where_marks_lead(game.maze, game.values)])


def _blue_rooms_text(game: MazeGame) -> str:
    names, since = game.maze.cave.names, blue_rooms(game.expedition.pages()[-1])
    rows = [[names[room], str(rounds)] for room, rounds in since.items()]
    return as_columns([[_("room"), _("first above 0 in round")], *rows], left=1)


def scoreboard(contest: Contest) -> str:
    rows = [[result.team, *words.figures(result)] for result in contest.ranking()]
    table = as_columns([[_("team"), *map(_, words.FIGURES)], *rows], left=1)
    return f"{table}\n{contest.verdict()}" if contest.is_over else table
