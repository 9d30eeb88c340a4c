"""The screens for watching Snake: the live game with its panels, and replays."""
