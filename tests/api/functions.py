"""A user's own code. It is a module, so that another process can unpickle it."""

import snakeai


def wary(game):
    right, down = game.to_food
    safe = {move for move in game.allowed_moves if not game.kills(move)}
    return {"x": (right > 0) - (right < 0), "y": (down > 0) - (down < 0), "safe": safe}


def sparse(game):
    return 7 if game.ate else -5 if game.died else 0


def careful(game):
    return next((move for move in game.allowed_moves if not game.kills(move)), "up")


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
