"""Measures how well the shipped tables play: the Strength figures of docs/results.md.

python -m tests.bench.strength [SECTION ...]
"""

import contextlib
import itertools
import random
import statistics
import sys
import time
from collections import Counter

from snakeai.errors import SnakeError
from snakeai.experiments.evaluation import evaluate
from snakeai.experiments.intervals import estimate
from snakeai.experiments.training import training_for
from snakeai.maze.cave import cave_from
from snakeai.maze.marks import CLASSROOM, TEXTBOOK
from snakeai.maze.random_cave import random_cave
from snakeai.moves import CLOCKWISE, NAMES
from snakeai.snake.levels import level_board, make_board
from snakeai.snake.rules import ENDINGS, PLAYING
from snakeai.snake.run import FIRST_TEST_GAME, SnakeRun
from snakeai.snake.senses.base import facts
from tests.support import empty, maze_run, shipped

SEED = 2718  # nothing was trained or tuned on it


TIE_BREAKS = {
    "at random": lambda move, heading: 0,
    "by turning": lambda move, heading: move != heading,
    "by going straight": lambda move, heading: move == heading,
    "by going up or down": lambda move, heading: move in ("up", "down"),
    "by going sideways": lambda move, heading: move in ("left", "right"),
    "by turning right": lambda move, heading: move == NAMES[CLOCKWISE[NAMES.index(heading)]],
    "by turning left": lambda move, heading: heading == NAMES[CLOCKWISE[NAMES.index(move)]],
    # Of the 24 fixed orders, these two did best on another seed, for danger and for lanes.
    "up, left, right, down": lambda move, heading: "drlu".index(move[0]) / 3,
    "down, left, up, right": lambda move, heading: "ruld".index(move[0]) / 3,
}


def fixed_rule(senses, tie_break):
    """The obvious rule as a table: stay alive, keep to the streets, take the shorter way."""
    learner = empty(senses)
    for state, name in enumerate(learner.senses.states):
        fact = facts(name)
        safest = fact.get("safest") or fact.get("escape") or fact.get("streets", "")
        if "this" in fact:
            shorter = fact["this"] if fact.get("price") == "high" else fact["next"]
        else:
            shorter = fact["food"]
        learner.table.values[state] = [
            -4 * (move in fact.get("danger", ""))
            + 2 * (move in safest)
            + (move in shorter)
            + tie_break(move, fact["heading"]) / 2
            for move in NAMES
        ]
    return learner


def hand_back(length, games):
    """How games end when `danger` plays to this length and `foresight` takes over."""
    board, endings = make_board(), Counter()
    first, second = shipped("danger"), shipped("foresight")
    numbers = itertools.count(FIRST_TEST_GAME)
    while endings.total() < games:
        run = SnakeRun(board, first, SEED, learning=False, first_game=next(numbers))
        run.world.reset()
        while run.game.ending == PLAYING and run.game.length < length:
            run.play(1)
        if run.game.ending == PLAYING:
            run.use(second, False)
            run.play(episodes=1)
            endings[ENDINGS[run.game.ending]] += 1
    return endings


def random_levels(longest_side):
    """Boards of scattered rocks, from a few to a third of the cells. One in five wraps."""
    dice = random.Random(SEED)
    while True:
        width, height = dice.randint(4, longest_side), dice.randint(4, longest_side)
        rocky = dice.choice([0.01, 0.03, 0.08, 0.15, 0.25, 0.35])
        rows = ["".join(dice.choices("#.", [rocky, 1 - rocky], k=width)) for _ in range(height)]
        try:
            yield level_board(rows, wrap=dice.random() < 0.2)
        except SnakeError:  # nowhere to start
            continue


def report(label, board, learner, games):
    results = evaluate(board, learner, games, SEED)
    line = f"{label:20} won {results.won:,} of {games:,}, mean score {results.mean_score:,.1f}"
    if results.won:
        line += f", moves {results.mean_moves_to_win:,.1f} (at most {results.max_moves_to_win:,})"
    print(line)


def square_boards():
    learner = shipped("foresight")
    for side, games in [(8, 1000), (10, 10_000), (12, 1000), (16, 1000), (20, 200), (30, 100)]:
        report(f"{side}x{side}", make_board((side, side)), learner, games)


def other_boards():
    boards = {f"{w}x{h}": make_board((w, h)) for w, h in [(10, 7), (9, 9), (15, 15)]}
    boards |= {f"{side}x{side} wrap": make_board((side, side), wrap=True) for side in (15, 16)}
    boards |= {level: make_board(level=level) for level in ("pillars", "cross", "rooms")}
    for senses, (label, board) in itertools.product(("lanes", "foresight"), boards.items()):
        report(f"{senses} {label}", board, shipped(senses), 500)


