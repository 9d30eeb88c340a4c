"""The maze as it is played: its marks, going back over a run, contests and comparisons.

Each of these holds the one before: `Marks` (the table), `MazeRun` (the loop), `Expedition` (steps
back and saving), `MazeGame` (what people may do) and `LiveMaze` (the window's clock and view).
"""
