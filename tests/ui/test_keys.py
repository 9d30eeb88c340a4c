"""The key presses here are as SDL reports them under X11 with each layout."""

import pygame
import pytest
from pygame import KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_MODE, KMOD_NUM, KMOD_RALT
from pygame import KMOD_LSHIFT as SHIFT

from snakeai.moves import DOWN, UP
from snakeai.ui.keys import Input, Push, action_for, bind, wasd_letters

pytestmark = pytest.mark.usefixtures("app")


def read(key, place, typed, held=0):
    """`key` is SDL's name for the key, and `place` the American one."""
    scancode = getattr(pygame, f"KSCAN_{place}")
    details = {"key": ord(key), "scancode": scancode, "unicode": typed, "mod": held}
    return Input().read(pygame.Event(pygame.KEYDOWN, details))


MINUS, SLASH = ("-", "MINUS", "-"), ("-", "SLASH", "-")
PLUS_AND_MINUS = {
    "US": (("=", "EQUALS", "+", SHIFT), MINUS),
    "French": (("=", "EQUALS", "+", SHIFT), ("6", "6", "-")),
    "German": (("+", "RIGHTBRACKET", "+"), SLASH),
    "Swiss": (("1", "1", "+", SHIFT), SLASH),
    "Czech": (("1", "1", "+"), SLASH),
    "Hungarian": (("3", "3", "+", SHIFT), SLASH),
    "Turkish": (("4", "4", "+", SHIFT), ("-", "EQUALS", "-")),
    "Japanese": ((";", "SEMICOLON", "+", SHIFT), MINUS),
    "Russian": (("=", "EQUALS", "+", SHIFT), MINUS),
}


@pytest.mark.parametrize("layout", PLUS_AND_MINUS)
def test_plus_and_minus_are_where_the_keyboard_shows_them(layout):
    assert [read(*press) for press in PLUS_AND_MINUS[layout]] == ["+", "-"]


@pytest.mark.parametrize(
    ("row", "held", "meanings"),
    [
        ("12345", 0, "12345"),
        ("12345", SHIFT, "12345"),  # French and Czech
        ("&é\"'(", 0, "12345"),  # French
        ("+ěščř", 0, "+2345"),  # Czech
    ],
)
def test_the_row_of_digits(row, held, meanings):
    assert "".join(read(str(n), n, typed, held) for n, typed in enumerate(row, 1)) == meanings


def test_the_number_pad(app):
    for key, meaning in ((pygame.K_KP_2, "2"), (pygame.K_KP_PLUS, "+")):
        assert Input().read(pygame.Event(pygame.KEYDOWN, key=key, scancode=0)) == meaning


@pytest.mark.parametrize("held", [KMOD_LCTRL, KMOD_LALT, KMOD_RALT, KMOD_LGUI])
@pytest.mark.parametrize("press", [("s", "S", "s"), ("t", "T", "t"), ("2", "2", "2"), MINUS])
def test_a_chord_is_not_its_plain_key(press, held):
    assert read(*press, held) is None


@pytest.mark.parametrize("alt_gr", [KMOD_RALT, KMOD_MODE, KMOD_RALT | KMOD_LCTRL])
def test_alt_gr_still_types(alt_gr):
    assert (read("]", "RIGHTBRACKET", "+", alt_gr), read("s", "S", "ß", alt_gr)) == ("+", None)


def test_shift_and_the_locks_change_no_letter():
    held = SHIFT | KMOD_NUM | pygame.KMOD_CAPS
    assert (read("s", "S", "S", held), read("t", "T", "T", held)) == (Push(DOWN, "WASD"), "t")


def test_a_letter_that_an_input_method_takes_still_counts():
    taken = [pygame.Event(pygame.TEXTEDITING, text=text) for text in ("w", "\uff54", "")]
    assert list(map(Input().read, taken)) == [Push(UP, "WASD"), "t", None]


@pytest.mark.parametrize(("typed", "shown"), [("wasd", "WASD"), ("zqsd", "ZQSD"), ("цфыв", "WASD")])
def test_wasd_is_named_by_the_letters_on_the_keys(monkeypatch, typed, shown):
    assert wasd_letters() == "WASD"
    places = [getattr(pygame, f"KSCAN_{letter}") for letter in "WASD"]
    layout = dict.fromkeys(range(0x500), 0) | dict(zip(map(ord, typed), places, strict=True))
    monkeypatch.setattr(pygame.key, "ScancodeWrapper", lambda _: layout)
    Input().read(pygame.Event(pygame.KEYMAPCHANGED))
    named = wasd_letters()
    wasd_letters.cache_clear()
    assert named == shown


def test_space_and_enter_stand_in_for_each_other_unless_a_screen_has_both():
    space, enter = bind("Space", min, ""), bind("Enter", max, "")
    for bindings, actions in [
        ([space], [min, min]),
        ([enter], [max, max]),
        ([space, enter], [min, max]),
    ]:
        assert [action_for(name, bindings) for name in ("space", "return")] == actions
