"""Tables that ship with the game. docs/learning.md gives the command behind each."""
