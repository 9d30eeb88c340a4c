"""Every numba trick: compiling, its cache, records and dice. It knows no game and no learner."""
