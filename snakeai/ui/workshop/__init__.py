"""The workshop's screen, and the sheets that open over it. Start at screen.py."""
