"""Snake learning as people watch. Start at game.py.

A `LiveGame` plays one `Slot` (a table, with its scores and its file) from a `Shelf`. Its `Reel`
makes the moves that are watched, and keeps a `Moment` of each for the screen. `Hurry` makes the
moves that are not.
"""
