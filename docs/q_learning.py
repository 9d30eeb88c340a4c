"""Q-learning in plain Python, with a dict for a table. Run it: python docs/q_learning.py"""

import random
from collections import defaultdict

import snakeai

ALPHA = 0.1  # how far each update moves a value toward its target
GAMMA = 0.9  # what a reward one move later is worth now
EPSILON = 0.02  # how often it tries a random move
ROUNDS, GAMES_IN_A_ROUND = 6, 100

table = defaultdict(float)  # the value of each (state, move), which starts at 0


def sense(game):
    """The state: which way the food lies, and which moves are safe."""
    right, down = game.to_food
    safe = tuple(move for move in game.allowed_moves if not game.kills(move))
    return (right > 0) - (right < 0), (down > 0) - (down < 0), safe


def best_move(game):
    state = sense(game)
    return max(game.allowed_moves, key=lambda move: table[state, move])


def learn_from_one_game(game):
    while not game.over:
        state = sense(game)
        explores = random.random() < EPSILON
        move = random.choice(game.allowed_moves) if explores else best_move(game)
        game.move(move)

        reward = 1 if game.ate else -1 if game.died else 0
        future = 0 if game.died else table[sense(game), best_move(game)]
        target = reward + GAMMA * future
        table[state, move] += ALPHA * (target - table[state, move])
    return game.score


random.seed(1)
game = snakeai.Game(board=8, seed=1)
for number in range(1, ROUNDS + 1):
    total = 0
    for _ in range(GAMES_IN_A_ROUND):
        total += learn_from_one_game(game)
        game.reset()
    print(f"After {number * GAMES_IN_A_ROUND} games it averages {total / GAMES_IN_A_ROUND:.1f}")

print(snakeai.evaluate(best_move, games=100, board=8, seed=1))
