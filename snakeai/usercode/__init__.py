"""Users' own senses, rewards and bots: loading them, calling them, and naming their states."""
