"""The screens for playing Snake alone and for racing. Start at play_screen.py."""
