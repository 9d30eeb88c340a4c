"""What a class hands in, as it really arrives."""

import io
import json
import shutil
import tempfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.errors import SnakeError
from snakeai.experiments.tournament import unpack
from snakeai.experiments.tournament.entrants import handed_in
from tests.support import PROJECT, written

BOT = "def bot(game):\n    return 'up'\n"


def table(name="", senses="classic", author=""):
    identity = {"name": name, "author": author}
    return json.dumps({"format": 2, "senses": senses, "table": {}, "identity": identity})


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def folder(files):
    for name, content in files.items():
        Path("class", name).parent.mkdir(parents=True, exist_ok=True)
        written(f"class/{name}", content)
    return Path("class")


def found_in(source):
    with handed_in(source) as entrants:
        return {entrant.name: entrant.problem or entrant.kind for entrant in entrants}


@pytest.mark.parametrize("hand_in", [folder, lambda files: written("class.zip", zipped(files))])
@pytest.mark.parametrize("wrapper", ["", "Homework 3/export/"])
def test_entries_are_named_by_table_or_folder_or_file_and_clutter_is_passed_over(hand_in, wrapper):
    files = {
        "a.json": table("Viper"),
        "b.JSON": table(),
        "c.py": f"import tools\nopen('weights.json')\n{BOT}",
        "tools.py": "",
        "typed.py": "bot: object = print",
        "weights.json": "[1]",
        "d.json": table(senses="custom"),
        "d.py": "def senses(game): return 0",
        "Red team/src/agent.py": BOT,
        "Red team/src/plots.py": "",
        "Red team/report.pdf": "%PDF",
        "蓝队_1234_assignsubmission_file_/snake.zip": zipped({"snake/t.json": table()}),
        "Green team.zip": zipped({"in.zip": zipped({"bot.py": BOT})}),
        "__MACOSX/._a.json": "?",
        ".DS_Store": "?",
        "Grey team/.venv/lib/bot.py": BOT,
    }
    assert found_in(hand_in({wrapper + name: text for name, text in files.items()})) == {
        "Viper": "table",
        "b": "table",
        "c": "bot",
        "d": "table",
        "typed": "bot",
        "Red team": "bot",
        "蓝队": "table",
        "Green team": "bot",
        "Grey team": "it holds no .json table or .py bot",
    }


def test_whoever_handed_in_something_unusable_gets_a_row_that_says_why():
    files = {
        "good.json": table(),
        "cut.json": table()[:-9],
        "blind.json": table(senses="custom"),
        "nameless.py": "def my_bot(game): ...",
        "Red team/work.rar": "Rar!",
        "Viper.lnk": "L",
        "Blue team/bot.txt": BOT,
        "snake": table(),
        "notes.txt": "Here is our bot.",
        "torn.zip": zipped({"bot.py": BOT})[:-9],
        "deep.zip": zipped({"2.zip": zipped({"3.zip": zipped({"4.zip": zipped({"b.py": BOT})})})}),
    }
    found = found_in(folder(files))
    assert found.pop("cut").startswith("cut.json is cut short")
    assert found == {
        "good": "table",
        "blind": "it has senses of its own, and blind.py is missing",
        "nameless": "it has no function called bot",
        "Red team": "only .json, .py and .zip files can be entered",
        "Viper.lnk": "only .json, .py and .zip files can be entered",
        "Blue team": "only .json, .py and .zip files can be entered",
        "snake": "only .json, .py and .zip files can be entered",
        "torn": "it is neither a folder nor a whole zip",
        "deep": "it lies inside too many other zips",
    }


def test_namesakes_are_told_apart_by_their_makers_or_else_by_their_files():
    makers = {"a.json": "Pair 1", "b.json": "Pair 2", "c.json": "Pair 2"}
    files = {file: table("Viper", author=author) for file, author in makers.items()}
    assert [*found_in(folder(files))] == ["Viper (Pair 1)", "Viper (b)", "Viper (c)"]


def test_every_entry_has_a_name_of_its_own_on_one_line():
    files = {"a.json": table("Viper"), "b.json": table("Viper"), "c.json": table("two\nlines\x1b")}
    files |= {"d.json": table(), "d.py": BOT, "e/1.py": BOT, "e/2.py": BOT}
    names = ["Viper (a)", "Viper (b)", "two lines?", "d (d.json)", "d (d.py)", "e/1", "e/2"]
    assert [*found_in(folder(files))] == names


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_chinese_names_are_read_from_a_zip_that_does_not_mark_them(encoding):
    name = "第一组\\snake.json".encode(encoding)
    packed = zipped({"x" * len(name): table()}).replace(b"x" * len(name), name)
    assert found_in(written("class.zip", packed)) == {"第一组": "table"}


