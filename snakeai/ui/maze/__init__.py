"""The window of the treasure maze."""
