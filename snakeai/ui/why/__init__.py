"""Shows why a game was lost (marks.py, words.py), and what a snake senses (sensed.py)."""
