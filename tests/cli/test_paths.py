"""File names as people type them, on every system."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from snakeai.cli.console import for_windows
from snakeai.folders import cache_folder, data_folder
from tests.support import PROJECT, windows_only, written


def test_a_tilde_is_the_home_folder_in_every_option(snakeai, home):
    written(home / "level.txt", (PROJECT / "assets/levels/cross.txt").read_bytes())
    written(home / "cave.txt", (PROJECT / "assets/caves/fork.txt").read_bytes())
    for command in (
        "train --steps 9 --level ~/level.txt --save ~/t.json --history ~/h.csv",
        "eval --load ~/t.json --games 1 --record ~/g.jsonl",
        "replay ~/g.jsonl --ticks 0 --screenshot ~/s.png",
        "maze --train 1 --map ~/cave.txt --save ~/m.json",
        "show ~/m.json",
    ):
        assert snakeai(*command.split()).status == 0, command
    made = {path.name for path in home.iterdir()}
    assert made >= {"t.json", "h.csv", "g.jsonl", "s.png", "m.json"}


def test_a_name_that_only_starts_with_a_tilde_is_a_name(snakeai, home):
    assert snakeai("train", "--steps", 9, "--save", "~old.json").status == 0
    assert Path("~old.json").exists()


def test_the_user_can_move_the_programs_folders(monkeypatch, home):
    monkeypatch.setenv("SNAKEAI_DATA", "stick")
    monkeypatch.setenv("SNAKEAI_CACHE", "~/fast")
    assert (data_folder(), cache_folder()) == (Path.cwd() / "stick", home / "fast")
    monkeypatch.setenv("SNAKEAI_DATA", "")
    assert data_folder().name == "snakeai"


def test_names_that_differ_in_case_are_refused_where_they_are_one_file(snakeai):
    ignores_case = written("Probe", "x").with_name("probe").exists()
    result = snakeai("train", "--steps", 9, "--save", "Run.json", "--history", "run.json")
    assert result.is_refusal("named twice", status=2) if ignores_case else result.status == 0


def test_a_hard_link_is_the_same_file(snakeai):
    os.link(written("t.json", "precious"), "link.csv")
    result = snakeai("train", "--steps", 9, "--save", "t.json", "--history", "link.csv", "--force")
    assert result.is_refusal("named twice", status=2)
    assert Path("t.json").read_text() == "precious"


@pytest.mark.parametrize(
    ("name", "spelled"),
    [
        (r"C:\Users\李\t-1.json", r"C:\Users\李\t-1.json"),
        *(
            (name, f'"{name}"')
            for name in ("Q&A.json", "a b", "a,b;(c)", "it's", "^", "@a", "-a.b")
        ),
    ],
)
def test_one_command_serves_both_windows_shells(name, spelled):
    assert for_windows(["snakeai", "--load", name]) == [f"snakeai --load {spelled}"]


@pytest.mark.parametrize(
    ("name", "in_cmd", "in_powershell"),
    [
        ("$(calc)&.json", '"$(calc)&.json"', "'$(calc)&.json'"),
        (r"a\%OS%.json", r'"a\\"%"OS"%".json"', r"'a\%OS%.json'"),
        ("“it\u2019s”'", '"“it\u2019s”\'"', "'“it\u2019\u2019s”'''"),
    ],
)
def test_each_windows_shell_gets_its_own_command_if_it_must(name, in_cmd, in_powershell):
    lines = [line.strip() for line in for_windows([name])]
    assert lines == ["In cmd:", in_cmd, "In PowerShell:", in_powershell]


@windows_only
def test_cmd_runs_the_printed_command(snakeai):
    first = snakeai("train", "--steps", 9, "--save", "Q&A (1).json")
    words = first.err.splitlines()[-1].strip().removeprefix("snakeai")
    subprocess.run(f'"{sys.executable}" -m snakeai {words} --steps 9', shell=True, check=True)
    assert "18 moves" in snakeai("show", "Q&A (1).json").out


@pytest.mark.parametrize(
    "command",
    [
        "train --steps 9 --level map.txt --save map.txt",
        "train --steps 9 --senses own.py:wary --history own.py",
        "start --rewards own.py:sparse --save own.py --screenshot s.png",
        "eval --bot own.py:careful --record own.py",
        "compare --bot own.py:careful --plot own.py",
        "play --level map.txt --screenshot map.txt",
        "race --against own.py:careful --screenshot own.py",
        "race --against t.json --screenshot t.json",
        "maze --train 1 --map cave.txt --save cave.txt",
    ],
)
def test_force_never_writes_over_what_the_command_reads(snakeai, command):
    sources = {
        "map.txt": PROJECT / "assets/levels/cross.txt",
        "cave.txt": PROJECT / "assets/caves/fork.txt",
        "own.py": PROJECT / "tests/api/functions.py",
        "t.json": PROJECT / "trained/classic.json",
    }
    copies = {written(name, source.read_bytes()): source for name, source in sources.items()}
    outcome = snakeai(*command.split(), "--force")
    assert outcome.status == 2 and "is named twice" in outcome.err
    assert all(copy.read_bytes() == source.read_bytes() for copy, source in copies.items())


@pytest.mark.parametrize(
    "option",
    ["play --level", "maze --map", "compare --map", "race --against", "train --save", "eval --bot"],
)
def test_a_name_that_the_system_will_not_look_up_gets_one_line(snakeai, option):
    assert snakeai(*option.split(), "x" * 300 + ".py:f").is_refusal("xxx")
