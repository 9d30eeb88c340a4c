"""What surrounds every screen: the header, the key bar, the help and notices."""

import math
from collections.abc import Sequence

from pygame import FRect

from snakeai.language import _
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas, Position
from snakeai.ui.keys import Binding, Key, key_cap
from snakeai.ui.widgets import button

HEADER_HEIGHT = 54
BAR_HEIGHT = 50
MARGIN = 16
KEY_HEIGHT = 26
KEY_SIZE = 14
HELP_ROW = 36


def draw_header(
    canvas: Canvas, title: str, status: str, figures: Sequence[tuple[str, str]], alert: bool = False
) -> FRect:
    """A title, a status pill, and (value, caption) figures. Returns the room under them."""
    middle = HEADER_HEIGHT / 2 + 1
    title_end = canvas.text(title, (MARGIN + 4, middle), 24, bold=True).right
    pill = FRect(title_end + 16, middle - 15, canvas.width_of(status, 14, True) + 32, 30)
    fill, ink = (theme.NOTICE_DEEP, theme.NOTICE) if alert else (theme.ACCENT_DEEP, theme.ACCENT)
    canvas.box(pill, fill, 15)
    canvas.text(status, pill.center, 14, ink, "center", bold=True)

    slot = min(156, (canvas.area.width - max(440, pill.right + 28)) / max(1, len(figures)))
    for index, (value, caption) in enumerate(figures):
        left = canvas.area.width - MARGIN - slot * (len(figures) - index) + 12
        room = slot - 20 - canvas.width_of(caption, 14)
        end = canvas.text(value, (left, middle), 24, bold=True, within=room).right
        canvas.text(caption, (end + 6, middle + 3), 14, theme.MUTED)
    return room_between_bars(canvas)


def room_between_bars(canvas: Canvas) -> FRect:
    height = canvas.area.height - HEADER_HEIGHT - BAR_HEIGHT
    return FRect(MARGIN, HEADER_HEIGHT, canvas.area.width - 2 * MARGIN, height)


def draw_key_bar(canvas: Canvas, bindings: list[Binding]) -> None:
    """The main keys, as many as fit. The last two, among them the help's, always do."""

    def width(binding: Binding) -> float:
        return _keys_width(canvas, binding.keys) + canvas.width_of(binding.in_bar or "", 15) + 26

    shown = [(binding, width(binding)) for binding in bindings if binding.in_bar]
    while sum(room for _binding, room in shown) > canvas.area.width - MARGIN:
        del shown[-3]
    left, middle = float(MARGIN), canvas.area.bottom - BAR_HEIGHT / 2
    for binding, room in shown:
        end = _draw_keys(canvas, binding.keys, (left, middle))
        caption = canvas.text(binding.in_bar or "", (end + 4, middle), 15, theme.MUTED)
        _click_for_single_key(canvas, caption, binding)
        left += room


def draw_help(canvas: Canvas, bindings: list[Binding]) -> None:
    canvas.dim(canvas.area)
    canvas.on_click(canvas.area, lambda: None)  # any click puts the help away
    rows = math.ceil(len(bindings) / 2)
    sheet = FRect(0, 0, 930, rows * HELP_ROW + 96)
    sheet.center = canvas.area.center
    canvas.box(sheet, theme.PANEL, 12)
    canvas.text(_("Keys"), (sheet.left + 24, sheet.top + 36), 22, bold=True)
    corner = (sheet.right - 24, sheet.top + 36)
    canvas.text(_("Press one, or click it"), corner, 15, theme.MUTED, "midright")
    for index, binding in enumerate(bindings):
        column, row = divmod(index, rows)
        left, middle = sheet.left + 24 + column * 450, sheet.top + 86 + row * HELP_ROW
        start = max(left + 134, _draw_keys(canvas, binding.keys, (left, middle)) + 8)
        caption = canvas.text(binding.meaning, (start, middle), 15, within=left + 438 - start)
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


def _key_width(canvas: Canvas, key: Key) -> float:
    return max(KEY_HEIGHT, canvas.width_of(key_cap(key.label), KEY_SIZE, bold=True) + 14)


def _keys_width(canvas: Canvas, keys: list[Key]) -> float:
    return sum(_key_width(canvas, key) + 3 for key in keys)


def _draw_keys(canvas: Canvas, keys: list[Key], at: Position) -> float:
    left, middle = at
    for key in keys:
        cap = FRect(left, middle - KEY_HEIGHT / 2, _key_width(canvas, key), KEY_HEIGHT)
        button(canvas, cap, key_cap(key.label), key.action, bold=True)
        left = cap.right + 3
    return left


def _click_for_single_key(canvas: Canvas, caption: FRect, binding: Binding) -> None:
    if len(binding.keys) == 1 and binding.keys[0].action:
        canvas.on_click(caption.inflate(8, 12), binding.keys[0].action)
