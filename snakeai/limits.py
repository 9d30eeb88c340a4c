"""Sizes that the command line needs before it loads anything heavy."""

MIN_SIDE = 4
MAX_SIDE = 128
DEFAULT_SIDE = 16
MAX_CAVE_SIDE = 50
MAX_SEED = 2**63 - 1
