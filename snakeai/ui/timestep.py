"""A fixed timestep: moves come at a set rate, whatever the frame rate."""

SPEEDS = (1, 2, 3, 4, 6, 8, 10, 12, 15, 20, 30, 60, 120, 250, 500, 1000, 2000)
MAX_CATCH_UP = 0.1  # seconds; time lost to a stall or a closed lid is dropped, not made up
LONGEST_GLIDE = 0.17


class Timestep:
    def __init__(self, speed: int) -> None:
        self.speed = speed  # moves a second
        self.owed = 0.0  # how much of the next move has built up

    def due(self, seconds: float) -> int:
        """Let time pass, and say how many moves fall due."""
        moves, self.owed = divmod(self.owed + min(seconds, MAX_CATCH_UP) * self.speed, 1)
        return int(moves)

    def restart(self) -> None:
        self.owed = 0.0

    def glide(self) -> float:
        """How far to draw the last move, 0 to 1. Slow moves glide briskly, then rest."""
        return min(1.0, self.owed * max(1.0, 1 / self.speed / LONGEST_GLIDE))

    def faster(self) -> None:
        self.speed = min((speed for speed in SPEEDS if speed > self.speed), default=SPEEDS[-1])

    def slower(self) -> None:
        self.speed = max((speed for speed in SPEEDS if speed < self.speed), default=SPEEDS[0])
