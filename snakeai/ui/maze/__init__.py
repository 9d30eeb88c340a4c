"""The screens of the treasure maze. Start at screen.py."""
