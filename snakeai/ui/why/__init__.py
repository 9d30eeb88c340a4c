"""Shows why a game was lost (lost.py, look_alikes.py), and what a snake senses (sensed.py)."""
