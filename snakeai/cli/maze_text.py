"""The whole game in a terminal, in plain ASCII so that any console can print it."""

import time
from collections.abc import Callable, Iterable

from snakeai.moves import ARROWS, MOVES, NAMES
from snakeai.runs.maze.contest import Contest
from snakeai.runs.maze.game import MazeGame
from snakeai.runs.maze.run import Marks
from snakeai.runs.maze.words import best_path_text, last_event, last_note, last_sum, mark_text, sign

MOVE_KEYS = "wsad"
COMMANDS = {
    "v": "map",
    "c": "map as an array",
    "p": "hide or show position",
    "n": "autopilot makes a move",
    "\t": "autopilot ends the round",
    "h": "keys",
    "q": "quit",
}
KEYS = MOVE_KEYS + ARROWS + "".join(COMMANDS) + " "
HELP = "Move with w a s d or the arrows.\n" + "\n".join(
    f"  {key.strip() or 'Tab':4} {meaning}" for key, meaning in COMMANDS.items()
)
AS_ASCII = str.maketrans("−×", "-*")


def play(game: MazeGame, keys: Iterable[str], show: Callable[[str], object]) -> None:
    show(HELP)
    show(_situation(game))
    before = time.monotonic()
    for key in keys:
        if key == "q":
            return
        was_running = game.in_contest and not game.is_between_turns
        now = time.monotonic()
        game.pass_time(now - before)
        before = now
        if game.contest and was_running and not game.contest.is_running:
            show(f"\nTime is up.\n{scoreboard(game.contest)}\n{_situation(game)}")
        elif answer := _answer(game, key):
            show(answer.translate(AS_ASCII))


def _answer(game: MazeGame, key: str) -> str:
    if key in MOVE_KEYS + ARROWS:
        move = (MOVE_KEYS + ARROWS).index(key) % len(MOVES)
        was_made = game.push(move, "WASD" if key in MOVE_KEYS else "arrows")
        return _after_a_move(game) if was_made else _situation(game)
    if key == " " and game.is_between_turns:
        game.start_turn()
        return _situation(game)
    if key == "h":
        return HELP
    if key not in COMMANDS:
        return ""
    if game.in_contest:
        return "Not during the contest."
    if key == "v":
        return map_text(game.maze.marks)
    if key == "c":
        return "\n".join([*game.maze.cave.as_array(), "0 empty, 2 rock, 1 treasure, -1 beast"])
    if key == "p":
        game.toggle_position()
        return _situation(game)
    maze, rounds = game.maze, game.maze.episodes
    maze.walk()
    while key != "n" and maze.episodes == rounds:
        maze.walk()
    return _after_a_move(game)


def _after_a_move(game: MazeGame) -> str:
    parts = (part(game.maze) for part in (last_event, last_sum, last_note))
    return f"\n{'  '.join(filter(None, parts))}\n{_situation(game)}"


def _situation(game: MazeGame) -> str:
    if game.contest and game.is_between_turns:
        return f"\n{game.contest.team}: press Space to start."
    world = game.maze.world
    facts = [f"Room {game.position}"] if game.position else []
    facts += (
        [f"{game.contest.team}, {game.countdown} left"] if game.contest and game.in_contest else []
    )
    facts += [f"Round {world.rounds.count + 1}", f"Treasures {world.treasures}"]
    facts += [game.whose_turn] if game.relay else []
    marks = game.maze.marks.of(world.room)
    exits = [
        f"  {key}  {NAMES[move]:6}{mark_text(marks[move]):>8}  {sign(marks, move)}".rstrip()
        for move, key in enumerate(MOVE_KEYS)
    ]
    return "\n".join(["\n" + ". ".join(facts) + ".", *exits]).translate(AS_ASCII)


def map_text(chalk: Marks) -> str:
    """The cave, and beside it the same with the highest mark of each room as an arrow."""
    cave, arrows = chalk.cave, list(chalk.cave.marks)
    for room in cave.open_rooms:
        marks = chalk.of(room)
        arrows[room] = "^v<>"[marks.index(max(marks))] if marks.count(max(marks)) == 1 else "?"
    rows = [
        f"{row}   {''.join(arrows[y * cave.width : (y + 1) * cave.width])}"
        for y, row in enumerate(cave.rows)
    ]
    return "\n".join([*rows, best_path_text(chalk)])


def scoreboard(contest: Contest) -> str:
    rows = [
        f"{result.treasures:9} {result.moves:6} {result.autopilot:10.1f}  {result.team}"
        for result in contest.ranking()
    ]
    verdict = [contest.verdict()] if contest.is_over else []
    return "\n".join(["treasures  moves  autopilot  team", *rows, *verdict])
