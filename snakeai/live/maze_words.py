"""What the window and the terminal both say about marks and moves."""

from enum import Enum
from pathlib import Path

from snakeai.jit.record import Floats
from snakeai.language import N_, _, ngettext
from snakeai.learning.methods.q_learning import QLearning
from snakeai.live.maze import LEFT_HAND, LiveMaze
from snakeai.maze.contest import Contest, TeamResult
from snakeai.maze.marks import CLASSROOM, LONGEST_TEAM_NAME, Marks
from snakeai.maze.paths import best_path, chance_of_treasure, in_letters, rooms_that_lead
from snakeai.maze.rules import WALKED
from snakeai.maze.run import MazeRun
from snakeai.maze.true_values import Gap
from snakeai.readable import mark_text, move_name, number, plain

CLEARLY_WORSE = 0.15
HAPPENINGS = (  # by event
    N_("{move}: an empty room."),
    N_("{move}: solid rock!"),
    N_("{move}: treasure! A new round."),
    N_("{move}: the spider! A new round."),
)
FIGURES = (N_("treasures"), N_("moves"), N_("rooms led"), N_("autopilot"))
ARRAY_KEY = N_("0 empty, 2 rock, 1 treasure, −1 beast")


class Sign(Enum):
    UNTRIED = ""
    GO_BOLDLY = N_("go boldly")
    WORTH_GOING = N_("worth going")
    MAY_TRY = N_("may try")
    BEWARE = N_("beware")


def sign(marks: list[float], move: int) -> Sign:
    """Marks have no fixed scale, so an exit is judged beside the others of its room."""
    mark, best = marks[move], max(marks)
    if mark == 0:
        return Sign.UNTRIED
    if mark > 0:
        return Sign.GO_BOLDLY if mark == best else Sign.WORTH_GOING
    if mark == best:
        return Sign.WORTH_GOING
    return Sign.BEWARE if mark <= min(best, 0) - CLEARLY_WORSE else Sign.MAY_TRY


def last_event(run: MazeRun) -> str:
    world, move = run.world, move_name(run.world.move).title()
    if world.way != world.move:
        move = _("{move}, but you slipped {way}").format(move=move, way=move_name(world.way))
    return _(HAPPENINGS[world.event]).format(move=move)


def last_sum(run: MazeRun, hides_result: bool = False) -> str:
    """The last change of a mark, in real numbers."""
    last = run.last_move
    if last is None or (update := last.lesson.update) is None:
        return ""
    old, new = mark_text(update.old), "?" if hides_result else mark_text(update.new)
    if last.method == CLASSROOM and run.world.event != WALKED:
        return f"{old} {'+' if update.reward > 0 else '−'} {plain(abs(update.reward))} = {new}"
    return f"{last.lesson.nudge_sum(last.lesson.target_sum(mark_text), mark_text)} = {new}"


def last_note(run: MazeRun) -> str:
    """The method's own word, where it does more than the one plain update."""
    last = run.last_move
    return "" if last is None or last.method in (CLASSROOM, QLearning.name) else last.lesson.note


def where_marks_lead(run: MazeRun, values: Floats) -> str:
    if run.marks.slip:
        chance, moves = chance_of_treasure(run.cave, values, run.marks.slip)
        text = _("The marks reach the treasure {chance} of the time, within {moves} moves.")
        return text.format(chance=f"{chance:.0%}", moves=moves)
    if run.starts_anywhere:
        led, rooms = rooms_that_lead(run.cave, values), run.cave.joined_rooms
        text = _("The marks lead to the treasure from {count} of {rooms} rooms.")
        return text.format(count=len(led), rooms=len(rooms))
    path = best_path(run.cave, values)
    if path is None:
        return _("The marks do not lead to the treasure yet.")
    return ngettext(
        "The marks lead to the treasure in {count} move: {path}",
        "The marks lead to the treasure in {count} moves: {path}",
        len(path),
    ).format(count=len(path), path=in_letters(path))


def how_far_off(marks: Marks, gap: Gap | None) -> list[str]:
    if gap is None:
        return [_("Value iteration does not settle with these rewards. Try a lower discount.")]
    most, mean = (number(figure, 3) for figure in (gap.by_room.max(), gap.by_room.mean()))
    right = _("The best move is right in {count} of {rooms} rooms.")
    said = [
        _("Off by {most} at most, and {mean} on average.").format(most=most, mean=mean),
        right.format(count=gap.right_rooms, rooms=len(gap.rooms)),
    ]
    return said + [_("Classroom marks never settle.")] * (marks.rule == CLASSROOM)


def whose_move(live: LiveMaze, letters: str = "WASD") -> str:
    if live.relay_player == LEFT_HAND:
        return _("Player 1, on {keys}").format(keys=letters)
    return _("Player 2, on the arrows")


def asking(live: LiveMaze) -> str:
    if live.asks_first:
        return _("Guess first: each result is hidden until you press Space")
    return _("Results are shown at once")


def wiped(saved_in: Path | None) -> str:
    if saved_in is None:
        return _("The marks are wiped")
    return _("The marks are wiped. The old ones are in {path}").format(path=saved_in)


def figures(result: TeamResult) -> list[str]:
    """A row of the scoreboard, under `FIGURES`."""
    led = f"{result.rooms_led}/{len(result.run.cave.joined_rooms)}"
    return [str(result.treasures), str(result.moves), led, f"{result.autopilot:.1f}"]


def verdict(contest: Contest) -> str:
    winners = contest.winners()
    if len(winners) == 1:
        return _("{team} wins!").format(team=winners[0])
    if len("".join(winners)) > 2 * LONGEST_TEAM_NAME:  # too long for a headline
        return _("A draw between {count} teams").format(count=len(winners))
    return _("A draw: {teams}").format(teams=_(", ").join(winners))


def usual_name(place: int) -> str:
    return _("Team {number}").format(number=place + 1)
