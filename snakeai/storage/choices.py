"""What was last chosen in the window. Nothing here is worth stopping for, so a value that
cannot be read gives its default, and a file that cannot be written is let be."""

import contextlib
from typing import Annotated, Any, Literal

import msgspec

from snakeai.errors import SnakeError
from snakeai.folders import data_folder
from snakeai.limits import DEFAULT_SIDE, MAX_SIDE, MIN_SIDE
from snakeai.storage.loose_json import read_fields, sound_value, write_fields

FILE_NAME = "choices.json"
Side = Annotated[int, msgspec.Meta(ge=MIN_SIDE, le=MAX_SIDE)]


class Choices(msgspec.Struct, frozen=True):
    size: tuple[Side, Side] = (DEFAULT_SIDE, DEFAULT_SIDE)
    level: str | None = None  # a shipped level's name or a file; it brings its own size
    wrap: bool = False
    speed: Literal["slow", "normal", "fast"] = "normal"
    language: Literal["en", "zh"] | None = None  # None follows the system
    tips: bool = True
    details: bool = False  # whether the update, the table and the settings are on show
    drawn: dict[str, list[str]] = {}  # the caves and the levels that were drawn in other folders


def read_choices() -> Choices:
    stored, fields = read_fields(data_folder() / FILE_NAME) or {}, msgspec.structs.fields(Choices)
    values = {field.name: sound_value(stored.get(field.name), field.type) for field in fields}
    return Choices(**{name: value for name, value in values.items() if value is not None})


def remember(**changes: Any) -> None:
    """The other choices stay as the file has them, since another screen or window may set them."""
    with contextlib.suppress(SnakeError):
        write_fields(data_folder() / FILE_NAME, msgspec.to_builtins(changes))
