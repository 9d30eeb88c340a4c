"""How hard each rung of the ladder is: `python -m tests.bench.race`, in about three minutes.

The players are simulated, not people. Each heads for the apple by a shortest path, needs a moment
to see a new apple, and now and then turns a move too late.
"""

import math
import random
import statistics
import sys
from typing import NamedTuple

from snakeai.live.arcade import SPEEDS, ArcadeRun, PlayerRun
from snakeai.live.race import RACE_MOVES, RUNGS, Racer, rival_on
from snakeai.moves import MOVES, OPPOSITE
from snakeai.snake.board import WALL
from snakeai.snake.rules import body


class Skill(NamedTuple):
    late: float  # the share of turns that come a move too late
    reaction: int  # moves before it sees a new apple
    careful: float  # the share of moves in which it sees a dead end


SKILLS = {
    "beginner": Skill(late=0.15, reaction=4, careful=0.3),
    "casual": Skill(late=0.06, reaction=3, careful=0.7),
    "good": Skill(late=0.02, reaction=2, careful=0.95),
    "expert": Skill(late=0.003, reaction=1, careful=1.0),
}


def distances(exits, start, taken, most=sys.maxsize):
    found, queue = {start: 0}, [start]
    for cell in queue:
        for beside in exits[cell]:
            if beside not in taken and beside not in found:
                found[beside] = found[cell] + 1
                queue.append(beside)
        if len(found) >= most:
            break
    return found


def choose(exits, game, skill, chance):
    snake = body(game).tolist()
    taken, ahead = {WALL, *snake[:-1]}, exits[game.head]
    moves = [move for move in MOVES if ahead[move] not in taken and move != OPPOSITE[game.heading]]
    sees_apple = game.clock - game.last_meal >= skill.reaction
    to_apple = distances(exits, game.food, taken) if sees_apple else {}
    is_careful = chance.random() < skill.careful

    def merit(move):
        room = distances(exits, ahead[move], taken, len(snake)) if is_careful else {}
        space = len(snake) if snake[-1] in room else min(len(room), len(snake))
        return space, -to_apple.get(ahead[move], len(exits)), move == game.heading

    wanted = max(moves, key=merit, default=game.heading)
    return game.heading if chance.random() < skill.late else wanted


def player_apples(board, skill, races):
    run, chance = PlayerRun(board, seed=1), random.Random(1)
    exits = board.neighbour[: board.width * board.height].tolist()
    for number in range(races):
        racer = Racer(run, number)
        for _ in range(RACE_MOVES):
            if not racer.wait:
                run.steer(choose(exits, racer.game, skill, chance))
            racer.tick()
        yield racer.apples


def rival_apples(rival, races):
    run = ArcadeRun(rival.board, rival.learner, seed=1)
    run.searches = run.waits = True
    for number in range(races):
        racer = Racer(run, number)
        for _ in range(RACE_MOVES):
            racer.tick()
        yield racer.apples


def share_of(wins, z=1.96):
    """With Wilson's interval, which has a width even where nothing is won."""
    won, races = sum(wins), len(wins)
    middle = (won + z * z / 2) / (races + z * z)
    margin = z * math.sqrt(won * (races - won) / races + z * z / 4) / (races + z * z)
    return won / races, max(0, middle - margin), middle + margin


def main(races=200):
    print(", ".join(f"{name}: {RACE_MOVES / speed:.0f} s" for name, speed in SPEEDS.items()))
    print(f"The share of {races} races that each player wins, with 95% intervals:")
    players = {}  # neither side of a race affects the other, so rungs on one board share these
    for rung in RUNGS:
        rival = rival_on(rung)
        theirs = list(rival_apples(rival, races))
        line = f"{rung.name:9} {rung.side}x{rung.side} {statistics.mean(theirs):3.0f} apples"
        for name, skill in SKILLS.items():
            if (rung.side, name) not in players:
                players[rung.side, name] = list(player_apples(rival.board, skill, races))
            wins = [a > b for a, b in zip(players[rung.side, name], theirs, strict=True)]
            line += " | {} {:4.0%} ({:.0%} to {:.0%})".format(name, *share_of(wins))
        print(line, flush=True)


if __name__ == "__main__":
    main()
