"""The language of the window and the text maze. Files, JSON and options never change with it.

Mark whole sentences, with named placeholders: `_("{team} wins!").format(team=team)`.
"""

import functools
import gettext
import io
import os
import sys

from snakeai.folders import shipped

LANGUAGES = {"en": "English", "zh": "中文"}  # each under its own name
WINDOWS_CHINESE = 0x04  # the low byte of every Chinese language's number

_chosen: str | None = None


def set_language(language: str | None) -> None:
    """One of `LANGUAGES`, or None to follow the system. It holds from the next text on."""
    global _chosen
    _chosen = language


def current_language() -> str:
    return _chosen or system_language()


@functools.cache
def system_language() -> str:
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, settings), "")
    if sys.platform == "win32" and not setting:
        import ctypes

        number = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return "zh" if number & 0xFF == WINDOWS_CHINESE else "en"
    return "zh" if setting.startswith("zh") else "en"


def _(text: str) -> str:
    return text and _catalogue(current_language()).gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue(current_language()).ngettext(one, many, count)


def pgettext(context: str, text: str) -> str:
    """For a word that has two meanings, such as "move"."""
    return _catalogue(current_language()).pgettext(context, text)


def N_(text: str) -> str:  # noqa: N802 (gettext's usual name)
    """Marks a constant for the catalogue. Pass it through `_` at the moment that it is shown."""
    return text


@functools.cache
def _catalogue(language: str) -> gettext.NullTranslations:
    """Compiled in memory, so that there is no .mo file to fall behind its .po."""
    if language == "en":
        return gettext.NullTranslations()
    from babel.messages import mofile, pofile

    parts = sorted((shipped("assets") / "locale" / language).glob("*.po"))
    source, compiled = b"\n".join(part.read_bytes() for part in parts), io.BytesIO()
    mofile.write_mo(compiled, pofile.read_po(io.BytesIO(source)))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
