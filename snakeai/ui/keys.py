"""How a screen says what its keys do, and how any keyboard or gamepad is read."""

import functools
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

import msgspec
import pygame

from snakeai.language import _
from snakeai.live.clock import Clock
from snakeai.moves import DOWN, LEFT, MOVES, RIGHT, STEPS, UP

Choice = TypeVar("Choice")

PAD_B = "pad b"  # it is Tab where a screen has that key, and elsewhere goes back
PYGAME_NAMES = {"Enter": "return", "Esc": "escape", "Del": "delete", "−": "-", "+": "="}
STAND_INS = {"return": "space", "space": "return"}  # on a screen that has only one of them


class Key(msgspec.Struct, frozen=True):
    label: str
    action: Callable[[], object] | None = None  # None for a key that is only listed
    also: tuple[str, ...] = ()  # pygame's names for other keys that do the same

    def answers_to(self, name: str) -> bool:
        own_names = self.label.lower(), PYGAME_NAMES.get(self.label)
        return ("tab" if name == PAD_B else name) in own_names or name in self.also


def key_cap(label: str) -> str:
    """Only the space bar has a name to translate: the other keys have theirs printed on them."""
    return _("Space") if label == "Space" else label


class Binding(msgspec.Struct, frozen=True):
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


def speed_keys(clock: Clock, in_bar: bool = True) -> Binding:
    keys = [Key("−", clock.slower), Key("+", clock.faster)]
    return Binding(keys, _("Slower, faster"), _("speed") if in_bar else None)


def clock_keys(clock: Clock) -> list[Binding]:
    """Pause, speed and single steps, which are the same on every screen that is watched."""
    in_bar = _("go on") if clock.is_halted else _("pause")
    steps = [Key("B", clock.step_back), Key("N", clock.step_on)]
    return [
        bind("Space", clock.toggle_pause, _("Pause or go on"), in_bar),
        speed_keys(clock),
        Binding(steps, _("One move back, or on"), _("step") if clock.is_halted else None),
    ]


@functools.cache
def wasd_letters() -> str:
    """What this keyboard has in the places of W, A, S and D: "ZQSD" in France."""
    # pygame's one way from a letter to its place is that this tuple is indexed by letter.
    places = pygame.key.ScancodeWrapper(range(_PLACE_COUNT))  # type: ignore[arg-type]
    letters: dict[int, str] = {places[code]: chr(code).upper() for code in _LATIN}
    return "".join(letters.get(_WASD["wsad".index(usual)], usual.upper()) for usual in "wasd")


# By place on the keyboard, not by letter, so that WASD is ZQSD in France.
_WASD = (pygame.KSCAN_W, pygame.KSCAN_S, pygame.KSCAN_A, pygame.KSCAN_D)
_ARROWS = (pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT)
_PLACE_COUNT = 512
_LATIN = range(ord("!"), ord("ž") + 1)  # keyboards for other scripts show the American letters too
_SIGNS = set("0123456789+-=")  # these move about, and may need Shift or AltGr
_CHORD = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE
_ALT_GR = pygame.KMOD_RALT | pygame.KMOD_MODE
_PAD_BUTTONS: dict[int, Push | str] = {0: "space", 1: PAD_B, 2: "v", 6: "escape"} | {
    11 + move: Push(move, "gamepad")  # PlayStation and Switch pads report their cross as buttons
    for move in MOVES
}
_STICK = {0: (LEFT, RIGHT), 1: (UP, DOWN)}
_PUSHED, _RELEASED = 0.6, 0.35


class Input:
    """Reads any keyboard, and gamepads. Both push the same four-way joystick."""

    def __init__(self) -> None:
        # pygame announces a pad only once, and an earlier window may have heard that.
        pads = map(pygame.joystick.Joystick, range(pygame.joystick.get_count()))
        self._pads = {pad.get_instance_id(): pad for pad in pads}
        self._stick: dict[tuple[int, int], int] = {}  # the move each pad's axis is held toward

    def read(self, event: pygame.Event) -> Push | str | None:
        """A push of the joystick, the name of a key, or nothing."""
        if event.type == pygame.KEYDOWN:
            typed, held = getattr(event, "unicode", ""), getattr(event, "mod", 0)
            return _read_key(event.key, event.scancode, typed, held)
        if event.type == pygame.TEXTEDITING and event.text:
            return _dismiss_input_method(event.text[0])
        if event.type == pygame.JOYBUTTONDOWN:
            return _PAD_BUTTONS.get(event.button)
        if event.type == pygame.JOYHATMOTION:
            step = event.value[0], -event.value[1]
            return Push(STEPS.index(step), "gamepad") if step in STEPS else None
        if event.type == pygame.JOYAXISMOTION and event.axis in _STICK:
            return self._read_stick(event.instance_id, event.axis, event.value)
        if event.type == pygame.JOYDEVICEADDED and event.device_index < pygame.joystick.get_count():
            pad = pygame.joystick.Joystick(event.device_index)  # only an open pad sends events
            self._pads[pad.get_instance_id()] = pad
        if event.type == pygame.KEYMAPCHANGED:
            wasd_letters.cache_clear()
        if event.type == pygame.JOYDEVICEREMOVED:
            self._pads.pop(event.instance_id, None)
        return None

    def _read_stick(self, pad: int, axis: int, tilt: float) -> Push | None:
        move = _STICK[axis][tilt > 0]
        if abs(tilt) < _RELEASED:
            self._stick.pop((pad, axis), None)
        elif abs(tilt) > _PUSHED and self._stick.get((pad, axis)) != move:
            self._stick[pad, axis] = move
            return Push(move, "gamepad")
        return None


def _read_key(key: int, place: int, typed: str, held: int) -> Push | str | None:
    name = pygame.key.name(key)
    if held & _CHORD:  # a shortcut meant for something else, unless AltGr made a new character
        return typed if held & _ALT_GR and typed in _SIGNS and typed != name else None
    if key in _ARROWS:
        return Push(_ARROWS.index(key), "arrows")
    if place in _WASD:
        return Push(_WASD.index(place), "WASD")
    if typed in _SIGNS:
        return typed
    if pygame.KSCAN_1 <= place <= pygame.KSCAN_9:  # spare the French and the Czechs their Shift
        return str(place - pygame.KSCAN_1 + 1)
    if pygame.KSCAN_A <= place <= pygame.KSCAN_Z and not (name and name.isascii()):  # Cyrillic
        return chr(ord("a") + place - pygame.KSCAN_A)
    return name.strip("[]") or name  # the number pad's keys are "[1]" and the like


def _dismiss_input_method(swallowed: str) -> Push | str:
    """A Chinese or Japanese input method has taken a letter. Act on it, and let it take no more."""
    pygame.key.stop_text_input()
    letter = unicodedata.normalize("NFKC", swallowed).lower()
    return Push("wsad".index(letter), "WASD") if letter in set("wsad") else letter
