import json
import re
import shlex
from pathlib import Path

import pytest

from snakeai import language, readable
from snakeai.language import N_, _, current_language, ngettext, set_language
from tests.support import PROJECT
from tests.translations import CATALOGUE, marked_strings, translations, untranslated, without_glyph

ENTRIES = """
msgid "Quit"
msgstr "退出"

msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "{count}步"

msgid "{team} wins!"
msgstr "{name}赢了"

#, fuzzy
msgid "Keys"
msgstr "钥匙"
"""


@pytest.fixture
def catalogue(monkeypatch):
    """A small catalogue with the real one's header, and a language that is decided afresh."""
    path = Path("locale/zh")
    path.mkdir(parents=True)
    header = (CATALOGUE / "common.po").read_text("utf-8").split("\n\n")[0]
    (path / "common.po").write_text(header + "\n", "utf-8")
    (path / "more.po").write_text(ENTRIES, "utf-8")
    monkeypatch.setattr(language, "shipped", lambda name: Path())
    monkeypatch.setattr(language, "_chosen", None)
    for cached in ("_catalogue", "system_language"):
        monkeypatch.setattr(language, cached, getattr(language, cached).__wrapped__)
    return path


def test_the_language_can_change_while_running(catalogue):
    later = N_("Quit")
    set_language("zh")
    assert (_(later), _("Keys"), _("")) == ("退出", "Keys", "")
    assert ngettext("{count} move", "{count} moves", 2) == "{count}步"
    set_language("en")
    assert (_(later), ngettext("{count} move", "{count} moves", 2)) == ("Quit", "{count} moves")


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "zh_TW.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "zh_HK:en"}, "zh"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
    ],
)
def test_the_default_follows_the_system(catalogue, monkeypatch, settings, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    assert current_language() == expected


def test_a_missing_fuzzy_or_mismatched_translation_is_found(catalogue):
    calls = '_("Quit"), _("Keys"), f"{N_(\'New\')}!", _("{team} wins!")'
    Path("code.py").write_text(calls + ', ngettext("{count} move", "{count} moves", 2)')
    assert untranslated(Path(), catalogue) == ["Keys", "New", "{team} wins!"]


def test_every_string_is_translated_with_the_same_placeholders():
    assert untranslated() == []


def test_the_catalogue_holds_no_string_that_the_source_has_dropped():
    assert translations().keys() - marked_strings() == set()


def test_every_string_has_its_glyphs():
    assert without_glyph([*marked_strings(), *translations().values()]) == set()


def test_the_fonts_cover_common_simplified_and_traditional_characters():
    assert without_glyph(["大胆往前走。小心有危险", "臺灣龍隊 α → −1", "龘"]) == {"龘"}


@pytest.mark.parametrize(
    ("count", "english", "chinese"),
    [
        (9_990, "9,990", "9,990"),
        (15_000, "15k", "1.5万"),
        (1_200_000, "1.2M", "120万"),
        (23_456_789, "23.5M", "2346万"),
        (2_500_000_000, "2.5G", "25亿"),
    ],
)
def test_large_counts_have_each_languages_units(count, english, chinese):
    assert readable.count(count) == english
    set_language("zh")
    assert readable.count(count) == chinese


@pytest.fixture
def command(snakeai, monkeypatch):
    """Runs a command on a system that is set to some language, with keys to read."""
    monkeypatch.setattr(language, "system_language", language.system_language.__wrapped__)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)

    def run(line, system="zh_CN.UTF-8", keys=""):
        monkeypatch.setenv("LANG", system)
        monkeypatch.setattr("snakeai.cli.maze_text.read_keys", lambda: keys)
        outcome = snakeai(*shlex.split(line))
        assert outcome.status == 0, outcome.err
        return outcome.out

    return run


@pytest.mark.parametrize(
    ("line", "keys"),
    [("", "wdsavcrpngn gbbz\th"), ("--contest 1 --relay", " wdv xt d y d xt")],
)
def test_the_text_maze_has_no_english_left(command, line, keys):
    said = command(f"maze --text --seed 1 {line}", keys=keys)
    assert "小心有危险" in said or "通达房间" in said
    assert set(re.findall("[a-z]{2,}|Space", re.sub(r"Tab|\S*\.json", "", said))) == set()


@pytest.mark.parametrize(
    "line",
    [
        "show {trained}/danger.json",
        "show {trained}/danger.json --csv",
        "train --steps 500 --seed 1 --save out --json",
        "maze --help",
        "maze --train 30 --seed 7",
    ],
)
def test_a_chinese_system_changes_no_result_and_no_option(command, line):
    def results(system):
        said = command(line.format(trained=shlex.quote(str(PROJECT / "trained"))), system)
        written = [path.read_bytes() for path in Path().glob("out*")]
        for path in Path().glob("out*"):
            path.unlink()
        return re.sub(r'(seconds?": )[\d.]+', r"\1", said), written

    assert results("zh_CN.UTF-8") == results("en_GB.UTF-8")


def test_the_maze_trains_in_chinese_when_asked_to(command):
    assert "宝藏" in command("maze --train 30 --seed 7 --lang zh")


@pytest.mark.parametrize(("option", "system"), [("--lang zh", "C"), ("", "zh_CN.UTF-8")])
def test_the_mazes_json_and_file_are_the_same_in_chinese(command, option, system):
    line = "maze --text --json --seed 1 --save"
    english = command(f"{line} en.json", "C", "wdsann")
    chinese = command(f"{line} zh.json {option}", system, "wdsann")
    assert "房间" in chinese and "Room" in english
    assert json.loads(chinese.splitlines()[-1]) == json.loads(english.splitlines()[-1])
    assert Path("zh.json").read_bytes() == Path("en.json").read_bytes()
