"""Why a table or a bot loses."""

import base64
from html import escape
from typing import Any

import msgspec

from snakeai.api.evaluation import Player, play_as_asked
from snakeai.arguments import FileName, Size
from snakeai.experiments import why_text
from snakeai.experiments.why import Blunder, Findings, investigate
from snakeai.readable import html_table
from snakeai.snake.why.losses import Loss


class Explanation:
    """Print it, or let a notebook show it with pictures."""

    def __init__(self, findings: Findings) -> None:
        self.results = findings

    @property
    def causes(self) -> dict[str, int]:
        """How many games ended in each way: crashed, trapped and starved."""
        return self.results.causes

    @property
    def deaths(self) -> list[dict[str, Any]]:
        """For each game that was not won, its `game`, `cause` and losing `move`."""
        return [*map(msgspec.structs.asdict, why_text.deaths_in(self.results))]

    def __repr__(self) -> str:
        return why_text.as_text(self.results)

    def _repr_html_(self) -> str:
        from snakeai.ui.why.look_alikes import as_png

        findings = self.results
        figures: list[tuple[str, Blunder | Loss]] = [
            (f"{why_text.heading(findings, each)}. {why_text.explanation(findings, each)}", each)
            for each in findings.blunders
        ]
        if findings.starving:
            figures.append((why_text.loop_heading(findings), findings.starving))
        parts = [html_table(findings.title, why_text.shares(findings), has_headings=False)]
        for words, subject in figures:
            source, text = base64.b64encode(as_png(findings, subject)).decode(), escape(words)
            parts.append(f'<p>{text}</p><img src="data:image/png;base64,{source}" alt="{text}">')
        return "".join(parts)


def why(
    table: Player,
    games: int = 1000,
    *,
    board: Size = None,
    wrap: bool | None = None,
    level: FileName | None = None,
    legend: str | None = None,
    seed: int | None = None,
    record: FileName | None = None,
) -> Explanation:
    """Play the games that `evaluate` would, and find out why they were lost."""
    place = (board, wrap, level, legend)
    return Explanation(play_as_asked(investigate, table, games, place, seed, record))
