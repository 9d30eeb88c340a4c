"""The four-way joystick that players and tables push, and sets of moves as bit masks."""

UP, DOWN, LEFT, RIGHT = MOVES = (0, 1, 2, 3)
NAMES = ("up", "down", "left", "right")
LETTERS = "UDLR"
ARROWS = "↑↓←→"
STEPS = ((0, -1), (0, 1), (-1, 0), (1, 0))  # x grows to the right, y downward
OPPOSITE = (DOWN, UP, RIGHT, LEFT)
CLOCKWISE = (RIGHT, LEFT, UP, DOWN)

# A set of moves is a number whose bit `1 << move` is on for each member.
ALL_MOVES = 0b1111


def moves_in(moves: int) -> list[int]:
    return [move for move in MOVES if moves >> move & 1]


SET_NAMES = tuple(
    "+".join(NAMES[move] for move in moves_in(moves)) or "none" for moves in range(ALL_MOVES + 1)
)
TURNED_SETS = tuple(  # each set, after a clockwise turn of the board
    sum(1 << CLOCKWISE[move] for move in moves_in(moves)) for moves in range(ALL_MOVES + 1)
)
