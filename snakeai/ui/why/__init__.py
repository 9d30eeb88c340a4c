"""Shows why a game was lost, and what a snake senses."""
