"""Rewards as people spell them, in both games: "food=1,death=-5", or a dictionary."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import Any

from snakeai.errors import SnakeError

MAX_PRICE = 1_000_000


def read_prices(spelled: str | Mapping[str, Any], names: Collection[str]) -> dict[str, float]:
    """The prices that are given, in the order of `names`."""
    prices: dict[str, float] = {}
    for name, price in _pairs(spelled) if isinstance(spelled, str) else spelled.items():
        if name not in names:
            raise SnakeError(f"there is no reward called {name!r:.40}. Use {', '.join(names)}")
        if name in prices:
            raise SnakeError(f"the reward for {name} is given twice. Remove one")
        prices[name] = _number(name, price)
    return {name: prices[name] for name in names if name in prices}


def spell_prices(prices: Mapping[str, float]) -> str:
    return ",".join(f"{name}={price!r}".removesuffix(".0") for name, price in prices.items())


def _pairs(text: str) -> list[tuple[str, str]]:
    plain = unicodedata.normalize("NFKC", text).lower().replace("−", "-")  # full-width to ASCII
    items = re.sub(r"\s*=\s*", "=", plain).replace(",", " ").replace(";", " ").split()
    return [item.partition("=")[::2] for item in items]


def _number(name: str, price: Any) -> float:
    try:
        if abs(number := float(price)) <= MAX_PRICE:
            return number + 0.0  # which turns -0.0 into 0.0
    except (TypeError, ValueError, OverflowError):
        pass
    raise SnakeError(
        f"the reward for {name} is {price!r:.40}, but it must be a number from {-MAX_PRICE:,} to "
        f"{MAX_PRICE:,}, as in {name}=-0.5"
    )
