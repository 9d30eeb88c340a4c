"""The `__main__` of both programs in the portable folder."""

import os

from snakeai.cli import main

# This process ignores any other Python on the computer, and so must those that it starts.
for name in ("PYTHONHOME", "PYTHONPATH"):
    os.environ.pop(name, None)
os.environ["PYTHONNOUSERSITE"] = "1"
main()
