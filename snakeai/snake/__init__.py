"""Snake. Start at rules.py, then world.py, which offers the game to the learning loop.

- The game: board, levels, rules, and the streets that some senses know of.
- What a snake sees and is paid: senses/ and rewards, named together in presets.
- Playing: a learner on a board makes a run, which keeps a logbook.
- Looking back: recording, replay, and why/ a game was lost.
"""
