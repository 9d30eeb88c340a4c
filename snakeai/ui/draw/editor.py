"""The editor, for caves and levels alike."""

from functools import partial

import numpy as np
import pygame
from pygame import FRect

from snakeai.language import N_, _
from snakeai.live.drawing import BLOCK, CAVE, Drawing, Points, Verdict
from snakeai.moves import STEPS
from snakeai.snake.board import Point
from snakeai.storage.map_text import BEAST, OPEN, ROCK, START, TREASURE
from snakeai.ui import chrome, theme
from snakeai.ui.app import App
from snakeai.ui.canvas import Canvas, Control, Position
from snakeai.ui.draw.picker import draw_map
from snakeai.ui.keys import Binding, Key, Push, Shortcut, bind
from snakeai.ui.screen import Screen
from snakeai.ui.widgets import (
    BOLD,
    CHOSEN,
    MAIN,
    PLAIN,
    button,
    columns,
    cut_bottom,
    cut_right,
    cut_top,
)

TOOL_NAMES = {
    BLOCK: N_("Block of rock"),
    ROCK: N_("Rock"),
    OPEN: N_("Floor"),
    START: N_("Starting room"),
    TREASURE: N_("Treasure"),
    BEAST: N_("Beast"),
}
SIDE_WIDTH, ROW, WALL_THICKNESS = 264, 42, 10
ARROWS = (pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT)


