"""The Python API: the same loop, rules and methods, behind plain names and checked arguments."""
