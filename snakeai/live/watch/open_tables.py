"""The tables of one run of the window: the user's own and the shipped one, for each preset."""

from dataclasses import dataclass, field
from functools import partial

from snakeai.live.watch.exploration import Exploration
from snakeai.live.watch.paced_course import PacedCourse
from snakeai.snake.learner import Learner, shipped_learner
from snakeai.snake.logbook import Tally
from snakeai.snake.presets import Course, Preset
from snakeai.storage.autosave import save_all
from snakeai.storage.save_target import SaveTarget


@dataclass(eq=False)
class OpenTable:
    learner: Learner
    learning: bool
    save_target: SaveTarget = field(default_factory=SaveTarget)
    is_shipped: bool = False
    tally: Tally = field(default_factory=Tally)  # of the games that it played alone
    exploration: Exploration = field(default_factory=Exploration)
    course: PacedCourse | None = None  # once it has begun its preset's course
    has_learned_here: bool = False  # so its scores are a learning curve, even if it has stopped

    def __post_init__(self) -> None:
        self.save_target.start_from(self.learner)

    def may_enrol(self, course: Course) -> bool:
        """One that is older than a whole try has left the course behind."""
        return not (self.course or self.is_shipped) and self.learner.table.moves < course.last_exam

    @property
    def is_on_course(self) -> bool:
        """It then learns from its course alone, so that a seed gives the trainer's table."""
        return self.learning and self.course is not None and not self.course.is_over


class OpenTables:
    def __init__(self, first: OpenTable) -> None:
        self.first = first
        self._by_preset = {(first.learner.preset, False): first}
        # Forgotten tables' too, each with the parts that its file cannot hold.
        self.save_targets = {first.save_target: first.learner.own_parts}

    def own(self, preset: Preset) -> OpenTable:
        return self._by_preset.get((preset, False)) or self._add(Learner(preset), is_shipped=False)

    def shipped(self, preset: Preset) -> OpenTable:
        return self._by_preset.get((preset, True)) or self._add(
            shipped_learner(preset), is_shipped=True
        )

    def start_afresh(self, preset: Preset) -> OpenTable:
        """An empty table with the same settings. The old one is saved, and its file left alone."""
        old = self.own(preset)
        old.save_target.keep(old.learner)
        return self._add(old.learner.afresh(), is_shipped=False)

    def _add(self, learner: Learner, is_shipped: bool) -> OpenTable:
        name = learner.preset.name
        save_target = self.first.save_target.sibling(f"{name}-pretrained" if is_shipped else name)
        open_table = OpenTable(learner, not is_shipped, save_target, is_shipped)
        self._by_preset[learner.preset, is_shipped] = open_table
        self.save_targets[save_target] = learner.own_parts
        return open_table

    def keep_all(self) -> None:
        open_tables = [*self._by_preset.values()]
        save_all(partial(each.save_target.keep, each.learner) for each in open_tables)
