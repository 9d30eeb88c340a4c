"""Training, scoring and comparing, with no window. Start at setup.py, training.py, evaluation.py.

Comparisons and the tournament all go through trials.py.
"""
