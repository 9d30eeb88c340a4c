"""Makes a seed repeat users' code that calls `random` or `numpy.random`."""

import contextlib
import random
from collections.abc import Iterator

import numpy as np


def seed_generators(seed: int) -> None:
    random.seed(seed)
    np.random.seed(random.getrandbits(32))


@contextlib.contextmanager
def seeded_generators(seed: int) -> Iterator[None]:
    """Afterwards both are as they were, for they belong to whoever called us."""
    plain, numpys = random.getstate(), np.random.get_state(legacy=False)
    entropy = vars(np.random.bit_generator)  # where a `default_rng()` with no seed finds one
    usual, entropy["randbits"] = entropy["randbits"], random.getrandbits
    try:
        seed_generators(seed)
        yield
    finally:
        entropy["randbits"] = usual
        random.setstate(plain)
        np.random.set_state(numpys)
