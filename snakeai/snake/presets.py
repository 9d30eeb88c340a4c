"""A preset is senses, rewards and settings under one name. Five are listed here, and any mix of
blocks, such as "food+danger+escape", makes another."""

import functools
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from snakeai.errors import SnakeError
from snakeai.language import N_
from snakeai.learning.settings import Settings
from snakeai.limits import DEFAULT_SIDE
from snakeai.snake import rewards
from snakeai.snake.board import Board
from snakeai.snake.rewards import (
    ForesightJudge,
    Judge,
    LanesJudge,
    Rewards,
    other_moves,
    priced,
    spelled_rewards,
)
from snakeai.snake.senses import blocks
from snakeai.snake.senses.base import SEARCHING, BlockReader, Senses
from snakeai.snake.senses.foresight import Outlook
from snakeai.snake.senses.lanes import Streets
from snakeai.snake.senses.mix import BLOCKS, HEADING, blocks_in, senses_of


@dataclass(frozen=True)
class Drill:
    """A number of moves, on the user's board or on the usual one of 16x16."""

    moves: int
    prefers_usual_board: Callable[[Board], bool] = lambda board: False  # to this one
    shares: bool = False  # what one heading learns with the other three


@dataclass(frozen=True)
class Course:
    """Practice on a small board, with exams on the user's. The table that did best is kept.
    A table that takes one always shares what one heading learns with the other three."""

    first_exam: int  # after this many moves of practice
    between_exams: int
    last_exam: int
    tries: int = 1  # while it has any left, a table that fails its last exam starts afresh
    wins_to_pass: int = 500  # in a row, in one exam. That ends the course
    practice_side: int = 8  # crowded enough for traps to be common


def short_course(blocks: Collection[str]) -> Course:
    """With no search a snake dies long before the board is full, and 8x8 teaches cramped habits."""
    side = 10 if SEARCHING.isdisjoint(blocks) else 8
    return Course(
        first_exam=1_000_000, between_exams=100_000, last_exam=6_000_000, practice_side=side
    )


# Inventing the streets takes long, and about one try in four settles on a shortcut that can kill.
STREETS_COURSE = Course(10_000_000, 2_500_000, 25_000_000, tries=12)


@dataclass(frozen=True, eq=False)
class Preset:
    senses: Senses
    summary: str
    rewards: Rewards
    settings: Settings
    training: Drill | Course  # what `snakeai train` does, unless it is given a number of steps
    shipped: str | None = None  # its file in trained/
    needs_its_course: bool = False  # also in the window, where others learn on the board in view

    @property
    def name(self) -> str:
        return self.senses.name

    @property
    def course(self) -> Course | None:
        return self.training if isinstance(self.training, Course) else None


# A preset has a reader of just its own blocks, which compiles sooner than that of a mix.


class Classic(BlockReader):
    food: blocks.Food
    heading: blocks.Heading


class Danger(Classic):
    danger: blocks.Danger


class Parity(Danger):
    parity: blocks.Parity


class Lanes(Danger):
    streets: Streets


class Foresight(Classic):
    outlook: Outlook


