"""Tabular Q-learning: the table, the choice, the update, the file. It knows no game."""
