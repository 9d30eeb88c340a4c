"""Numbers as people read them."""


def number(value: float, decimals: int = 2) -> str:
    """Large numbers give up decimals, so that none takes much more room than another."""
    size = abs(value)
    if size >= 1e6:
        text = f"{value:.1e}".replace("e+0", "e").replace("e+", "e")
    else:
        text = f"{value:z.{min(decimals, 1) if size >= 100 else decimals}f}"
    return text.replace("-", "−")


def plain(value: float) -> str:
    """A setting or a reward, with no idle zeros."""
    return (f"{value:.3g}" if abs(value) >= 1e-4 else "0").replace("-", "−")


def count(value: float) -> str:
    for unit, size in (("G", 1e9), ("M", 1e6)):
        if value >= size:
            return f"{value / size:.1f}".removesuffix(".0") + unit
    return f"{value / 1000:.0f}k" if value >= 10_000 else f"{value:,.0f}"
