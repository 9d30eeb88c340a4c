"""The panels round the room or the map, and the contest's scoreboard that takes their place."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from snakeai.jit.record import Floats
from snakeai.language import N_, _, ngettext
from snakeai.live import maze_words as words
from snakeai.live.maze import LiveMaze, View
from snakeai.maze.contest import Contest
from snakeai.moves import ARROWS
from snakeai.readable import as_prose, mark_text, plain
from snakeai.ui import icons, theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.chart import draw_curve
from snakeai.ui.maze.map_view import MapData
from snakeai.ui.podium import MEDALS, Medallist, Podium
from snakeai.ui.tuning import Slider, Tuning
from snakeai.ui.widgets import (
    CHOSEN,
    PADDING,
    PLAIN,
    button,
    columns,
    cut_bottom,
    cut_right,
    cut_top,
    draw_buttons,
    panel,
    slider,
)

STRIP_HEIGHT, SLIDER_ROW = 94, 46
SLIP = Slider(N_("slip"))
REWARDS = {
    "move": Slider(N_("a move"), curve=2, is_signed=True),
    "rock": Slider(N_("rock"), curve=2, is_signed=True),
    "treasure": Slider(N_("a treasure"), most=10, curve=2, decimals=1, is_signed=True),
    "beast": Slider(N_("the spider"), most=10, curve=2, decimals=1, is_signed=True),
}
RIGHT_EDGES = (0.37, 0.49, 0.65, 0.8)  # of the figures, as shares of the width


def draw_last_move(canvas: Canvas, area: FRect, live: LiveMaze) -> None:
    run, x, room = live.run, area.centerx, area.width - 30
    canvas.box(area, theme.PANEL)
    event, arithmetic = words.last_event(run), words.last_sum(run, live.hides_result)
    note, colour = words.last_note(run), theme.MUTED
    if not run.world.moves:
        event = _("Each exit has a chalk mark: what that way is worth.")
        arithmetic = _("Find the treasure, and keep away from the spider.")
        note = _("Take an exit, and its mark changes.")
    elif not arithmetic:  # the method has only a word to say
        arithmetic, note = note, ""
    if live.hides_result:
        note, colour = _("Work it out. Space shows the result."), theme.NOTICE
        canvas.on_click(area, live.show_result)
    canvas.text(event, (x, area.top + 20), 20, theme.MUTED, "center", within=room)
    canvas.text(arithmetic, (x, area.top + 50), 26, anchor="center", bold=True, within=room)
    canvas.text(note, (x, area.top + 79), 16, colour, "center", within=room)


def draw_replay(canvas: Canvas, area: FRect, live: LiveMaze) -> None:
    canvas.box(area, theme.PANEL)
    replay, rounds = live.replay, live.replayed[live.replay.position].rounds
    place = _("Round {number} of {rounds}") if rounds else _("Before the first round")
    place = place.format(number=f"{rounds:,}", rounds=f"{live.replayed[-1].rounds:,}")
    x, room = area.centerx, area.width - 30
    canvas.text(place, (x, area.top + 22), 26, anchor="center", bold=True, within=room)
    track = FRect(area.left + 24, area.top + 40, room - 18, 26)
    slider(canvas, track, replay.share, replay.seek_share)
    note = _("Rings: changed in this round. Badges: the round in which a room turned blue.")
    canvas.text(note, (x, area.top + 79), 16, theme.MUTED, "center", within=room)


def draw_side(canvas: Canvas, area: FRect, live: LiveMaze, data: MapData, room: int | None) -> None:
    """What the marks come to, those of one room, and then the true ones or the learning curve."""
    run = live.run
    if live.shows_true_values and live.view is View.MAP:
        inside = panel(canvas, cut_top(area, area.height - 2 * 102), _("How far apart"))
        canvas.paragraph(as_prose(words.how_far_off(run.marks, data.gap)), inside, 18)
    else:
        inside = panel(canvas, cut_top(area, 108), _("Where the marks lead"))
        canvas.paragraph(words.where_marks_lead(run, data.values), inside, 18)

    def draw_room(title: str, values: Floats) -> None:
        inside = panel(canvas, cut_top(area, 92), title)
        for move, value in enumerate([] if room is None else values[room]):  # two by two
            half = columns(inside, 2, 0)[move // 2]
            at = half.left, half.top + (move % 2 + 0.5) * half.height / 2
            mark = f"{ARROWS[move]} {mark_text(value)}"
            canvas.text(mark, at, 18, bold=True, within=half.width - 6)

    name = None if room is None else run.cave.names[room]
    draw_room(_("Room {name}").format(name=name) if name else _("Point at a room"), data.values)
    if data.gap:
        draw_room(_("Its true values"), data.gap.true_values)
    else:
        draw_curve(canvas, panel(canvas, area, _("Moves per round")), run.world.rounds, "round")


def draw_settings(canvas: Canvas, side: FRect, live: LiveMaze, tuning: Tuning) -> None:
    """How it learns, what the cave pays and how slippery it is, off the bottom of the side."""
    learning, rules = cut_bottom(side, STRIP_HEIGHT), cut_bottom(side, 3 * SLIDER_ROW + 14)
    canvas.box(learning, theme.PANEL)
    inside = learning.inflate(-2 * PADDING, -16)
    draw_buttons(canvas, cut_bottom(inside, 26, gap=8), tuning.buttons())
    tuning.draw_sliders(canvas, [inside])

    def pay(name: str, reward: float) -> None:
        live.adjust(rewards={name: reward})

    canvas.box(rules, theme.PANEL)
    inside, marks = rules.inflate(-2 * PADDING, -14), live.run.marks
    *for_rewards, for_slip, for_alpha = (
        place for _row in range(3) for place in columns(cut_top(inside, SLIDER_ROW, gap=0), 2, 18)
    )
    for (name, reward), place in zip(marks.rewards._asdict().items(), for_rewards, strict=True):
        REWARDS[name].draw(canvas, place, reward, plain(reward), partial(pay, name))
    SLIP.draw(canvas, for_slip, marks.slip, plain(marks.slip), lambda slip: live.adjust(slip=slip))
    look = CHOSEN if marks.alpha_falls else PLAIN
    button(canvas, for_alpha.inflate(0, -14), _("α falls"), live.toggle_falling_alpha, look)


def draw_scoreboard(canvas: Canvas, area: FRect, live: LiveMaze, podium: Podium) -> None:
    """Until the end, when `podium` rises, one that is up already shows who leads."""
    contest = live.contest
    assert contest
    podium = podium if contest.is_over else Podium(is_up_already=True)
    _draw_words(canvas, cut_top(area, 104, 0), cut_bottom(area, 50, 4), contest)
    table = cut_right(area, max(590, 0.53 * area.width), 16)
    podium.draw(canvas, area, _medallists(contest, live.show_team))
    rows = [(result.place, words.figures(result)) for result in contest.ranking()]
    rows += [(place, ["–"] * 4) for place in range(len(rows), len(contest.teams))]
    height = min(100, (table.height - 52) / len(rows))
    table = FRect(0, 0, table.width, 52 + height * len(rows)).move_to(midbottom=table.midbottom)
    canvas.box(table, theme.PANEL)
    edges = [table.left + table.width * share for share in RIGHT_EDGES]
    for caption, edge in zip(words.FIGURES, edges, strict=True):
        canvas.text(_(caption), (edge, table.top + 24), 16, theme.MUTED, "midright")
    for index, (place, figures) in enumerate(rows):
        middle, size = table.top + 44 + (index + 0.5) * height, min(28, height * 0.58)
        colour = theme.NOTICE if place == contest.place else theme.TEXT
        room = table.width * 0.26
        name = canvas.shortened(contest.teams[place], 16, room, bold=True)
        canvas.text(name, (table.left + 16, middle), size, colour, bold=True, within=room)
        for column, (figure, edge) in enumerate(zip(figures, edges, strict=True)):
            room = table.width * (0.11 if column else 0.07)
            canvas.text(figure, (edge, middle), size, colour, "midright", not column, room)
        if place < len(contest.results):
            buttons = FRect(edges[-1] + 10, middle - 14, table.right - edges[-1] - 18, 28)
            left, right = columns(buttons, 2, 4)
            button(canvas, left, _("map"), partial(live.show_team, place))
            look = CHOSEN if place == contest.redoing else PLAIN
            button(canvas, right, _("redo"), partial(live.redo_turn, place), look)


def _medallists(contest: Contest, show_map: Callable[[int], object]) -> list[Medallist]:
    medallists = []
    for result in contest.results:
        ahead = sum(other.treasures > result.treasures for other in contest.results)
        if ahead < len(MEDALS):
            found = ngettext("treasure found", "treasures found", result.treasures)
            cup, show = partial(_draw_cup, MEDALS[ahead]), partial(show_map, result.place)
            rank, figure = 1 + ahead, str(result.treasures)
            medallists.append(Medallist(rank, result.team, figure, found, theme.TEXT, cup, show))
    return medallists


def _draw_cup(metal: theme.Colour, canvas: Canvas, area: FRect) -> None:
    size = min(area.size) * 1.1
    icons.trophy(canvas, (area.centerx, area.bottom - 0.39 * size), size, metal)


def _draw_words(canvas: Canvas, head: FRect, foot: FRect, contest: Contest) -> None:
    if contest.is_over:
        title, note = words.verdict(contest), _("Space shows the winner's map")
    else:
        title, note = _("Next: {team}").format(team=contest.team), _("Space starts the clock")
    x, room = head.centerx, head.width - 40
    canvas.text(title, (x, head.top + 36), 44, theme.NOTICE, "center", True, room)
    canvas.text(note, (x, head.top + 82), 20, theme.MUTED, "center", within=room)
    footnotes = (
        _("Rooms led: those from which the team's marks lead to the treasure."),
        _("Autopilot: the treasures that it finds, on average, in the same number of moves."),
    )
    for line, footnote in enumerate(footnotes):
        at = x, foot.top + 14 + 22 * line
        canvas.text(footnote, at, 16, theme.MUTED, "center", within=room)
