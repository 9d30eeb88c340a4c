"""Snake played for its own sake: alone, or in a race up the ladder. Start at arcade.py."""
