"""A class tournament: a folder of snakes in, and a ranking out. Start at ranking.py.

The order of work is unpack, entrants, ranking. Students' code plays in a code_process.
"""
