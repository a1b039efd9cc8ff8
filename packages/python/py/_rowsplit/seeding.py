"""The shared generators of `random` and `numpy.random`, which a notebook seeds, saves and restores together."""

import random
from typing import Any

NUMPY_SOURCE = random.Random()


def reseed(seed: int) -> None:
    random.seed(seed)
    NUMPY_SOURCE.seed(f"numpy {seed}")


def getstate() -> tuple[Any, ...]:
    return random.getstate(), NUMPY_SOURCE.getstate()


def setstate(state: tuple[Any, ...]) -> None:
    random.setstate(state[0])
    NUMPY_SOURCE.setstate(state[1])
