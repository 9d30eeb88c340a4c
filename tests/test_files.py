import errno
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from snakeai.errors import SnakeError
from snakeai.storage.files import check_destination, read_text, replacing, write_text
from tests.support import written

SAVE_AND_BE_KILLED = """
import json, os, signal, sys
from pathlib import Path
from snakeai.storage import files

def die_at(line):
    def trace(frame, event, argument):
        nonlocal line
        line -= 1
        if line == 0:
            os.kill(os.getpid(), signal.SIGKILL)
        return trace
    sys.settrace(trace)

line = kills = saves = 0
while kills < 200 or not saves:
    line += 2
    if os.fork() == 0:
        die_at(line)
        files.write_text(Path("table.json"), json.dumps([line] * 5000))
        os._exit(0)
    status = os.waitstatus_to_exitcode(os.wait()[1])
    print(status, len(json.loads(Path("table.json").read_text())), flush=True)
    kills, saves, line = (kills + 1, saves, line) if status else (kills, saves + 1, -1)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_the_last_good_file_survives_kill_9_all_through_a_save():
    written("table.json", json.dumps([0] * 5000))
    report = subprocess.check_output([sys.executable, "-c", SAVE_AND_BE_KILLED])
    statuses, lengths = zip(*(map(int, line.split()) for line in report.splitlines()), strict=True)
    assert set(lengths) == {5000}
    assert set(statuses) == {0, -signal.SIGKILL}


def test_a_full_disk_leaves_the_old_file_and_no_litter(tmp_path):
    path = written("table.json", "old")
    with pytest.raises(SnakeError, match="no space left"), replacing(path) as file:
        file.write(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path.resolve()]


def test_saving_keeps_links_and_permissions():
    real = written("real.json", "old")
    real.chmod(0o640)
    Path("link.json").symlink_to(real)
    write_text(Path("link.json"), "new")
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("new", 0o640)


def test_a_file_past_the_limit_is_refused_unread():
    with Path("huge").open("wb") as file:
        file.truncate(10**11)
    with pytest.raises(SnakeError, match="over the limit of 1 MB"):
        read_text(Path("huge"), 1_000_000)


@pytest.mark.parametrize(
    ("name", "cause"), [(".", "folder"), ("no/such.json", "no such file"), ("x" * 300, "too long")]
)
def test_places_that_cannot_be_written(name, cause):
    with pytest.raises(SnakeError, match=cause):
        check_destination(Path(name), force=True)
