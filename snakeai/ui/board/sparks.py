"""A little life: sparks and a sound for a food, a death and a win."""

import math
from dataclasses import dataclass

from snakeai.snake.rules import PLAYING, WON
from snakeai.snake.scene import Scene
from snakeai.ui import theme
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.sound import Sounds
from snakeai.ui.theme import Colour

GOLDEN_ANGLE = 2.4  # spreads any number of sparks evenly


@dataclass
class Burst:
    cell: int
    colours: tuple[Colour, ...]
    sparks: int
    reach: float  # in cells
    lifetime: float
    age: float = 0.0


class Sparks:
    def __init__(self, sounds: Sounds | None) -> None:
        self.sounds = sounds
        self.bursts: list[Burst] = []

    def update(self, seconds: float, before: Scene, now: Scene, is_watchable: bool) -> None:
        for burst in self.bursts:
            burst.age += seconds
        self.bursts = [burst for burst in self.bursts if burst.age < burst.lifetime]
        if before.ending != PLAYING or now.moves <= before.moves:
            return
        head = int(now.body[0])
        if now.ending == WON:
            self.celebrate(head, math.sqrt(len(now.body)))
        elif now.ending != PLAYING and is_watchable:
            self._add("lose", Burst(head, (theme.BAD, theme.TEXT), 18, 1.8, 0.6))
        elif now.score > before.score and is_watchable:
            self._add("eat", Burst(head, (theme.FOOD, theme.LEAF), 10, 1.3, 0.4))

    def celebrate(self, cell: int, reach: float) -> None:
        colours = (theme.NOTICE, theme.FOOD, theme.GOOD, theme.BRIGHT)
        self._add("win", Burst(cell, colours, 120, reach, 1.6))

    def _add(self, sound: str, burst: Burst) -> None:
        if self.sounds:
            self.sounds.play(sound)
        self.bursts.append(burst)

    def draw(self, canvas: Canvas, view: BoardView) -> None:
        for burst in self.bursts:
            x, y = view.cell_area(burst.cell).center
            done = burst.age / burst.lifetime
            spread = burst.reach * view.cell * (1 - (1 - done) ** 2)
            for spark in range(burst.sparks):
                angle, far = spark * GOLDEN_ANGLE, spread * math.sqrt((spark + 3) / burst.sparks)
                at = (x + far * math.cos(angle), y + far * math.sin(angle))
                if view.area.collidepoint(at):
                    colour = burst.colours[spark % len(burst.colours)]
                    canvas.circle(at, max(3, 0.13 * view.cell) * (1 - done), colour)
