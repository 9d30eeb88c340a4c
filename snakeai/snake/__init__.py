"""Snake: board, rules, senses, training and scoring. It knows no pygame."""
