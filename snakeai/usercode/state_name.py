"""The name of a user's own state, for people to read. Only its key tells it from the others."""

import math
import re

from snakeai.usercode.state_key import digest

LONGEST_NAME = 160
CUT_NAME = re.compile(r"\.\.\. #([0-9a-f]{4})-[0-9a-f]+$")
NUMPY_SCALAR = re.compile(r"\bnp\.(?:(True|False)_|\w+\(([^()]*)\))")
TOKEN = re.compile(r"""(?<=[(\[{ ])(?:'[^']*'|"[^"]*")|, |.""", re.DOTALL)
INNER_BRACKETS = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]")
OPENING, CLOSING = tuple("([{"), tuple(")]}")


def printed(value: object) -> str:
    """The value as Python prints it, which is all that a table of format 1 knows of a state."""
    try:
        if isinstance(value, dict):
            return " ".join([f"{feature}={reading}" for feature, reading in value.items()])
        return str(value)
    except ValueError:  # Python refuses to print a number with thousands of digits
        return type(value).__name__


def tidied(text: str) -> str:
    """Printed text on one line, without what varies between processes and versions of numpy."""
    text = NUMPY_SCALAR.sub(lambda scalar: scalar[1] or scalar[2], text)
    text = " ".join(map(str.strip, text.split("\n"))) if "\n" in text else text
    text = _with_sets_sorted(text) if "{" in text else text
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def marked(name: str, mark: str) -> str:
    """The name with a mark to tell it apart. A long one is cut, and notes the outline it had."""
    if len(name) <= LONGEST_NAME:
        return f"{name} #{mark}".lstrip()
    return f"{name[: LONGEST_NAME - 20]}... #{outline(name)}-{mark}"


def outline(name: str) -> str:
    """A digest of what a function's states have in common: their features, or how many items."""
    if cut := CUT_NAME.search(name):
        return cut[1]
    form = " ".join(sorted(before.rpartition(" ")[2] for before in name.split("=")[:-1]))
    if name.startswith(OPENING):
        inside, removed = name[1:], 1
        while removed:
            inside, removed = INNER_BRACKETS.subn("", inside)
        form += f"{name[0]}{inside.count(', ')}"
    return digest(ascii(form).encode())[:4]


def _with_sets_sorted(text: str) -> str:
    """Sort the items between each pair of braces."""
    groups = [("", [""])]  # each bracket that is open, and the items in it so far
    for token in TOKEN.findall(text):
        if token in OPENING:
            groups.append((token, [""]))
        elif token in CLOSING and len(groups) > 1:
            bracket, items = groups.pop()
            items = sorted(items, key=_numbers_first) if bracket == "{" else items
            groups[-1][1][-1] += bracket + ", ".join(items) + token
        elif token == ", ":
            groups[-1][1].append("")
        else:
            groups[-1][1][-1] += token
    return "".join(bracket + ", ".join(items) for bracket, items in groups)


def _numbers_first(item: str) -> tuple[float, str]:
    return float(item) if re.fullmatch(r"-?\d+(\.\d+)?", item) else math.inf, item