def test_nothing_is_unpacked_outside_the_temporary_folder_and_nothing_stays(monkeypatch, tmp_path):
    (scratch := tmp_path / "deep" / "temp").mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    names = ["../../a.py", f"{tmp_path.as_posix()}/b.py", "..\\..\\c.py"]
    assert len(found_in(written("class.zip", zipped(dict.fromkeys(names, BOT))))) == 3
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["class.zip"]


def test_one_entry_past_a_limit_spoils_no_other_but_too_much_in_all_is_refused(monkeypatch):
    monkeypatch.setattr(unpack, "MAX_FILE_BYTES", 5000)
    monkeypatch.setattr(unpack, "MOST_IN_A_ZIP", unpack.Amount(3, 10**6))
    files = {"good.py": BOT, "big.json": " " * 5001, "many.zip": zipped(dict.fromkeys("abcd", ""))}
    found = found_in(source := folder(files))
    assert found["good"] == "bot" and "limit" in found["big"] and "3 files" in found["many"]
    monkeypatch.setattr(unpack, "MOST_IN_ALL", unpack.Amount(2, 10**6))
    with pytest.raises(SnakeError, match="class: it holds more than the limit of 2 files"):
        found_in(source)


def test_a_zip_may_use_one_name_for_a_file_and_a_folder():
    found = found_in(written("class.zip", zipped({"a.py": BOT, "a.py/b.py": BOT, "c.py": BOT})))
    assert len(found) == 3 and found["c"] == "bot"


@given(st.integers(0, 400), st.integers(0, 255))
def test_a_damaged_zip_gives_rows_or_one_line(place, byte):
    packed = bytearray(zipped({"a.json": table(), "b/bot.py": BOT}))
    packed[place % len(packed)] = byte
    try:
        assert 1 <= len(found_in(written("class.zip", bytes(packed)))) <= 2
    except SnakeError as error:
        assert str(error).startswith("class.zip") and "\n" not in str(error)


@pytest.mark.parametrize(
    ("source", "cause"),
    [("gone", "cannot read gone"), (".", "no tables"), (PROJECT / "trained/q.json", "neither")],
)
def test_a_source_with_no_entries_gets_one_line(snakeai, source, cause):
    assert snakeai("tournament", source).is_refusal(cause)


@pytest.mark.parametrize("hand_in", [folder, lambda files: written("class.zip", zipped(files))])
@pytest.mark.parametrize("wrapper", ["", "Homework 3/"])
def test_a_students_folder_or_zip_with_no_entry_in_it_gets_a_row(hand_in, wrapper):
    files = {
        "Red team/src/bot.py": BOT,
        "Red team/docs/report.pdf": "%PDF",
        "b.py": f"from tools import x\n{BOT}",
        "tools/notes.txt": "x",
        "marking.pdf": "%PDF",
        "Blue team/report.pdf": "%PDF",
        "蓝队_12_assignsubmission_file_/more/notes.txt": "It is on my other laptop.",
        "Green team.zip": zipped({"snake.png": "PNG"}),
    }
    found = found_in(hand_in({wrapper + name: text for name, text in files.items()}))
    nothing = "it holds no .json table or .py bot"
    assert found == {"Red team": "bot", "b": "bot"} | dict.fromkeys(
        ["Blue team", "蓝队", "Green team"], nothing
    )


def test_so_does_an_empty_one():
    (folder({"a.py": BOT}) / "Red team").mkdir()
    for source in (Path("class"), Path(shutil.make_archive("class", "zip", "class"))):
        assert found_in(source) == {
            "a": "bot",
            "Red team": "it holds no .json table or .py bot",
        }


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_files_are_known_for_what_they_are_in_any_unicode(encoding):
    files = {"a.py": f"{BOT}import tools", "tools.py": "x = 1", "b.txt": BOT, "c.json": table()}
    found = found_in(folder({name: text.encode(encoding) for name, text in files.items()}))
    wrong_kind = "only .json, .py and .zip files can be entered"
    assert found == {"a": "bot", "b.txt": wrong_kind, "c": "table"}
