from pathlib import Path

import pytest

from snakeai import language
from snakeai.language import N_, _, current_language, ngettext, set_language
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
    path = Path("locale/zh.po")
    path.parent.mkdir()
    path.write_text(CATALOGUE.read_text("utf-8").split("\n\n")[0] + "\n" + ENTRIES, "utf-8")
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
