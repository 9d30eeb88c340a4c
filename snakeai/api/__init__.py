"""What `import snakeai` offers. Start at game.py and table.py. The other files are its calls."""
