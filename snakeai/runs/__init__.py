"""Runs: what one is made of, and playing, scoring and comparing them."""
