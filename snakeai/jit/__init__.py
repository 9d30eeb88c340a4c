"""Every numba trick. It knows no game and no learner, and nothing here is needed to follow those.

To write compiled code, see compiler.py and record.py.
"""
