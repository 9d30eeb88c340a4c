"""The maze as it is played: a run and its marks, going back over it, contests and comparisons."""
