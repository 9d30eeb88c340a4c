"""Every numba trick. It knows no game and no learner, and nothing here is needed to follow those.

To write compiled code, see compiler.py and record.py.
"""

import os

# To colour its messages, numba swaps sys.stdout and sys.stderr, even from a background thread.
os.environ.setdefault("NUMBA_DISABLE_ERROR_MESSAGE_HIGHLIGHTING", "1")
