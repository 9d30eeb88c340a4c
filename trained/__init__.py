"""Tables that ship with the game. docs/senses.md gives the command behind each."""
