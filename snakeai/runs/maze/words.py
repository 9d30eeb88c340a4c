"""What the window and the terminal both say about marks and moves."""

from snakeai.maze.rules import WALKED
from snakeai.moves import LETTERS, NAMES
from snakeai.readable import number, plain
from snakeai.runs.maze.run import CLASSROOM, Marks, MazeRun

GO_BOLDLY, WORTH_GOING, MAY_TRY, BEWARE = "go boldly", "worth going", "may try", "beware"
CLEARLY_WORSE = 0.15
HAPPENINGS = ("an empty room.", "solid rock!", "treasure! A new round.", "the spider! A new round.")


def sign(marks: list[float], move: int) -> str:
    """Marks have no fixed scale, so an exit is judged beside the others of its room."""
    mark, best = marks[move], max(marks)
    if mark == 0:
        return ""  # untried
    if mark > 0:
        return GO_BOLDLY if mark == best else WORTH_GOING
    if mark == best:
        return WORTH_GOING
    return BEWARE if mark <= min(best, 0) - CLEARLY_WORSE else MAY_TRY


def mark_text(mark: float) -> str:
    if mark == 0:
        return "0"
    return number(mark, 3).removesuffix("0") if abs(mark) < 1 else number(mark)


def last_event(maze: MazeRun) -> str:
    return f"{NAMES[maze.world.move].title()}: {HAPPENINGS[maze.world.event]}"


def last_sum(maze: MazeRun) -> str:
    """The last change of a mark, in real numbers."""
    lesson = maze.lesson
    if lesson is None or (update := lesson.update) is None:
        return ""
    old, new, size = mark_text(update.old), mark_text(update.new), abs(update.reward)
    if maze.marks.rule == CLASSROOM and maze.world.event != WALKED:
        return f"{old} {'+' if update.reward > 0 else '−'} {plain(size)} = {new}"
    target = f"{plain(update.reward)} + {plain(lesson.gamma)} × {mark_text(update.future)}"
    less_old = f"{'+' if update.old < 0 else '−'} {mark_text(abs(update.old))}"
    return f"{old} + {plain(update.alpha)} × ({target} {less_old}) = {new}"


def last_note(maze: MazeRun) -> str:
    """The method's own word, where it does more than the one plain update."""
    is_plain = maze.marks.settings.method in (CLASSROOM, "q-learning")
    return "" if is_plain or maze.lesson is None else maze.lesson.note


def best_path_text(marks: Marks) -> str:
    path = marks.best_path()
    if path is None:
        return "The marks do not lead to the treasure yet."
    return (
        f"The marks lead to the treasure in {len(path)} moves: {''.join(LETTERS[m] for m in path)}"
    )
