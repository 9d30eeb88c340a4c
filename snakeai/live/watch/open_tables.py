"""The tables of one run of the window, and their scores. Each preset has the user's own table
and the shipped one."""

from dataclasses import dataclass, field
from functools import partial

from snakeai.live.clock import Clock
from snakeai.live.watch.moment import Exploration
from snakeai.live.watch.paced_course import PacedCourse
from snakeai.snake.board import name_in_best_scores
from snakeai.snake.learner import Learner, shipped_learner
from snakeai.snake.logbook import Tally
from snakeai.snake.presets import Course, Preset
from snakeai.snake.rules import score
from snakeai.snake.run import SnakeRun
from snakeai.storage.autosave import save_all
from snakeai.storage.remembered import AUTOPILOT, BestScores, player_at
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

    def of(self, preset: Preset, is_shipped: bool = False) -> OpenTable:
        if known := self._by_preset.get((preset, is_shipped)):
            return known
        return self._add(shipped_learner(preset) if is_shipped else Learner(preset), is_shipped)

    def start_afresh(self, preset: Preset) -> OpenTable:
        """An empty table with the same settings. The old one is saved, and its file left alone."""
        old = self.of(preset)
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


class Scorekeeper:
    """A game that changes hands sets no record from then on, and goes on no chart."""

    def __init__(self, run: SnakeRun, clock: Clock) -> None:
        self.run, self.game, self.clock = run, run.game, clock
        self.best_scores = BestScores(name_in_best_scores(run.board))
        self._contributors: set[OpenTable | str] = set()
        self._game_number = self.game.next_number

    @property
    def contributors(self) -> set[OpenTable | str]:
        """Who has made moves in the present game."""
        if self._game_number != self.game.next_number:
            self._game_number, self._contributors = self.game.next_number, set()
        return self._contributors

    @property
    def is_shared(self) -> bool:
        return len(self.contributors) > 1

    @property
    def player(self) -> str:
        """Each speed has its own record, so a change of speed is like a change of hands."""
        return player_at(self.clock.speed)

    def before_moves(self, open_table: OpenTable) -> None:
        self.contributors.add(self.player if self.game.by_player else open_table)
        world, is_counted = self.run.world, self.run.world.tally is open_table.tally
        if self.is_shared and is_counted:
            self.run.world = world._replace(tally=Tally())
        elif not self.is_shared and not is_counted:
            self.run.world = world._replace(tally=open_table.tally)

    def after_moves(self, open_table: OpenTable) -> None:
        open_table.exploration.note(
            open_table.tally.scores, open_table.learner.table, self.run.policy.learning
        )
        self.best_scores.note(f"{AUTOPILOT} {open_table.learner.label}", self.best_of(open_table))
        if self.contributors == {self.player}:
            self.best_scores.note(self.player, score(self.game))

    def best_of(self, open_table: OpenTable) -> int:
        """The best that this very table has played, whatever others did in earlier runs."""
        so_far = score(self.game) if self.contributors == {open_table} else 0
        return max(open_table.tally.best_score, so_far)
