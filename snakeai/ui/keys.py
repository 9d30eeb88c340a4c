"""How a screen says what its keys do. input.py reads them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from snakeai.language import _
from snakeai.live.clock import Clock

Choice = TypeVar("Choice")

PAD_B = "pad b"  # it is Tab where a screen has that key, and elsewhere goes back
PYGAME_NAMES = {"Enter": "return", "Esc": "escape", "Del": "delete", "−": "-", "+": "="}
STAND_INS = {"return": "space", "space": "return"}  # on a screen that has only one of them


class Key(NamedTuple):
    label: str
    action: Callable[[], object] | None = None  # None for a key that is only listed
    also: tuple[str, ...] = ()  # pygame's names for other keys that do the same

    def answers_to(self, name: str) -> bool:
        own_names = self.label.lower(), PYGAME_NAMES.get(self.label)
        return ("tab" if name == PAD_B else name) in own_names or name in self.also


def key_cap(label: str) -> str:
    """Only the space bar has a name to translate: the other keys have theirs printed on them."""
    return _("Space") if label == "Space" else label


class Binding(NamedTuple):
    """One row of the table that binds the keys, labels the bottom bar and fills the help."""

    keys: list[Key]
    meaning: str
    in_bar: str | None = None  # its short caption, if it earns a place in the bar


def bind(
    label: str, action: Callable[[], object], meaning: str, in_bar: str | None = None
) -> Binding:
    """The usual row, which has just one key."""
    return Binding([Key(label, action)], meaning, in_bar)


class Shortcut(NamedTuple):
    """A button that names the key which does the same."""

    label: str
    key: str
    action: Callable[[], object]

    @property
    def caption(self) -> str:
        return f"{self.label}  ({key_cap(self.key)})"


class Push(NamedTuple):
    move: int
    source: str  # "WASD", "arrows" or "gamepad"


def action_for(name: str, bindings: list[Binding]) -> Callable[[], object] | None:
    keys = [key for binding in bindings for key in binding.keys]
    names = name, STAND_INS.get(name, name)
    return next((key.action for each in names for key in keys if key.answers_to(each)), None)


def next_after(present: Choice, choices: Iterable[Choice]) -> Choice:
    """For a key that goes round some choices. If the present one is not among them, the first."""
    order = list(choices)
    return order[(order.index(present) + 1) % len(order)] if present in order else order[0]


def speed_keys(slower: Callable[[], object], faster: Callable[[], object]) -> Binding:
    return Binding([Key("−", slower), Key("+", faster)], _("Slower, faster"), _("speed"))


def clock_keys(clock: Clock) -> list[Binding]:
    """Pause, speed and single steps, which are the same on every screen that is watched."""
    in_bar = _("go on") if clock.is_halted else _("pause")
    steps = [Key("B", clock.step_back), Key("N", clock.step_on)]
    return [
        bind("Space", clock.toggle_pause, _("Pause or go on"), in_bar),
        speed_keys(clock.slower, clock.faster),
        Binding(steps, _("One move back, or on"), _("step") if clock.is_halted else None),
    ]
