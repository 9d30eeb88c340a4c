"""A user's own code. It is a module, so that another process can unpickle it."""

from collections import deque

import snakeai

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def wary(game):
    right, down = game.to_food
    safe = {move for move in game.allowed_moves if not game.kills(move)}
    return {"x": (right > 0) - (right < 0), "y": (down > 0) - (down < 0), "safe": safe}


def sparse(game):
    return 7 if game.ate else -5 if game.died else 0


def careful(game):
    return next((move for move in game.allowed_moves if not game.kills(move)), "up")


def steps_from(game, move, wrap=False, goal=None):
    """A plain search: the fewest moves to each cell that can be reached, starting with this one."""
    blocked, width, height = {*game.body[:-1], *game.rocks}, game.width, game.height
    steps, queue = {}, deque([(game.head, 1, [STEPS[move]])])
    while queue and goal not in steps:
        (x, y), count, ways = queue.popleft()
        for dx, dy in ways:
            cell = ((x + dx) % width, (y + dy) % height) if wrap else (x + dx, y + dy)
            is_on_board = 0 <= cell[0] < width and 0 <= cell[1] < height
            if is_on_board and cell not in blocked and cell not in steps:
                steps[cell] = count
                queue.append((cell, count + 1, STEPS.values()))
    return steps


def play_by_hand(table, game, moves):
    """The manual's loop. Gives the rewards that it was paid."""
    state, paid = table.sense(game), set()
    for _ in range(moves):
        move = table.choose(state, game)
        paid.add(reward := game.move(move))
        next_state = table.sense(game)
        table.update(state, move, reward, next_state)
        state = next_state
        if game.over:
            game.reset()
            state = table.sense(game)
    return paid


def go_on(table, game):
    play_by_hand(table, game, 500)
    return snakeai.train(table, 500), game


def contents(table):
    return {state: (table.values(state), table.visits(state)) for state in table.states}
