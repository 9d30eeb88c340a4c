"""Finds the strings that have no translation, and the characters that have no glyph."""

import functools
import string

from babel.messages import extract, pofile
from fontTools.ttLib import TTFont

from snakeai.ui.lettering import runs
from tests.support import PROJECT

CATALOGUE = PROJECT / "assets/locale/zh.po"


def marked_strings(folder=PROJECT / "snakeai"):
    """All that the source passes to _, N_ or ngettext. A plural counts under its singular."""
    found = (message for _, _, message, *_ in extract.extract_from_dir(folder))
    return {message if isinstance(message, str) else message[0] for message in found}


def translations(catalogue=CATALOGUE):
    """What gettext will really use: neither empty nor fuzzy."""
    with catalogue.open("rb") as file:
        messages = [message for message in pofile.read_po(file) if message.id and not message.fuzzy]
    pairs = ((m.id[0], m.string[0]) if m.pluralizable else (m.id, m.string) for m in messages)
    return {english: chinese for english, chinese in pairs if chinese}


def untranslated(folder=PROJECT / "snakeai", catalogue=CATALOGUE):
    """Marked strings whose translation is missing, or has other placeholders."""
    known = translations(catalogue)
    return sorted(
        text
        for text in marked_strings(folder)
        if text not in known or placeholders(text) != placeholders(known[text])
    )


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def without_glyph(texts):
    """The characters that the window would draw as boxes, in regular or in bold."""
    pieces = (piece for text in texts for bold in (False, True) for piece in runs(text, bold))
    return {c for run, font in pieces for c in run if c != "\n" and ord(c) not in glyphs(font)}


@functools.cache
def glyphs(font):
    with TTFont(PROJECT / "assets/fonts" / font) as file:
        return set(file.getBestCmap())
