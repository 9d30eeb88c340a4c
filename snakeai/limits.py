"""Limits, kept apart so that the command line can know them without loading anything heavy."""

MIN_SIDE = 4
MAX_SIDE = 128
DEFAULT_SIDE = 16
MAX_CAVE_SIDE = 50
MAX_SEED = 2**63 - 1
MAX_GAME_BYTES = 1_100_000_000  # 128x128 foods, each eaten at the brink of starving, take 1,074 MB
MAX_SPEED = 2000  # moves a second
MAX_PLANNING = 1000
MAX_TEMPERATURE = 1000
MAX_REWARD = 1e50  # far from overflow, so no update can ever make an infinity or a NaN
ENDLESS = 2**60  # moves, games or rounds, when there is no limit
MAX_STATES = 2**18  # rows of a table
TOURNAMENT_GAMES, MAX_TOURNAMENT_GAMES = 100, 10_000  # for each entry
MAX_TIME_LIMIT = 86_400  # seconds, for one entry's code
