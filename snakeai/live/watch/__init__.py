"""Snake learning as people watch. Start at `LiveGame.update` in live_game.py."""
