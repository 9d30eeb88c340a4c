"""Commands that are safe to paste into a shell, whatever their file names hold."""

import re
import shlex
import sys

PLAIN_ON_WINDOWS = re.compile(r"--[a-z-]+|[\w./\\][\w./\\:-]*")
ACTIVE_IN_DOUBLE_QUOTES = re.compile('[%$`"“”„]')  # cmd acts on the first, PowerShell on the rest
SINGLE_QUOTE = re.compile("['\u2018-\u201b]")  # PowerShell takes curly quotes for straight ones


def pasteable(words: list[str]) -> list[str]:
    """One line, or one for each Windows shell if no spelling is safe in both."""
    if sys.platform != "win32":
        return [shlex.join(words)]
    return for_windows(words)


def for_windows(words: list[str]) -> list[str]:
    in_cmd = " ".join(map(_for_cmd, words))
    if not any(map(ACTIVE_IN_DOUBLE_QUOTES.search, words)):
        return [in_cmd]
    in_powershell = " ".join(map(_for_powershell, words))
    return ["In cmd:", f"  {in_cmd}", "In PowerShell:", f"  {in_powershell}"]


def _for_cmd(word: str) -> str:
    if PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    # cmd expands %OS% even in quotes, but not %"OS"%. A backslash before a quote must be doubled.
    parts = (re.sub(r"(\\+)$", r"\1\1", part) for part in word.split("%"))
    return "%".join(f'"{part}"' for part in parts)


def _for_powershell(word: str) -> str:
    if PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    return "'" + SINGLE_QUOTE.sub(r"\g<0>\g<0>", word) + "'"
