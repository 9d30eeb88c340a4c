"""The choices that steer learning, as a user makes them and a table file keeps them."""

from numbers import Real
from typing import Annotated, Any, Literal

import msgspec

from snakeai.errors import SnakeError
from snakeai.limits import MAX_PLANNING, MAX_REWARD, MAX_TEMPERATURE

Fraction = Annotated[float, msgspec.Meta(ge=0, le=1)]
Temperature = Annotated[float, msgspec.Meta(ge=0, le=MAX_TEMPERATURE)]
RANGES = dict.fromkeys(("alpha", "gamma", "epsilon", "lambda_"), (0, 1)) | {
    "temperature": (0, MAX_TEMPERATURE),
    "planning": (0, MAX_PLANNING),
    "initial": (-MAX_REWARD, MAX_REWARD),
}
DECAYING = ("alpha", "epsilon", "temperature")
WAYS_TO_EXPLORE = ("epsilon", "softmax")
# Settings that mean something only beside one choice, and so make that choice.
BELONGS_TO = {
    "lambda_": ("method", "q-lambda"),
    "planning": ("method", "dyna-q"),
    "epsilon": ("explore", "epsilon"),
    "temperature": ("explore", "softmax"),
}


class Settings(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """See `QTable`. A setting that has a final value decays toward it: see `Schedule`."""

    alpha: Fraction
    gamma: Fraction
    epsilon: Fraction
    final_alpha: Fraction | None = None
    final_epsilon: Fraction | None = None
    half_life: Annotated[int, msgspec.Meta(ge=1, le=10**15)] = 1_000_000
    method: str = "q-learning"
    lambda_: Fraction = msgspec.field(default=0.9, name="lambda")
    planning: Annotated[int, msgspec.Meta(ge=0, le=MAX_PLANNING)] = 5
    explore: Literal["epsilon", "softmax"] = "epsilon"
    temperature: Temperature = 1.0
    final_temperature: Temperature | None = None
    initial: Annotated[float, msgspec.Meta(ge=-MAX_REWARD, le=MAX_REWARD)] = 0.0

    def uses(self, name: str) -> bool:
        choice, needed = BELONGS_TO.get(name, ("method", self.method))
        return bool(getattr(self, choice) == needed)


def adjusted(settings: Settings, changes: dict[str, Any]) -> Settings:
    """The settings with a user's changes. One that the user sets stays put: it stops decaying."""
    changes = {name: _checked(name, value) for name, value in changes.items()}
    for name in [*changes]:
        if name in DECAYING:
            changes[f"final_{name}"] = None
        if name in BELONGS_TO:
            choice, needed = BELONGS_TO[name]
            if changes.setdefault(choice, needed) != needed:
                raise SnakeError(
                    f"{name.rstrip('_')} goes with {choice} {needed}, not {changes[choice]}. "
                    "Leave one out"
                )
    return msgspec.structs.replace(settings, **changes)


def _checked(name: str, value: Any) -> Any:
    if name == "explore" and value not in WAYS_TO_EXPLORE:
        raise SnakeError(f"explore is {value!r:.40}, but it must be epsilon or softmax")
    if name in ("method", "explore"):
        return value
    if name not in RANGES:
        raise SnakeError(f"{name!r} is not a setting. Use method, explore, {', '.join(RANGES)}")
    least, most = RANGES[name]
    is_number = isinstance(value, Real)
    if not (is_number and least <= value <= most) or (name == "planning" and value % 1):
        kind = "a whole number " * (name == "planning")
        raise SnakeError(
            f"{name.rstrip('_')} is {value!r:.40}, but it must be {kind}from {least:g} to {most:g}"
        )
    return int(value) if name == "planning" else float(value)
