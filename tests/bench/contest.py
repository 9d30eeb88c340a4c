"""Whether the maze's contest is won by reading the marks: python -m tests.bench.contest"""

import math

from snakeai.experiments.intervals import estimate
from snakeai.maze.paths import rooms_that_lead
from snakeai.maze.random_cave import CONTEST_SIZE, random_cave
from tests.bench.timing import report
from tests.maze import players

SEEDS = range(1000, 1200)
ROUTES = {  # each is given its own cave, and that of the team before
    "copies the best route of the team before": lambda _, old: players.best_learned_route(old),
    "repeats the best of its shortest routes": lambda own, _: players.best_learned_route(own),
    "repeats the best of all routes up to 7 moves": lambda own, _: players.best_of_all_routes(own),
}


def play(seed, cave):
    """The follower's treasures, its rooms led, all rooms, and each repeater's treasures."""
    game = players.new_contest(["any"], seed, cave)
    game.start_turn()
    players.follow_the_marks(game, seed)
    first = game.run
    led = len(rooms_that_lead(first.cave, game.values))
    found = []
    for choose_route in ROUTES.values():
        game.redo_turn()
        game.contest.turns_begun = 1  # each is the second team
        game.start_turn()
        players.repeat_route(game, choose_route(game.run.cave, first.cave))
        found.append(game.run.world.treasures)
    return first.world.treasures, led, len(first.cave.joined_rooms), *found


def mean(samples):
    return "{:.1f} ({:.1f} to {:.1f})".format(*estimate(samples))


def share(count, total, z=1.96):
    """With Wilson's interval, which has a width even at 100%."""
    middle = (count + z**2 / 2) / (total + z**2)
    margin = z * math.sqrt(count * (total - count) / total + z**2 / 4) / (total + z**2)
    return f"{count} of {total} ({middle - margin:.1%} to {middle + margin:.1%})"


def measure(title, cave_of):
    print(f"{title}: {len(SEEDS)} caves, {players.MOVES_IN_A_TURN} moves, 95% intervals")
    follower, led, rooms, *repeaters = zip(
        *(play(seed, cave_of(seed)) for seed in SEEDS), strict=True
    )
    report("follows the marks: treasures", mean(follower))
    report("  rooms from which its marks lead to the treasure", share(sum(led), sum(rooms)))
    for name, found in zip(ROUTES, repeaters, strict=True):
        report(f"{name}: treasures", mean(found))
        wins = [ours > theirs for ours, theirs in zip(follower, found, strict=True)]
        report("  caves in which the follower finds more", share(sum(wins), len(wins)))


if __name__ == "__main__":
    measure("The contest's caves", lambda seed: None)
    measure("Any random cave of that size", lambda seed: random_cave(seed, CONTEST_SIZE))
