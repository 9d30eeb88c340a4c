"""What the symbols of a map mean: whatever `--legend` says, and else what they usually do."""

import re
import unicodedata

from snakeai.errors import SnakeError
from snakeai.language import _

ROCK, OPEN, START, TREASURE, BEAST = "#.STB"
BLANK = ""
MEANINGS = {"open": OPEN, "rock": ROCK, "start": START, "treasure": TREASURE, "beast": BEAST}
AS_EMOJI = "\ufe0f"  # unseen, after some pictures and not after others
ENTRY = re.compile(r"\s*(\S*?)\s*=\s*([^\s,;=]+)\s*(?:[,;]|$)")

Legend = dict[str, str]  # from a symbol to one of our five letters


def parse_legend(text: str | None) -> Legend:
    """From "X=rock,A=start". A letter stands for both its cases, unless each is named."""
    if not isinstance(text, str | None) or ENTRY.sub("", plain_text(text or "")).strip():
        raise SnakeError(f'{text!r:.60} is not a legend. Write one like "X=rock,A=start"')
    legend: Legend = {}
    for symbol, word in ENTRY.findall(plain_text(text or "")):
        if (meaning := MEANINGS.get(word.lower())) is None:
            raise SnakeError(f"a symbol cannot mean {word!r:.40}. Use {', '.join(MEANINGS)}")
        if legend.setdefault(BLANK if symbol == "space" else symbol, meaning) != meaning:
            raise SnakeError(f"the legend gives {symbol!r} two meanings. Keep one")
    return in_both_cases(legend)


def in_both_cases(legend: Legend) -> Legend:
    return {symbol.swapcase(): meaning for symbol, meaning in legend.items()} | legend


def plain_text(text: str) -> str:
    """With ASCII for what a Chinese keyboard or a word processor types in its place."""
    return unicodedata.normalize("NFKC", text).replace("−", "-").replace(AS_EMOJI, "")


def how_to_say(symbol: str, meaning: str = "rock") -> str:
    advice = _('Say what it means, as in --legend "{example}" (or {others})')
    others = ", ".join(word for word in MEANINGS if word != meaning)
    return advice.format(example=f"{symbol}={meaning}", others=others)
