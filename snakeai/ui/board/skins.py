"""A snake's colours."""

from typing import NamedTuple

from snakeai.storage.table_file import Identity
from snakeai.ui import theme
from snakeai.ui.theme import Colour

DARKEST_NECK = 125  # in brightness, of 255; a darker snake would be lost on the floor


class Skin(NamedTuple):
    tail: Colour
    neck: Colour
    head: Colour  # light enough to write its name in


OWN = Skin(theme.SNAKE_TAIL, theme.SNAKE_NECK, theme.SNAKE_HEAD)
RIVAL = Skin(theme.RIVAL_TAIL, theme.RIVAL_NECK, theme.RIVAL_HEAD)
DEAD = Skin(theme.DEAD_TAIL, theme.DEAD_NECK, theme.TEXT)


def skin_in(colour: Colour) -> Skin:
    red, green, blue = colour
    brightness = 0.3 * red + 0.59 * green + 0.11 * blue
    if brightness < DARKEST_NECK:
        colour = theme.mix(colour, theme.BRIGHT, (DARKEST_NECK - brightness) / (255 - brightness))
    return Skin(
        theme.mix(colour, theme.FLOOR[0], 0.35), colour, theme.mix(colour, theme.BRIGHT, 0.3)
    )


def skin_of(identity: Identity | None, otherwise: Skin = OWN) -> Skin:
    """In the colour that its maker chose, if any."""
    if not (identity and identity.colour):
        return otherwise
    red, green, blue = bytes.fromhex(identity.colour.removeprefix("#"))
    return skin_in((red, green, blue))
