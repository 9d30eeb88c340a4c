"""A player's turns. Quick presses wait, one for each move, so that a U-turn is never lost."""

from collections import deque

from snakeai.moves import OPPOSITE

MOST_WAITING = 3
DEAF_SECONDS = 0.4  # a key that was meant for the last move must not start or dismiss anything


class Turns(deque[int]):
    def ask_for(self, move: int, heading: int) -> None:
        last = self[-1] if self else heading
        if move not in (last, OPPOSITE[last]) and len(self) < MOST_WAITING:
            self.append(move)

    def next_move(self, heading: int) -> int:
        return self[0] if self else heading

    def note_move(self) -> None:
        if self:
            self.popleft()
