"""A snake's design: what it senses, what it is paid for, and how it learns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from snakeai.errors import SnakeError
from snakeai.experiments.setup import Setup
from snakeai.language import _
from snakeai.learning.settings import BELONGS_TO, Settings, adjusted
from snakeai.prices import spell_prices
from snakeai.snake.presets import mix_name, mix_recipe
from snakeai.snake.senses.mix import blocks_in, count_states

USUAL_PRICES = {"food": 1.0, "death": -3.0, "move": 0.0, "closer": 0.0}
PRICE_NOTCHES = (-10, -5, -3, -1, -0.1, 0, 0.1, 1, 3, 5, 10)
POINTS_TO_DOUBLE_DEATH = 6  # the longer the snake, the more its death is worth, for good or ill
NOTCHES: dict[str, Sequence[float]] = {
    "alpha": (0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1),
    "gamma": (0, 0.5, 0.8, 0.9, 0.95, 0.98, 0.99, 1),
    "lambda_": (0, 0.5, 0.8, 0.9, 0.95, 0.99, 1),
    "planning": (0, 1, 2, 5, 10, 20),
    "epsilon": (0, 0.01, 0.02, 0.05, 0.1, 0.3, 1),
    "temperature": (0, 0.05, 0.1, 0.2, 0.4, 1, 3),
}


@dataclass(frozen=True)
class Design:
    blocks: tuple[str, ...] = ("food",)
    prices: Mapping[str, float] = field(default_factory=USUAL_PRICES.copy)
    tuning: Mapping[str, Any] = field(default_factory=dict)  # only what differs from the usual

    @property
    def senses(self) -> str:
        return mix_name(self.blocks)

    @property
    def states(self) -> int:
        return count_states(self.blocks)

    @property
    def death_per_point(self) -> float:
        return round(self.prices["death"] / POINTS_TO_DOUBLE_DEATH, 2)

    @property
    def rewards(self) -> str:
        prices = {**self.prices, "death_per_point": self.death_per_point}
        return spell_prices({name: price for name, price in prices.items() if price} or {"food": 0})

    @property
    def usual_settings(self) -> Settings:
        return mix_recipe(self.blocks)[1]

    @property
    def settings(self) -> Settings:
        return adjusted(self.usual_settings, dict(self.tuning))

    def toggled(self, block: str) -> "Design":
        try:
            return replace(self, blocks=blocks_in(mix_name({*self.blocks} ^ {block})))
        except SnakeError:
            fault = _("no table has room for so many states. Untick a sense first")
            raise SnakeError(fault) from None

    def repriced(self, name: str, step: int) -> "Design":
        price = float(_notch(PRICE_NOTCHES, self.prices[name], step))
        return replace(self, prices={**self.prices, name: price})

    def nudged(self, name: str, step: int) -> "Design":
        notches = sorted({*NOTCHES[name], getattr(self.usual_settings, name)})
        return self.tuned(name, _notch(notches, getattr(self.settings, name), step))

    def tuned(self, name: str, value: object) -> "Design":
        """A new method, or way of exploring, takes the old one's own settings with it."""
        tuning = {**self.tuning, name: value}
        for setting, (choice, needed) in BELONGS_TO.items():
            if choice == name and needed != value:
                tuning.pop(setting, None)
        usual = self.usual_settings
        return replace(self, tuning={k: v for k, v in tuning.items() if v != getattr(usual, k)})

    def setup(self, seed: int) -> Setup:
        return Setup(self.senses, self.rewards, self.tuning, seed=seed)

    def as_command(self, seed: int) -> str:
        """It needs no more quoting than this in any shell."""
        tuning = "".join(f" --{name.rstrip('_')} {value}" for name, value in self.tuning.items())
        chosen = f'--senses {self.senses} --rewards "{self.rewards}"{tuning}'
        return f"snakeai train {chosen} --seed {seed} --save snake.json"

    def as_python(self, seed: int) -> str:
        named = {"rewards": self.rewards, **self.tuning, "seed": seed}
        arguments = [repr(self.senses), *(f"{name}={value!r}" for name, value in named.items())]
        call = f"table = snakeai.train({', '.join(arguments)})".replace("'", '"')
        return f'import snakeai\n{call}\ntable.save("snake.json")'


def _notch(notches: Sequence[float], value: float, step: int) -> float:
    """The next one up or down, if there is one."""
    return next((notch for notch in notches[::step] if (notch - value) * step > 0), value)
