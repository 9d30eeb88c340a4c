"""Drawing caves and levels, and picking one. Start at editor.py."""
