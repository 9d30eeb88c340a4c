"""An entry's code plays its games in a process of its own, and only its moves come back.

The process writes three files: its games, a byte for each sign of life, and what went wrong.
"""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

import msgspec

from snakeai.api.game import GameView
from snakeai.errors import BotError, SnakeError
from snakeai.experiments.evaluation import evaluate
from snakeai.experiments.setup import Setup
from snakeai.experiments.tournament.confinement import (
    MAX_MEMORY,
    accept_limits,
    confined,
    end_if_orphaned,
)
from snakeai.experiments.tournament.entrants import Rules
from snakeai.language import _
from snakeai.snake.learner import Learner
from snakeai.snake.recording import GameRecord
from snakeai.usercode.loader import load_function, own_fault, senses_beside

GAMES, PULSE, PROBLEM = "games.jsonl", "pulse", "problem.txt"
# How long it may be silent: while we start up and compile, while its file runs, and over one move.
START_SECONDS, LOAD_SECONDS, MOVE_SECONDS = 600, 20, 10
POLL_SECONDS, PULSE_SECONDS = 0.02, 0.2
OUT_OF_MEMORY = 86  # an exit status, since it may have too little left to write with
SURROUNDINGS = {
    "PYTHONHASHSEED": "0",  # so that sets keep their order, and a seed repeats the ranking
    "PYTHONDONTWRITEBYTECODE": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "SDL_VIDEODRIVER": "dummy",  # a script may well end by opening a window
    "SDL_AUDIODRIVER": "dummy",
    "MPLBACKEND": "agg",
    "LANGUAGE": "en",
}


def moves_of(file: Path, rules: Rules, abandoned: threading.Event) -> list[str]:
    """The moves of each game, in letters, of a bot or of a table with its senses beside it.
    Whatever goes wrong is a `SnakeError`."""
    with tempfile.TemporaryDirectory(prefix="snakeai-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        (folder / PULSE).touch()
        (folder / "own").mkdir()
        (folder / "job").write_bytes(pickle.dumps((file, rules)))
        home = str(Path(__file__).parents[3])  # so that it runs this very copy
        start = f"import sys; sys.path.insert(0, {home!a}); from {__name__} import play; play()"
        own_folders = dict.fromkeys(("TMPDIR", "TEMP", "TMP", "SNAKEAI_DATA"), str(folder / "own"))
        words = [sys.executable, "-P", "-c", start, scratch]
        with confined(words, {**os.environ, **SURROUNDINGS, **own_folders}) as process:
            _wait(process, folder / PULSE, rules.seconds, abandoned)
        return _read_moves(folder, rules.games, process.returncode)


def _wait(
    process: subprocess.Popen[bytes], pulse: Path, seconds: float, abandoned: threading.Event
) -> None:
    beats, last_beat, deadline = 0, time.monotonic(), float("inf")
    while process.poll() is None and not abandoned.wait(POLL_SECONDS):
        now = time.monotonic()
        if (size := pulse.stat().st_size) != beats:
            beats, last_beat, deadline = size, now, min(deadline, now + seconds)
        patience = (START_SECONDS, LOAD_SECONDS, MOVE_SECONDS)[min(beats, 2)]
        if now > deadline:
            raise SnakeError(_("it ran past the time limit of {n:g} s").format(n=seconds))
        if now > last_beat + patience and beats < 2:
            raise SnakeError(_("its file was still running after {n} s").format(n=patience))
        if now > last_beat + patience:
            raise SnakeError(_("it was stuck on one move for {n} s").format(n=patience))


def _read_moves(folder: Path, games: int, status: int) -> list[str]:
    if status == OUT_OF_MEMORY:
        fault = _("it needed over {n} GB of memory")
        raise SnakeError(fault.format(n=MAX_MEMORY // 10**9))
    if (folder / PROBLEM).exists():
        raise SnakeError((folder / PROBLEM).read_text("utf-8", "replace"))
    try:
        records = msgspec.json.Decoder(GameRecord).decode_lines((folder / GAMES).read_bytes())
    except (OSError, msgspec.DecodeError):
        records = []
    if len(records) != games:
        raise SnakeError(_("it quit or crashed before its games were over"))
    return [record.moves for record in records]


def play() -> NoReturn:
    """What the process runs."""
    folder = Path(sys.argv.pop())
    file, rules = pickle.loads((folder / "job").read_bytes())
    try:
        _play(file, rules, folder)
    except BaseException as error:
        if isinstance(error.__cause__ or error, MemoryError):
            os._exit(OUT_OF_MEMORY)
        (folder / PROBLEM).write_text(_in_one_line(error), "utf-8", "replace")
    os._exit(0)  # with no wait for any thread that it started


def _play(file: Path, rules: Rules, folder: Path) -> None:
    accept_limits(START_SECONDS + rules.seconds)
    board, calls = rules.board, 0
    theirs: Callable[[GameView], Any]
    pulse = (folder / PULSE).open("ab", buffering=0)

    def beat_while_it_moves() -> None:
        while True:
            before = calls
            time.sleep(PULSE_SECONDS)
            end_if_orphaned()
            pulse.write(b"." * (calls != before))

    def counted(game: GameView) -> Any:
        nonlocal calls
        calls += 1
        return theirs(game)

    threading.Thread(target=beat_while_it_moves, daemon=True).start()
    is_bot = file.suffix.lower() == ".py"
    stand_in = Setup(bot=_tries_everything) if is_bot else Setup(senses=_tries_everything)
    evaluate(board, stand_in.learner(), 1, 0)  # so that compiling takes none of the entry's time
    pulse.write(b".")
    os.chdir(file.parent)  # where it will look for any files of its own
    theirs = load_function(f"{file}:bot") if is_bot else senses_beside(file)
    counted.__name__ = theirs.__name__
    learner = (Setup(bot=counted) if is_bot else Setup(senses=counted, load=file)).learner()
    pulse.write(b".")
    with (folder / GAMES).open("wb") as games:
        evaluate(board, only_to_play(learner), rules.games, rules.seed, record=games.write)


def only_to_play(learner: Learner) -> Learner:
    """How a table learned has no say in its moves, and each way to learn is compiled apart."""
    learner.pay_by(learner.preset.rewards)
    learner.adjust(method=learner.preset.settings.method)
    return learner


def _tries_everything(game: GameView) -> str:
    game.copy().move("up")
    game.kills("up")
    game.is_free(0, 0)
    return "up"


def _in_one_line(error: BaseException) -> str:
    if isinstance(error, BotError):  # which goes on with a picture
        return own_fault(error.__cause__ or error) or str(error).split(":\n")[0]
    return own_fault(error) or (str(error) if isinstance(error, SnakeError) else repr(error))
