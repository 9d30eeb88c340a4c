"""Measures how well the shipped tables play: the Strength figures of docs/results.md.

python tests/bench/strength.py [SECTION ...]
"""

import contextlib
import itertools
import random
import statistics
import sys
import time
from collections import Counter

from snakeai.errors import SnakeError
from snakeai.limits import ENDLESS
from snakeai.maze.cave import cave_from
from snakeai.maze.random_cave import random_cave
from snakeai.moves import NAMES
from snakeai.runs.brain import empty_brain, shipped_brain
from snakeai.runs.evaluation import evaluate
from snakeai.runs.maze.maze import CLASSROOM, TEXTBOOK, Maze
from snakeai.runs.session import Session
from snakeai.snake.levels import level_board
from snakeai.snake.rules import ENDINGS, PLAYING
from snakeai.snake.senses import LEVELS, danger, foresight, lanes
from snakeai.snake.senses.base import facts
from snakeai.storage.levels import make_board

SEED = 2718  # nothing was trained or tuned on it


def fixed_rule(senses):
    """The obvious rule as a table: stay alive, keep to the streets, take the shorter way."""
    brain = empty_brain(senses)
    for state, name in enumerate(senses.states):
        fact = facts(name)
        safest = fact.get("safest") or fact.get("streets", "")
        if "this" in fact:
            shorter = fact["this"] if fact.get("price") == "high" else fact["next"]
        else:
            shorter = fact["food"]
        brain.table.values[state] = [
            -4 * (move in fact.get("danger", "")) + 2 * (move in safest) + (move in shorter)
            for move in NAMES
        ]
    return brain


def hand_back(length, games):
    """How games end when `danger` plays to this length and `foresight` takes over."""
    board, endings = make_board(), Counter()
    first, second = shipped_brain(danger.SENSES), shipped_brain(foresight.SENSES)
    numbers = itertools.count()
    while endings.total() < games:
        session = Session(board, first, SEED, learning=False, first_game=next(numbers))
        while session.game.ending == PLAYING and session.game.length < length:
            session.play(1)
        if session.game.ending == PLAYING:
            session.use(second)
            session.play(ENDLESS, games=1)
            endings[ENDINGS[session.game.ending]] += 1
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


def report(label, board, brain, games):
    results = evaluate(board, brain, games, SEED)
    line = f"{label:20} won {results.won:,} of {games:,}, mean score {results.mean_score:,.1f}"
    if results.won:
        line += f", moves {results.mean_moves_to_win:,.1f} (at most {results.max_moves_to_win:,})"
    print(line)


def square_boards():
    brain = shipped_brain(foresight.SENSES)
    for side, games in [(8, 1000), (10, 10_000), (12, 1000), (16, 1000), (20, 200), (30, 100)]:
        report(f"{side}x{side}", make_board((side, side)), brain, games)


def other_boards():
    boards = {f"{w}x{h}": make_board((w, h)) for w, h in [(10, 7), (9, 9), (15, 15)]}
    boards |= {f"{side}x{side} wrap": make_board((side, side), wrap=True) for side in (15, 16)}
    boards |= {level: make_board(level=level) for level in ("pillars", "cross", "rooms")}
    for senses, (label, board) in itertools.product(LEVELS[-2:], boards.items()):
        report(f"{senses.name} {label}", board, shipped_brain(senses), 500)


def every_size():
    brain = shipped_brain(foresight.SENSES)
    for longest_side, games in [(12, 1000), (40, 1)]:
        sizes = list(itertools.product(range(4, longest_side + 1), repeat=2))
        won = sum(evaluate(make_board(size), brain, games, SEED).won for size in sizes)
        print(f"every size up to {longest_side}: won {won:,} of {games * len(sizes):,}")


def off_the_streets():
    for length, games in [(25, 1000), (50, 500)]:
        print(f"hand-back at length {length}: {dict(hand_back(length, games))}")
    brains = shipped_brain(foresight.SENSES), shipped_brain(danger.SENSES)
    scores = [
        [evaluate(board, brain, 50, SEED).mean_score for brain in brains]
        for board in itertools.islice(random_levels(20), 200)
    ]
    ours, theirs = map(statistics.fmean, zip(*scores, strict=True))
    worse = [pair for pair in scores if pair[0] < pair[1]]
    print(f"200 random levels: mean score {ours:.1f}, danger {theirs:.1f}, worse on {worse}")


def what_learning_adds():
    kinds = {"empty": empty_brain, "trained": shipped_brain, "rule": fixed_rule}
    for senses, (kind, make_brain) in itertools.product(LEVELS, kinds.items()):
        report(f"{senses.name} {kind}", make_board(), make_brain(senses), 1000)


def training():
    for senses, seeds, side in [(lanes.SENSES, 200, 16), (foresight.SENSES, 10, 10)]:
        won, slowest = 0, 0.0
        for seed in range(SEED + 1, SEED + 1 + seeds):
            session = Session(make_board(), empty_brain(senses), seed, learning=True)
            started = time.process_time()
            session.play(senses.training_moves)
            slowest = max(slowest, time.process_time() - started)
            won += evaluate(make_board((side, side)), session.brain, 1000, SEED).won
        print(f"{senses.name}, {seeds} seeds: at most {slowest:.2f} s, won {won:,} of {seeds},000")


def early_learning():
    scores = []
    for seed in range(SEED + 1, SEED + 201):
        session = Session(make_board(), empty_brain(LEVELS[0]), seed, learning=True)
        session.play(5000)
        scores.append(evaluate(make_board(), session.brain, 1000, SEED).mean_score)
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
            maze = Maze(make_cave(seed), rule, seed)
            maze.explore(rounds=3000)
            solved += maze.best_path() is not None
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
