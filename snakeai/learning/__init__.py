"""Tabular learning, which knows no game.

Start at loop.py, then methods/q_learning.py, then `update` in table.py. That is all of Q-learning.
"""
