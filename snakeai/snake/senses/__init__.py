"""Senses: what the snake can tell apart. All of this is designed. runs/presets.py names them."""
