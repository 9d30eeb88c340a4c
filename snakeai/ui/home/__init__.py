"""The home screen, and the screens that only it leads to."""
