"""The treasure maze: its caves, rules and world, the marks that learn it, and the contest."""
