"""A class tournament: a folder of snakes in, and a ranking out."""
