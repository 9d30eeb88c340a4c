"""Draws the snake's board, in any screen or as a picture. Start at view.py."""
