"""The treasure maze. Start at rules.py, then world.py, which offers it to the learning loop.

A cave is the map, marks are its Q-table, and a run is one walker in it. The rest build on those.
"""
