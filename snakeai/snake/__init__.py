"""Snake: its board, rules, senses and rewards, and the world that they make."""
