"""Snake learning as people watch: the game, its tables, its course, and moments to draw."""
