"""The tournament on a projector."""
