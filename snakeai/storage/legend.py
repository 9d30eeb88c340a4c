"""What the symbols of a map mean: the usual ones, and those that `--legend` names."""

from snakeai.errors import SnakeError

ROCK, OPEN, START, TREASURE, BEAST = "#.STB"
MEANINGS = {"open": OPEN, "rock": ROCK, "start": START, "treasure": TREASURE, "beast": BEAST}


def parse_legend(text: str | None) -> dict[str, str]:
    """From "X=rock,A=start" to {"X": ROCK, "A": START}."""
    legend = {}
    for entry in filter(None, (text or "").split(",")):
        symbol, _equals, meaning = entry.rpartition("=")
        if meaning.strip().lower() not in MEANINGS:
            raise SnakeError(f"the legend's {entry!r} is not SYMBOL={'|'.join(MEANINGS)}")
        legend[symbol.strip().upper()] = MEANINGS[meaning.strip().lower()]
    return legend
