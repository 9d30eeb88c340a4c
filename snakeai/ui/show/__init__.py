"""The tournament on a projector: start_screens.py, game_screen.py, then results_screen.py."""
