"""Tabular learning: the loop, the table, exploring and the methods. It knows no game."""
