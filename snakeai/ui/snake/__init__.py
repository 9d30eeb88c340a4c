"""The screens for watching Snake, live or recorded. Start at screen.py."""
