"""Senses: what the snake can tell apart. All of this is designed. Start at blocks.py."""
