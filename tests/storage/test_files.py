import errno
import json
import os
import subprocess
import sys
import threading
from pathlib import Path
from subprocess import PIPE

import pytest

from snakeai.errors import SnakeError
from snakeai.storage.files import check_destination, is_same_file, read_text, replacing, write_bytes
from tests.support import posix_only, windows_only, written

SAVE_AND_BE_KILLED = """
import json, os, signal, sys
from pathlib import Path
from snakeai.storage import files

def die_at(line):
    def trace(frame, event, argument):
        nonlocal line
        line -= frame.f_globals["__name__"].startswith("snakeai")
        if line == 0:
            os.kill(os.getpid(), signal.SIGKILL)
        return trace
    sys.settrace(trace)

line, status = 0, -signal.SIGKILL
while status == -signal.SIGKILL:
    line += 1
    if os.fork() == 0:
        die_at(line)
        files.write_bytes(Path("table.json"), json.dumps([line] * 5000).encode())
        os._exit(0)
    status = os.waitstatus_to_exitcode(os.wait()[1])
    print(status, len(json.loads(Path("table.json").read_text())), flush=True)
    for litter in Path().glob(".*"):  # or each save would have more lines than the last
        litter.unlink()
"""

SAVE_SLOWLY = """
from pathlib import Path
from snakeai.storage.files import replacing

with replacing(Path("slow.json")) as file:
    file.write(b"whole")
    print("writing", flush=True)
    input()
"""


@posix_only
def test_the_last_good_file_survives_kill_9_all_through_a_save():
    written("table.json", json.dumps([0] * 5000))
    report = subprocess.check_output([sys.executable, "-c", SAVE_AND_BE_KILLED])
    statuses, lengths = zip(*(map(int, line.split()) for line in report.splitlines()), strict=True)
    assert set(lengths) == {5000}
    assert len(statuses) > 30 and statuses[-1] == 0


def test_a_full_disk_leaves_the_old_file_and_no_litter(tmp_path):
    path = written("table.json", "old")
    with pytest.raises(SnakeError, match="no space left"), replacing(path) as file:
        file.write(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path.resolve()]


def slow_save():
    process = subprocess.Popen([sys.executable, "-c", SAVE_SLOWLY], stdin=PIPE, stdout=PIPE)
    assert process.stdout.readline().strip() == b"writing"
    return process


def test_a_later_save_clears_what_a_crash_left_but_not_a_save_under_way():
    with slow_save() as crashed:
        crashed.kill()
    [litter] = Path().iterdir()
    write_bytes(Path("t.json"), b"new")
    assert litter.exists()  # too young to be sure of
    with slow_save() as alive:
        written(".the user's own.tmp", "precious")
        for path in Path().iterdir():
            os.utime(path, (1e9, 1e9))
        write_bytes(Path("t.json"), b"newer")
        alive.communicate(b"\n")
    assert {path.name for path in Path().iterdir()} == {
        "t.json",
        "slow.json",
        ".the user's own.tmp",
    }
    assert Path("slow.json").read_text() == "whole"


@windows_only
def test_a_save_waits_for_a_program_that_has_the_file_open_for_a_moment():
    path = written("t.json", "old")
    with replacing(path) as file:
        file.write(b"new")
        threading.Timer(0.02, path.open("rb").close).start()
    assert path.read_text() == "new"


@windows_only
def test_a_file_that_stays_open_elsewhere_is_left_whole():
    path = written("t.json", "old")
    with path.open("rb"), pytest.raises(SnakeError, match="it is open in another program"):
        write_bytes(path, b"new")
    assert (path.read_text(), list(Path().iterdir())) == ("old", [path])


@posix_only
def test_saving_keeps_links_and_permissions():
    real = written("real.json", "old")
    real.chmod(0o640)
    Path("link.json").symlink_to(real)
    write_bytes(Path("link.json"), b"new")
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("new", 0o640)


def test_a_file_past_the_limit_is_refused():
    assert len(read_text(written("full", "x" * 1_000_000), 1_000_000)) == 1_000_000
    with pytest.raises(SnakeError, match="over the limit of 1 MB"):
        read_text(written("huge", "x" * 1_000_001), 1_000_000)


@posix_only
def test_an_endless_file_is_refused():
    with pytest.raises(SnakeError, match="over the limit of 1 MB"):
        read_text(Path("/dev/zero"), 1_000_000)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (".", "folder"),
        (os.devnull, "device"),
        ("no/such.json", "no such file"),
        pytest.param("x" * 300, "too long", marks=posix_only, id="long"),
        pytest.param("what?.json", "cannot write", marks=windows_only),
    ],
)
def test_places_that_cannot_be_written(name, cause):
    with pytest.raises(SnakeError, match=cause):
        check_destination(Path(name), force=True)


def test_a_forbidden_folder_is_tried_only_once(monkeypatch):
    tries = []

    def forbid(path, *_, **__):
        tries.append(path)
        assert len(tries) == 1
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patch, pytest.raises(SnakeError, match="permission denied"):
        patch.setattr(os, "open", forbid)
        check_destination(Path("t.json"), force=False)


@pytest.mark.parametrize("exists", [False, True])
def test_names_are_one_file_just_where_the_disk_says_so(exists):
    ignores_case = written("Probe", "x").with_name("probe").exists()
    Path("folder").mkdir()
    if exists:
        written("Run.json", "x")
    before = set(Path().iterdir())
    assert is_same_file(Path("Run.json"), Path("run.json")) == ignores_case
    assert is_same_file(Path("Run.json"), Path("folder/../Run.json"))
    assert not is_same_file(Path("Run.json"), Path("folder/Run.json"))
    assert not is_same_file(Path("Run.json"), Path("Run.csv"))
    assert set(Path().iterdir()) == before