class EditorScreen(Screen):
    def __init__(self, app: App, drawing: Drawing, trials: list[Shortcut]) -> None:
        """`trials` are the things to do with a drawing that works."""
        self.app, self.drawing, self.trials = app, drawing, trials
        self.tool = drawing.kind.tools[0]
        self.cursor: Point = (0, 0)
        self._paper = FRect()  # where the map was drawn
        self._uses_keys = self._holds_space = False
        self._whereabouts = ""  # as last shown

    def bindings(self) -> list[Binding]:
        drawing, tools = self.drawing, self.drawing.kind.tools
        picks = [Key(str(n), partial(self._pick, tool)) for n, tool in enumerate(tools, 1)]
        return [
            Binding([Key("↑↓←→")], _("Move the brush"), _("brush")),
            bind("Space", self._dab, _("Paint, or rub out. Hold it for a line"), _("paint")),
            Binding(picks, _("What to paint")),
            Binding(
                [Key("Z", drawing.undo), Key("Y", drawing.redo)], _("Undo, redo"), _("undo, redo")
            ),
            *[Binding([Key("Shift"), Key("↑↓←→")], _("Resize"), _("resize"))] * drawing.can_resize,
            *(bind(each.key, partial(self._try, each), each.label) for each in self.trials),
        ]

    def take_event(self, event: pygame.Event) -> bool:
        held = getattr(event, "mod", 0) if event.type == pygame.KEYDOWN else 0
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key == pygame.K_SPACE:
            self._holds_space = event.type == pygame.KEYDOWN
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.drawing.lift_brush()
        if event.type == pygame.MOUSEMOTION:
            self._uses_keys = False
        if held & pygame.KMOD_SHIFT and event.key in ARROWS:
            self.drawing.resize(*STEPS[ARROWS.index(event.key)])
            return True
        if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and event.key in (pygame.K_z, pygame.K_y):
            is_undo = event.key == pygame.K_z and not held & pygame.KMOD_SHIFT
            (self.drawing.undo if is_undo else self.drawing.redo)()
        return False

    def steer(self, push: Push) -> None:
        (x, y), (dx, dy) = self.drawing.nearest(self.cursor), STEPS[push.move]
        self.cursor, self._uses_keys = self.drawing.nearest((x + dx, y + dy)), True
        if self._holds_space:
            self.drawing.paint(self.cursor, self.tool)

    def lose_focus(self) -> None:
        self._holds_space = False

    def is_still(self) -> bool:
        return self._whereabouts == self.drawing.file.whereabouts

    def keep(self) -> None:
        self.drawing.keep()

    def _pick(self, tool: str) -> None:
        self.tool = tool
        self.drawing.lift_brush()

    def _dab(self) -> None:
        self._uses_keys = True
        self.drawing.lift_brush()
        self.drawing.paint(self.cursor, self.tool)

    def _drag(self, at: Position) -> None:
        self.cursor = self._point_at(at)
        self.drawing.paint(self.cursor, self.tool)

    def _point_at(self, at: Position) -> Point:
        side = self._paper.width / self.drawing.size[0]
        x, y = (at[0] - self._paper.left) // side, (at[1] - self._paper.top) // side
        return self.drawing.nearest((int(x), int(y)))

    def _try(self, trial: Shortcut) -> None:
        if self.drawing.verdict.works:
            trial.action()
        else:
            self.app.notify(self.drawing.verdict.text)

    def draw(self, canvas: Canvas) -> None:
        drawing = self.drawing
        title = _("Draw a cave") if drawing.kind is CAVE else _("Draw a level")
        status = "{}×{}".format(*drawing.size)
        if drawing.old_path:
            status = _("GOLD DOTS: WHERE THE MARKS LEAD")
        area = chrome.draw_header(canvas, title, status)
        self._draw_side(canvas, cut_right(area, SIDE_WIDTH, 14))
        note = cut_bottom(area, 44, 8)
        self._whereabouts = drawing.file.whereabouts
        canvas.paragraph(self._whereabouts, note.inflate(-8, 0), 16, theme.MUTED)
        _draw_verdict(canvas, cut_bottom(area, 68), drawing.verdict)
        self._draw_paper(canvas, area)

    def _draw_paper(self, canvas: Canvas, room: FRect) -> None:
        drawing, verdict = self.drawing, self.drawing.verdict
        room = room.inflate(-2 * WALL_THICKNESS, -2 * WALL_THICKNESS)
        paper = self._paper = draw_map(canvas, room, drawing.rows)
        canvas.outline(paper.inflate(2 * WALL_THICKNESS, 2 * WALL_THICKNESS), theme.WALL, 8, 10)
        canvas.controls.append(Control(paper, self._drag, follows_drag=True))
        side = paper.width / drawing.size[0]

        def cell(point: Point) -> FRect:
            return FRect(paper.left + point[0] * side, paper.top + point[1] * side, side, side)

        def dots(points: Points, radius: float, colour: theme.Colour) -> None:
            if len(points):
                centres = (np.asarray(points) + 0.5) * side + paper.topleft
                canvas.dots(centres, radius * side, colour)

        if drawing.kind is CAVE:
            old_path = [point for point in drawing.old_path if drawing.cell(point) == OPEN]
            dots(old_path, 0.14, theme.NOTICE)
            dots(() if drawing.old_path else verdict.trail, 0.08, theme.ACCENT)
            for point in verdict.faults:
                canvas.outline(cell(point), theme.BAD, max(3, side / 12), side / 6)
        else:
            dots(verdict.trail, 0.42, theme.SNAKE_NECK)
            dots(verdict.faults, 0.36, theme.BAD)
        point = self._point_at(canvas.mouse) if canvas.mouse and canvas.hovers(paper) else None
        if point := drawing.nearest(self.cursor) if self._uses_keys else point:
            first, *others = map(cell, drawing.under_brush(point, self.tool))
            canvas.outline(first.unionall(others).inflate(4, 4), theme.BRIGHT, 3, side / 6)

    def _draw_side(self, canvas: Canvas, area: FRect) -> None:
        drawing = self.drawing
        canvas.box(area, theme.PANEL, 12)
        area = area.inflate(-24, -24)
        for number, tool in enumerate(drawing.kind.tools, 1):
            self._draw_tool(canvas, cut_top(area, 52, 6), number, tool)
        cut_top(area, 10, 0)
        for axis, name in enumerate([_("Width"), _("Height")] * drawing.can_resize):
            row = cut_top(area, ROW, 6)
            less, middle, more = columns(cut_right(row, 3 * ROW + 16), 3, 2)
            canvas.text(name, row.move(4, 0).midleft, 18, theme.MUTED)
            canvas.text(str(drawing.size[axis]), middle.center, 20, anchor="center", bold=True)
            for sign, place, step in (("−", less, -1), ("+", more, 1)):
                change = (0, step) if axis else (step, 0)
                button(canvas, place, sign, partial(drawing.resize, *change), BOLD)
        undo, redo = columns(cut_top(area.move(0, 10), ROW), 2, 6)
        button(canvas, undo, _("Undo"), drawing.undo)
        button(canvas, redo, _("Redo"), drawing.redo)
        for trial in self.trials:
            look = MAIN if trial is self.trials[0] else BOLD
            look = look if drawing.verdict.works else BOLD._replace(ink=theme.MUTED)
            button(
                canvas, cut_bottom(area, 56, 8), trial.caption, partial(self._try, trial), look, 19
            )

    def _draw_tool(self, canvas: Canvas, area: FRect, number: int, tool: str) -> None:
        look = CHOSEN if tool == self.tool else PLAIN
        button(canvas, area, "", partial(self._pick, tool), look)
        sample = (ROCK * 2,) * 2 if tool == BLOCK else (tool,)
        place = draw_map(canvas, FRect(area.left + 6, area.top + 6, 40, 40), sample)
        canvas.outline(place.inflate(2, 2), theme.WALL, 1, 3)
        canvas.text(_(TOOL_NAMES[tool]), area.move(58, 0).midleft, 19, look.ink, bold=look.is_bold)
        canvas.text(str(number), area.move(-14, 0).midright, 16, theme.MUTED, "midright")


def _draw_verdict(canvas: Canvas, area: FRect, verdict: Verdict) -> None:
    fill, ink = theme.ACCENT_DEEP, theme.TEXT
    if not verdict.works:
        fill, ink = theme.BAD_DEEP, theme.BRIGHT
    elif len(verdict.faults):
        fill, ink = theme.NOTICE_DEEP, theme.NOTICE
    canvas.box(area, fill, 10)
    words = area.inflate(-32, -14)
    if canvas.width_of(verdict.text, 20) <= words.width:
        canvas.text(verdict.text, words.center, 20, ink, "center")
    else:
        canvas.paragraph(verdict.text, words, 19, ink)
