"""What surrounds every screen: the header, the key bar, the help, notices and explanations."""

import math
from collections.abc import Sequence

from pygame import FRect

from snakeai.language import _
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas, Position
from snakeai.ui.keys import Binding, Key, key_cap
from snakeai.ui.widgets import BOLD, button

HEADER_HEIGHT = 54
BAR_HEIGHT = 50
MARGIN = 16
KEY_HEIGHT = 28
KEY_SIZE = 16
HELP_ROW, HELP_WIDTH, HELP_KEYS_WIDTH = 38, 1120, 96
EXPLANATION_WIDTH = 380
FIGURE_STEP = 24


def draw_header(
    canvas: Canvas,
    title: str,
    status: str,
    figures: Sequence[tuple[str, str]] = (),
    alert: bool = False,
) -> FRect:
    """A title, a status pill, and as many (value, caption) figures as fit.
    Returns the room under them."""
    middle = HEADER_HEIGHT / 2 + 1
    title_end = canvas.text(title, (MARGIN + 4, middle), 24, bold=True, within=260).right
    pill = FRect(title_end + 16, middle - 15, canvas.width_of(status, 16, True) + 32, 30)
    fill, ink = (theme.NOTICE_DEEP, theme.NOTICE) if alert else (theme.ACCENT_DEEP, theme.ACCENT)
    canvas.box(pill, fill, 15)
    canvas.text(status, pill.center, 16, ink, "center", bold=True)

    shown = [(value, caption, _figure_width(canvas, value, caption)) for value, caption in figures]
    left = canvas.area.right - MARGIN - sum(width for _value, _caption, width in shown)
    while shown and left < pill.right:
        left += shown.pop()[-1]
    for value, caption, width in shown:
        end = canvas.text(value, (left + 14, middle), 24, bold=True).right
        canvas.text(caption, (end + 6, middle + 3), 16, theme.MUTED)
        left += width
    return room_between_bars(canvas)


def _figure_width(canvas: Canvas, value: str, caption: str) -> float:
    """It widens in steps, or a changing figure would jostle its neighbours."""
    width = canvas.width_of(value, 24, True) + canvas.width_of(caption) + 24
    return FIGURE_STEP * max(4, math.ceil(width / FIGURE_STEP))


def room_between_bars(canvas: Canvas) -> FRect:
    height = canvas.area.height - HEADER_HEIGHT - BAR_HEIGHT
    return FRect(MARGIN, HEADER_HEIGHT, canvas.area.width - 2 * MARGIN, height)


def draw_key_bar(canvas: Canvas, bindings: list[Binding]) -> None:
    """The main keys, as many as fit. The last two, among them the help's, always do."""

    def width(binding: Binding) -> float:
        return _keys_width(canvas, binding.keys) + canvas.width_of(binding.in_bar or "", 16) + 26

    shown = [(binding, width(binding)) for binding in bindings if binding.in_bar]
    while sum(room for _binding, room in shown) > canvas.area.width - MARGIN:
        del shown[-3]
    left, middle = float(MARGIN), canvas.area.bottom - BAR_HEIGHT / 2
    for binding, room in shown:
        end = _draw_keys(canvas, binding.keys, (left, middle))
        caption = canvas.text(binding.in_bar or "", (end + 4, middle), 16, theme.MUTED)
        _click_for_single_key(canvas, caption, binding)
        left += room


def draw_help(canvas: Canvas, bindings: list[Binding]) -> None:
    canvas.dim(canvas.area)
    canvas.on_click(canvas.area, lambda: None)  # any click puts the help away
    rows = math.ceil(len(bindings) / 2)
    sheet = FRect(0, 0, min(HELP_WIDTH, canvas.area.width - MARGIN), rows * HELP_ROW + 96)
    sheet.center = canvas.area.center
    canvas.box(sheet, theme.PANEL, 12)
    canvas.text(_("Keys"), (sheet.left + 24, sheet.top + 36), 22, bold=True)
    corner = (sheet.right - 24, sheet.top + 36)
    canvas.text(_("Press one, or click it"), corner, 16, theme.MUTED, "midright")
    width = sheet.width / 2 - 16
    for index, binding in enumerate(bindings):
        column, row = divmod(index, rows)
        left, middle = sheet.left + 24 + column * width, sheet.top + 86 + row * HELP_ROW
        start = max(left + HELP_KEYS_WIDTH, _draw_keys(canvas, binding.keys, (left, middle)) + 8)
        caption = canvas.text(
            binding.meaning, (start, middle), 16, within=left + width - 12 - start
        )
        _click_for_single_key(canvas, caption, binding)


def draw_notice(canvas: Canvas, message: str) -> None:
    bar = FRect(0, canvas.area.bottom - BAR_HEIGHT + 6, canvas.area.width, BAR_HEIGHT - 12)
    strip = bar.inflate(-2 * MARGIN + 4, 0)
    if canvas.width_of(message, 16) <= strip.width - 24:
        canvas.box(strip, theme.ACCENT_DEEP)
        canvas.text(message, strip.center, 16, anchor="center")
    else:  # a file's path and what is wrong with it would shrink past reading
        strip = strip.union(strip.move(0, -30))
        canvas.box(strip, theme.ACCENT_DEEP)
        canvas.paragraph(message, strip.inflate(-24, -10), 16)


def draw_explanation(canvas: Canvas) -> None:
    """Of what the mouse points at, if anything has offered one."""
    if not (canvas.explanations and canvas.mouse):
        return
    text, (x, y) = canvas.explanations[-1], canvas.mouse
    inside = FRect((0, 0), canvas.size_of_paragraph(text, EXPLANATION_WIDTH))
    inside.midtop = (x, y + 34 if y < canvas.area.centery else y - 28 - inside.height)
    inside.clamp_ip(canvas.area.inflate(-40, -36))
    canvas.box(inside.inflate(28, 22), theme.NOTICE, 10)
    canvas.box(inside.inflate(24, 18), theme.BACKGROUND)
    canvas.paragraph(text, FRect(inside.topleft, (EXPLANATION_WIDTH, canvas.area.height)))


def _key_width(canvas: Canvas, key: Key) -> float:
    return max(KEY_HEIGHT, canvas.width_of(key_cap(key.label), KEY_SIZE, bold=True) + 14)


def _keys_width(canvas: Canvas, keys: list[Key]) -> float:
    return sum(_key_width(canvas, key) + 3 for key in keys)


def _draw_keys(canvas: Canvas, keys: list[Key], at: Position) -> float:
    left, middle = at
    for key in keys:
        cap = FRect(left, middle - KEY_HEIGHT / 2, _key_width(canvas, key), KEY_HEIGHT)
        button(canvas, cap, key_cap(key.label), key.action, BOLD)
        left = cap.right + 3
    return left


def _click_for_single_key(canvas: Canvas, caption: FRect, binding: Binding) -> None:
    if len(binding.keys) == 1 and binding.keys[0].action:
        canvas.on_click(caption.inflate(8, 12), binding.keys[0].action)
