"""The named levels. Each is a preset of senses, rewards, method and exploring.

To add one, write a file like snake/senses/danger.py and list it here.
"""

from dataclasses import dataclass

from snakeai.errors import SnakeError
from snakeai.language import N_
from snakeai.learning.settings import Settings
from snakeai.snake import rewards
from snakeai.snake.rewards import Rewards
from snakeai.snake.senses import classic, danger, foresight, lanes, parity
from snakeai.snake.senses.base import Senses


@dataclass(frozen=True)
class Course:
    """Practice on a small board, with exams on a large one, until an exam is passed."""

    practice_side: int
    exam_side: int
    exam_games: int  # it must win them all
    first_exam: int  # after this many moves of practice
    between_exams: int
    last_exam: int  # if it fails that too, it starts afresh


@dataclass(frozen=True, eq=False)
class Preset:
    senses: Senses
    summary: str
    rewards: Rewards
    settings: Settings
    training_moves: int  # how long `snakeai train` runs by default, or at most on a course
    shipped: str | None = None  # its file in trained/
    course: Course | None = None
    largest_practice_side: int | None = None  # for larger open boards, it trains on this one

    @property
    def name(self) -> str:
        return self.senses.name


CLASSIC = Preset(
    classic.SENSES,
    N_("where the food lies, and the heading"),
    rewards.CLASSIC,
    Settings(alpha=0.15, gamma=0.9, epsilon=0.05, final_alpha=0.0005, half_life=200_000),
    training_moves=5_000_000,
    shipped="classic.json",
)
DANGER = Preset(
    danger.SENSES,
    N_("classic, plus which neighbouring cells kill"),
    rewards.DANGER,
    Settings(
        alpha=0.15,
        gamma=0.95,
        epsilon=0.05,
        final_alpha=0.0005,
        final_epsilon=0.001,
        half_life=500_000,
    ),
    training_moves=10_000_000,
    shipped="danger.json",
)
PARITY = Preset(
    parity.SENSES,
    N_("danger, plus whether the row and column are odd or even"),
    rewards.PARITY,
    Settings(
        alpha=0.01,
        gamma=0.95,
        epsilon=0.05,
        final_alpha=0.004,
        half_life=8_000_000,
        method="q-lambda",
        lambda_=0.99,
        explore="softmax",
        temperature=0.4,
        final_temperature=0.1,
    ),
    training_moves=300_000_000,
    shipped="parity.json",
    course=Course(
        practice_side=8,
        exam_side=16,
        exam_games=500,
        first_exam=10_000_000,
        between_exams=2_500_000,
        last_exam=25_000_000,
    ),
)
LANES = Preset(
    lanes.SENSES,
    N_("danger, plus which moves follow the one-way streets"),
    rewards.LANES,
    Settings(
        alpha=0.15, gamma=0.5, epsilon=0.3, final_alpha=0.01, final_epsilon=0, half_life=250_000
    ),
    training_moves=10_000_000,
    shipped="lanes.json",
    # A few of its choices matter only beside a wall, and a large board seldom shows it one.
    largest_practice_side=16,
)
FORESIGHT = Preset(
    foresight.SENSES,
    N_("the safest moves, and how near each leaves this food and the next"),
    rewards.FORESIGHT,
    Settings(
        alpha=0.2, gamma=0.5, epsilon=0.2, final_alpha=0.05, final_epsilon=0, half_life=50_000
    ),
    training_moves=6_000_000,
    shipped="q.json",
)
PRESETS = {preset.name: preset for preset in (CLASSIC, DANGER, PARITY, LANES, FORESIGHT)}


def preset_named(name: str, what: str = "senses") -> Preset:
    if not isinstance(name, str) or name not in PRESETS:
        raise SnakeError(f"there are no {what} called {name!r:.40}. Use {', '.join(PRESETS)}")
    return PRESETS[name]


def rewards_named(name: str) -> Rewards:
    return preset_named(name, "rewards").rewards
