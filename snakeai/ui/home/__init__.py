"""The home screen, and the ways from it to all the others. Start at screen.py."""
