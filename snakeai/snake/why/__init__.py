"""Why a game was lost. Start at losses.py, which judges one game with the search in way_out.py.

investigator.py does so for every game of a run, and experiments/why.py sums those up.
"""