def every_size():
    learner = shipped("foresight")
    for longest_side, games in [(12, 1000), (40, 1)]:
        sizes = list(itertools.product(range(4, longest_side + 1), repeat=2))
        won = sum(evaluate(make_board(size), learner, games, SEED).won for size in sizes)
        print(f"every size up to {longest_side}: won {won:,} of {games * len(sizes):,}")


def off_the_streets():
    for length, games in [(25, 1000), (50, 500)]:
        print(f"hand-back at length {length}: {dict(hand_back(length, games))}")
    learners = shipped("foresight"), shipped("danger")
    scores = [
        [evaluate(board, learner, 50, SEED).mean_score for learner in learners]
        for board in itertools.islice(random_levels(20), 200)
    ]
    ours, theirs = map(statistics.fmean, zip(*scores, strict=True))
    worse = [pair for pair in scores if pair[0] < pair[1]]
    print(f"200 random levels: mean score {ours:.1f}, danger {theirs:.1f}, worse on {worse}")


def what_learning_adds():
    """Each figure is over 20 batches of games, which give its interval."""
    for senses, games in [
        ("classic", 10_000),
        ("danger", 10_000),
        ("parity", 50),
        ("lanes", 50),
        ("foresight", 50),
    ]:
        tie_breaks = {"at random": TIE_BREAKS["at random"]} if senses == "foresight" else TIE_BREAKS
        rules = {f"rule, ties {how}": fixed_rule(senses, each) for how, each in tie_breaks.items()}
        for label, learner in {"empty": empty(senses), "trained": shipped(senses), **rules}.items():
            batches = [evaluate(make_board(), learner, games, SEED + batch) for batch in range(20)]
            won = sum(batch.won for batch in batches)
            figures = [batch.mean_moves_to_win if won else batch.mean_score for batch in batches]
            mean, low, high = estimate(figures)
            what = f"won {won:,}, moves" if won else "score"
            print(f"{senses} {label:32} {what} {mean:,.2f} ({low:,.2f} to {high:,.2f})")


def training():
    for senses, seeds, side in [("lanes", 200, 16), ("foresight", 10, 10)]:
        won, slowest = 0, 0.0
        for seed in range(SEED + 1, SEED + 1 + seeds):
            learner, started = empty(senses), time.process_time()
            training_for(learner, make_board(), seed, None, False).finish()
            slowest = max(slowest, time.process_time() - started)
            won += evaluate(make_board((side, side)), learner, 1000, SEED).won
        print(f"{senses}, {seeds} seeds: at most {slowest:.2f} s, won {won:,} of {seeds},000")


def early_learning():
    scores = []
    for seed in range(SEED + 1, SEED + 201):
        run = SnakeRun(make_board(), empty("classic"), seed, learning=True)
        run.play(5000)
        scores.append(evaluate(make_board(), run.learner, 1000, SEED).mean_score)
    low = sum(score < 8 for score in scores)
    print(f"classic after 5,000 moves: mean {statistics.fmean(scores):.1f}, {low} of 200 under 8")


def corner_to_corner_cave(seed):
    chance = random.Random(seed)
    while True:
        rooms = chance.choices(".#B", (75, 20, 5), k=400)
        rooms[19], rooms[380] = "TS"
        with contextlib.suppress(SnakeError):
            return cave_from(["".join(rooms[at : at + 20]) for at in range(0, 400, 20)])


def caves():
    kinds = {"random": lambda seed: random_cave(seed, (20, 20)), "corner": corner_to_corner_cave}
    for (kind, make_cave), rule in itertools.product(kinds.items(), (CLASSROOM, TEXTBOOK)):
        solved = 0
        for seed in range(SEED, SEED + 500):
            maze = maze_run(make_cave(seed), rule, seed)
            maze.play(episodes=3000)
            solved += maze.marks.best_path() is not None
        print(f"{kind} 20x20 caves, {rule}: {solved} of 500 end on a path")


SECTIONS = [
    square_boards,
    other_boards,
    every_size,
    off_the_streets,
    what_learning_adds,
    training,
    early_learning,
    caves,
]

if __name__ == "__main__":
    for section in SECTIONS:
        if section.__name__ in sys.argv[1:] or not sys.argv[1:]:
            print(f"\n{section.__name__}")
            section()
