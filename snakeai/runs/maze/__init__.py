"""The maze as it is played: one walk, turns, and contests."""
