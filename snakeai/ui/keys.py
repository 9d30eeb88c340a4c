"""Keyboard and gamepad input. Both push the same four-way joystick."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from snakeai.moves import DOWN, LEFT, MOVES, RIGHT, STEPS, UP

FRENCH_MINUS = "6"  # they share a key there, and SDL calls it by its digit


class Key(NamedTuple):
    label: str
    action: Callable[[], object] | None = None  # None for a key that is only listed
    also: tuple[str, ...] = ()  # pygame's names for it, besides the label in lower case

    def answers_to(self, name: str) -> bool:
        return name == self.label.lower() or name in self.also


class Binding(NamedTuple):
    """One row of the table that binds the keys, labels the bottom bar and fills the help."""

    keys: list[Key]
    meaning: str
    in_bar: str | None = None  # its short caption, if it earns a place in the bar


class Push(NamedTuple):
    move: int
    source: str  # "WASD", "arrows" or "gamepad"


def speed_keys(slower: Callable[[], object], faster: Callable[[], object]) -> Binding:
    keys = [Key("−", slower, ("-", "[-]", FRENCH_MINUS)), Key("+", faster, ("=", "[+]"))]
    return Binding(keys, "Slower, faster", "speed")


# By place on the keyboard, not by letter, so that WASD is ZQSD in France.
_WASD = (pygame.KSCAN_W, pygame.KSCAN_S, pygame.KSCAN_A, pygame.KSCAN_D)
_ARROWS = (pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT)
_PAD_BUTTONS: dict[int, Push | str] = {0: "space", 1: "tab"} | {
    11 + move: Push(move, "gamepad")  # PlayStation and Switch pads report their cross as buttons
    for move in MOVES
}
_STICK = {0: (LEFT, RIGHT), 1: (UP, DOWN)}
_PUSHED, _RELEASED = 0.6, 0.35


class Input:
    def __init__(self) -> None:
        self._pads: dict[int, pygame.joystick.JoystickType] = {}
        self._stick: dict[tuple[int, int], int] = {}  # the move each pad's axis is held toward

    def read(self, event: pygame.Event) -> Push | str | None:
        """A push of the joystick, the name of a key, or nothing."""
        if event.type == pygame.KEYDOWN:
            return _read_key(event.key, event.scancode)
        if event.type == pygame.JOYBUTTONDOWN:
            return _PAD_BUTTONS.get(event.button)
        if (
            event.type == pygame.JOYHATMOTION
            and (step := (event.value[0], -event.value[1])) in STEPS
        ):
            return Push(STEPS.index(step), "gamepad")
        if event.type == pygame.JOYAXISMOTION and event.axis in _STICK:
            return self._read_stick(event.instance_id, event.axis, event.value)
        if event.type == pygame.JOYDEVICEADDED and event.device_index < pygame.joystick.get_count():
            pad = pygame.joystick.Joystick(event.device_index)  # only an open pad sends events
            self._pads[pad.get_instance_id()] = pad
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


def _read_key(key: int, place: int) -> Push | str:
    if key in _ARROWS:
        return Push(_ARROWS.index(key), "arrows")
    if place in _WASD:
        return Push(_WASD.index(place), "WASD")
    name = pygame.key.name(key)
    if pygame.KSCAN_1 <= place <= pygame.KSCAN_9:  # French digits need Shift
        return str(place - pygame.KSCAN_1 + 1)
    if pygame.KSCAN_A <= place <= pygame.KSCAN_Z and not (name and name.isascii()):  # Cyrillic
        return chr(ord("a") + place - pygame.KSCAN_A)
    return name
