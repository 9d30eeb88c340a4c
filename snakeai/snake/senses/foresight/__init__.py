"""The foresight senses, which search the board before each move.

Start at outlook.py, the block. It reads a survey.py, made by search.py with its heap.py.
"""
