"""Keeps each contest in the data folder, so that it can be seen again or played to its end.

A turn is stored as its moves. Made again, they give back the team's marks, round by round.
"""

import contextlib
from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec

from snakeai.errors import SnakeError
from snakeai.folders import data_folder
from snakeai.limits import MAX_SEED
from snakeai.maze.contest import MAX_MINUTES, MAX_TEAMS, Contest, team_names
from snakeai.maze.marks import marks_from
from snakeai.maze.paths import in_letters
from snakeai.maze.run import MazeRun
from snakeai.moves import LETTERS
from snakeai.storage.files import MEGABYTE, convert, explaining, parse_json, read_text, write_bytes
from snakeai.storage.table_file import Count, SavedTable


class SavedTurn(msgspec.Struct):
    number: Count  # of turns begun before it, which says how its cave was turned
    moves: Annotated[str, msgspec.Meta(pattern=rf"^[{LETTERS}]*\Z")]
    autopilot: float


class SavedContest(msgspec.Struct):
    began: datetime
    teams: Annotated[list[str], msgspec.Meta(min_length=1, max_length=MAX_TEAMS)]
    seconds: Annotated[float, msgspec.Meta(gt=0, le=60 * MAX_MINUTES)]
    relay: bool
    seed: Annotated[int, msgspec.Meta(ge=0)]
    empty_marks: SavedTable  # for the cave and the settings
    turns_begun: Count
    turns: list[SavedTurn]  # in the order of the teams

    def __post_init__(self) -> None:
        is_sound = len(self.turns) <= len(self.teams) and self.seed <= MAX_SEED
        if not is_sound or team_names(self.teams) != self.teams:
            raise ValueError("its teams, turns and seed do not fit together")


def save_contest(contest: Contest, first: MazeRun, relay: bool) -> None:
    turns = [SavedTurn(r.turn, in_letters(r.route), r.autopilot) for r in contest.results]
    rules = contest.teams, contest.seconds, relay, first.seed, first.marks.snapshot()
    saved = SavedContest(contest.began, *rules, contest.turns_begun, turns)
    path = _path_of(contest.began)
    with explaining("write", path):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_bytes(path, msgspec.json.format(msgspec.json.encode(saved)) + b"\n")


def saved_contests() -> list[SavedContest]:
    """The newest first. A damaged file is left as it is."""
    contests = []
    for path in sorted((data_folder() / "contests").glob("*.json"), reverse=True):
        with contextlib.suppress(SnakeError):
            document = parse_json(read_text(path, MEGABYTE), str(path))
            contests.append(convert(document, SavedContest, str(path)))
    return contests


def restore_contest(saved: SavedContest) -> tuple[Contest, MazeRun]:
    """The contest as it stood, and the run that each of its turns starts from."""
    first = MazeRun(marks_from(saved.empty_marks, _path_of(saved.began)), saved.seed, waits=False)
    contest = Contest(saved.teams, saved.seconds)
    for turn in saved.turns:
        contest.turns_begun = turn.number
        contest.start_turn(first)
        for letter in turn.moves:
            contest.push(LETTERS.index(letter))
        contest.end_turn(turn.autopilot)
    contest.began, contest.turns_begun = saved.began, saved.turns_begun
    return contest, first


def _path_of(began: datetime) -> Path:
    return data_folder() / "contests" / f"{began:%Y%m%d-%H%M%S-%f}.json"
