"""The screens for watching, replaying, playing and racing Snake. Start at screen.py."""
