"""What the window and the terminal both say about marks and moves."""

from snakeai.moves import LETTERS, NAMES
from snakeai.readable import number, plain
from snakeai.runs.maze.maze import Maze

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


def last_event(maze: Maze) -> str:
    step = maze.walker.step
    return f"{NAMES[step.move].title()}: {HAPPENINGS[step.event]}"


def last_sum(maze: Maze) -> str:
    """The last change of a mark, in real numbers."""
    step, table = maze.walker.step, maze.table
    old, new, size = mark_text(step.old_mark), mark_text(step.new_mark), abs(step.reward)
    if not step.was_update:
        return f"{old} {'+' if step.reward > 0 else '−'} {plain(size)} = {new}"
    target = f"{plain(step.reward)} + {plain(table.gamma)} × {mark_text(step.best_next)}"
    less_old = f"{'+' if step.old_mark < 0 else '−'} {mark_text(abs(step.old_mark))}"
    return f"{old} + {plain(table.alpha)} × ({target} {less_old}) = {new}"


def best_path_text(maze: Maze) -> str:
    path = maze.best_path()
    if path is None:
        return "The marks do not lead to the treasure yet."
    return (
        f"The marks lead to the treasure in {len(path)} moves: {''.join(LETTERS[m] for m in path)}"
    )
