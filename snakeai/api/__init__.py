"""What `import snakeai` offers. Start at game.py and table.py. experiments.py has its calls."""
