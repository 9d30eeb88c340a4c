"""Gives each state of a user's own senses a row of the table, when it is first met.

Equal values are one state, in any process. Different values are different states, even where they
print alike. A value that cannot be compared with a later one is an error.
"""

import math
from collections import Counter
from collections.abc import Container, Hashable, Iterable, Mapping
from typing import Any

from snakeai.errors import SnakeError
from snakeai.limits import MAX_STATES
from snakeai.usercode.state_key import can_change, key_of
from snakeai.usercode.state_name import LONGEST_NAME, marked, outline, printed, tidied

RESERVED_NAMES = ("", "game over")
CACHED_ITEMS = 8_000_000  # about 100 MB, so that states as big as the board do not fill the memory
FEWEST_ROWS_TO_JUDGE, FEWEST_GAMES_TO_JUDGE = 10, 50
MARGIN = 0.4  # for bad luck, in the share of starts that a table has not met


class OwnStates:
    def __init__(self, names: Iterable[str] = (), keys: Mapping[str, str] | None = None) -> None:
        """A loaded row with no key goes to the first value that prints as its name."""
        self.names = list(names)
        self.rows = {name: row for row, name in enumerate(self.names)}
        self.keys = {name: key for name, key in (keys or {}).items() if name in self.rows}
        self.seen: dict[Hashable, int] = {}  # a short cut: it may lack a value, but is never wrong
        self._cached_items = 0
        self._must_freeze = False  # its values have held sets or lists, and will again
        self._row_by_key = {key: self.rows[name] for name, key in self.keys.items()}
        self._keyless: dict[str, list[str]] = {}  # names, by their tidied form
        for name in self.names:
            if name not in self.keys:
                self._keyless.setdefault(tidied(name), []).append(name)

    def row_of(self, value: object) -> int:
        """The value's row, which is added if the value is new."""
        row = self.find(value)
        return self._add(value) if row is None else row

    def find(self, value: Any) -> int | None:
        """The value's row, if it has one."""
        handle = (dict, *value, *value.values()) if type(value) is dict else value
        try:
            if not self._must_freeze:
                try:
                    return self.seen[handle]
                except TypeError:
                    self._must_freeze = True
            return self.seen[handle := _frozen(value)]
        except (KeyError, TypeError, RecursionError):  # new, or not hashable even so
            row = self._look_up(value)
        if row is not None and self._cached_items < CACHED_ITEMS and not can_change(handle):
            self.seen[handle] = row
            self._cached_items += _items_in(handle)
        return row

    def fits(self, sample_values: Iterable[object]) -> bool:
        """Whether the function that gave these values could have made this table.

        The samples are from a few hundred positions of random play, starts included, on the board
        that the table trained on, or on several if that is not known.
        """
        samples = [(key_of(value), tidied(printed(value))) for value in sample_values]
        if not self.names or any(self._has(*sample) for sample in samples):
            return True
        outlines = {outline(tidied(name)) for name in self.names}
        if _misses([outline(name) for _, name in samples], outlines):
            return False
        return len(self.names) < FEWEST_ROWS_TO_JUDGE or not _misses([k for k, _ in samples], ())

    def knows_starts(self, starts: list[object], games: int) -> bool:
        """Whether it has met these first states about as often as it must have in so many games.
        With k states, on average at most k / (e * games) of new games start in one not yet met."""
        unknown = sum(not self._has(key_of(value), tidied(printed(value))) for value in starts)
        expected = len(self.names) / (math.e * games) if games >= FEWEST_GAMES_TO_JUDGE else 1
        return unknown < len(starts) * (expected + MARGIN)

    def _has(self, key: str, name: str) -> bool:
        return key in self._row_by_key or name in self._keyless

    def _look_up(self, value: object) -> int | None:
        key = key_of(value)
        if key not in self._row_by_key and self._keyless:
            text = printed(value)
            if names := self._keyless.pop(tidy := tidied(text), None):
                name = text if text in names else names[0]
                self.keys[name], self._row_by_key[key] = key, self.rows[name]
                if others := [other for other in names if other != name]:
                    self._keyless[tidy] = others
        return self._row_by_key.get(key)

    def _add(self, value: object) -> int:
        if len(self.names) >= MAX_STATES:
            raise SnakeError(
                f"these senses give more than {MAX_STATES:,} states. Make them tell less apart"
            )
        key, text = key_of(value), tidied(printed(value))
        is_plain = len(text) <= LONGEST_NAME and text not in RESERVED_NAMES
        name, mark = text if is_plain else marked(text, key[:4]), key[:4]
        while name in self.rows:
            name, mark = marked(text, mark), mark + key[len(mark) % len(key)]
        self.rows[name] = self._row_by_key[key] = len(self.names)
        self.names.append(name)
        self.keys[name] = key
        return self.rows[name]


def _frozen(value: Any) -> Any:
    """The value with its sets, lists and dictionaries made hashable, and still told apart."""
    kind = type(value)
    if kind is set:
        return frozenset(value)
    if kind is tuple:
        return tuple(map(_frozen, value))
    if kind is dict:
        return (dict, *value, *map(_frozen, value.values()))
    return (list, *map(_frozen, value)) if kind is list else value


def _misses(samples: list[str], known: Container[str]) -> bool:
    """Whether no sample is known, though more samples would bring little that is new.

    The share of samples that came only once is the chance that the next is new (Good and Turing).
    """
    counts = Counter(samples)
    only_once = sum(count == 1 for count in counts.values())
    return only_once < len(samples) / 10 and not any(sample in known for sample in counts)


def _items_in(value: object) -> int:
    if isinstance(value, tuple | frozenset):
        return 1 + sum(map(_items_in, value))
    return 1 + (len(value) // 8 if isinstance(value, str | bytes) else 0)
