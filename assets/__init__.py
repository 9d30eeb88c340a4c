"""Fonts, levels and caves that ship with the game."""
