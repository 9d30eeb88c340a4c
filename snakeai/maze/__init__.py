"""The treasure maze: caves, rules and text mode. It knows no pygame."""