CLASSIC = Preset(
    senses_of("classic", Classic),
    N_("where the food lies, and the heading"),
    rewards.CLASSIC,
    Settings(alpha=0.15, gamma=0.9, epsilon=0.05, final_alpha=0.0005, half_life=200_000),
    Drill(5_000_000),
    shipped="classic.json",
)
DANGER = Preset(
    senses_of("danger", Danger),
    N_("classic, plus which neighbouring cells kill"),
    # This snake can see most deaths coming, so it is fair to punish them harder.
    Rewards("danger", Judge, priced(-100, 10, *other_moves(closer=1))),
    Settings(
        alpha=0.15,
        gamma=0.95,
        epsilon=0.05,
        final_alpha=0.0005,
        final_epsilon=0.001,
        half_life=500_000,
    ),
    Drill(10_000_000),
    shipped="danger.json",
)
PARITY = Preset(
    senses_of("parity", Parity),
    N_("danger, plus whether the row and column are odd or even"),
    Rewards("parity", Judge, priced(-3, 1, *other_moves()), death_per_point=-0.5),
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
    STREETS_COURSE,
    shipped="parity.json",
    needs_its_course=True,
)
LANES_SENSES = senses_of("lanes", Lanes)
LANES = Preset(
    LANES_SENSES,
    N_("danger, plus which moves follow the one-way streets"),
    # No good move costs anything, so a move never tried, still at zero, cannot look better than it.
    Rewards(
        "lanes",
        LanesJudge,
        priced(-10, 5, *other_moves(move=0.5, closer=0.5), (-5, N_("Passed up an open street"))),
        needs=LANES_SENSES,
    ),
    Settings(
        alpha=0.15, gamma=0.5, epsilon=0.3, final_alpha=0.01, final_epsilon=0, half_life=250_000
    ),
    # A few of its choices matter only beside a wall, and a large board seldom shows it one.
    Drill(10_000_000, lambda board: board.floor > DEFAULT_SIDE**2 and not board.rock.any()),
    shipped="lanes.json",
)
FORESIGHT_SENSES = senses_of("foresight", Foresight)
FORESIGHT = Preset(
    FORESIGHT_SENSES,
    N_("the safest moves, and how near each leaves this food and the next"),
    Rewards(
        "foresight",
        ForesightJudge,
        priced(
            -10,
            2,
            (1, N_("Took a safe, short way")),
            (-3, N_("Took the longer way")),
            (-5, N_("Passed up the safest moves")),
        ),
        needs=FORESIGHT_SENSES,
    ),
    Settings(
        alpha=0.2, gamma=0.5, epsilon=0.2, final_alpha=0.05, final_epsilon=0, half_life=50_000
    ),
    # All streets have the same states. A small board seldom shows some, and a large one is slow.
    Drill(700_000, lambda board: bool(board.streets.any()), shares=True),
    shipped="q.json",
)
PRESETS = {preset.name: preset for preset in (CLASSIC, DANGER, PARITY, LANES, FORESIGHT)}

# Bolder than parity's, for a shorter course, and with an eye far enough ahead to fear starving.
MIX_SETTINGS = replace(
    PARITY.settings,
    alpha=0.02,
    final_alpha=0.005,
    gamma=0.98,
    lambda_=0.97,
    temperature=0.5,
    final_temperature=0.07,
    half_life=1_500_000,
)


def mix_name(names: Collection[str]) -> str:
    """How these blocks are asked for. A preset's name alone means that preset."""
    name = "+".join(name for name in BLOCKS if name in names)
    return f"{HEADING}+{name}" if name in PRESETS else name or HEADING


def mix_recipe(names: Collection[str]) -> tuple[Course, Settings]:
    """With all that it needs to invent the streets, a mix learns just as `parity` does."""
    if {"food", "danger", "parity"} <= set(names):
        return STREETS_COURSE, PARITY.settings
    return short_course(names), MIX_SETTINGS


@functools.lru_cache(maxsize=16)
def _mix(names: tuple[str, ...]) -> Preset:
    senses = senses_of(mix_name(names), blocks.AnyBlocks, {HEADING, *names})
    course, settings = mix_recipe(names)
    summary, paid_by = N_("a mix of blocks"), rewards.FOOD_AND_DEATH
    return Preset(senses, summary, paid_by, settings, course)


def preset_named(name: str) -> Preset:
    """One of `PRESETS`, or a mix of blocks."""
    if isinstance(name, str) and name in PRESETS:
        return PRESETS[name]
    if isinstance(name, str) and (name in (HEADING, *BLOCKS) or not name.isidentifier()):
        return _mix(blocks_in(name))
    raise SnakeError(
        f"there are no senses called {name!r:.40}. Use {', '.join(PRESETS)}, "
        f"or join blocks with +: {', '.join(BLOCKS)}"
    )


def rewards_named(name: str | Mapping[str, float]) -> Rewards:
    """A preset's, or spelled out."""
    if isinstance(name, Mapping) or (isinstance(name, str) and not name.isidentifier()):
        return spelled_rewards(name)
    if isinstance(name, str) and name in PRESETS:
        return PRESETS[name].rewards
    raise SnakeError(
        f"there are no rewards called {name!r:.40}. Use {', '.join(PRESETS)}, "
        "or spell them, as in food=1,death=-5"
    )
