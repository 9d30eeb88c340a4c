"""Finds the strings that have no translation, and the characters that have no glyph."""

import ast
import functools
import io
import string

from babel.messages import pofile
from fontTools.ttLib import TTFont

from snakeai.ui.lettering import runs
from tests.support import PROJECT

CATALOGUE = PROJECT / "assets/locale/zh"
AFTER_CONTEXT = "\x04"  # as gettext joins them


def marked_strings(folder=PROJECT / "snakeai"):
    """All that the source marks, even inside an f-string. A plural counts under its singular."""
    trees = (ast.parse(path.read_bytes()) for path in folder.rglob("*.py"))
    found = set()
    for node in (node for tree in trees for node in ast.walk(tree)):
        match node:
            case ast.Call(ast.Name("_" | "N_" | "ngettext"), [ast.Constant(text), *_]):
                found.add(text)
            case ast.Call(ast.Name("pgettext"), [ast.Constant(context), ast.Constant(text)]):
                found.add(context + AFTER_CONTEXT + text)
    return found


def translations(catalogue=CATALOGUE):
    """What gettext will really use: neither empty nor fuzzy."""
    source = io.BytesIO(b"\n".join(path.read_bytes() for path in sorted(catalogue.glob("*.po"))))
    messages = [message for message in pofile.read_po(source) if message.id and not message.fuzzy]
    known = {}
    for m in messages:
        english, chinese = (m.id[0], m.string[0]) if m.pluralizable else (m.id, m.string)
        if chinese:
            known[m.context + AFTER_CONTEXT + english if m.context else english] = chinese
    return known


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
    return {
        c for run, font in pieces for c in run if c.isprintable() and ord(c) not in glyphs(font)
    }


@functools.cache
def glyphs(font):
    with TTFont(PROJECT / "assets/fonts" / font) as file:
        return set(file.getBestCmap())
