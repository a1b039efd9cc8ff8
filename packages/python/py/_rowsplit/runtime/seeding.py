"""The shared generators of `random` and `numpy.random`. Each starts anew in every cell, until the user seeds it."""

import random
from collections.abc import Callable
from functools import wraps
from typing import Any


class _NumpySource:
    """The state of `numpy.random`, which core moves on in place. It is here so that no cell has to load numpy."""

    def __init__(self) -> None:
        self.data = bytearray()
        self.seed(None)

    def seed(self, key: str | None) -> None:
        # A Mersenne Twister's words, all used, and no normal value left over.
        self.data[:] = random.Random(key).randbytes(4 * 624) + (624).to_bytes(16, "little")

    def getstate(self) -> bytes:
        return bytes(self.data)

    def setstate(self, state: bytes) -> None:
        self.data[:] = state


NUMPY_SOURCE = _NumpySource()
_SOURCES: tuple[Any, ...] = (vars(random)["_inst"], NUMPY_SOURCE)

# The state that each generator goes on from, once it has been seeded. Edits undo it, as they do any module's setting.
carried: tuple[Any, ...] = (None, None)


def getstate() -> tuple[Any, ...]:
    return tuple(source.getstate() for source in _SOURCES)


def setstate(state: tuple[Any, ...]) -> None:
    for source, own in zip(_SOURCES, state, strict=True):
        if own is not None:
            source.setstate(own)


def start_cell(seed: int) -> None:
    for source, own in zip(_SOURCES, (seed, f"numpy {seed}"), strict=True):
        source.seed(own)
    setstate(carried)


def end_cell() -> None:
    global carried
    left = tuple(old and now for old, now in zip(carried, getstate(), strict=True))
    if left != carried:
        carried = left


def lasting(function: Callable[..., None], source: Any) -> Callable[..., None]:
    """Makes a function that seeds `source` hold for the cells below."""

    @wraps(function)
    def seed(*args: Any, **options: Any) -> None:
        global carried
        function(*args, **options)
        is_given = any(each is not None for each in (*args, *options.values()))
        state = source.getstate() if is_given else None
        carried = tuple(state if each is source else old for each, old in zip(_SOURCES, carried, strict=True))

    return seed


def install() -> None:
    random.seed, random.setstate = lasting(random.seed, _SOURCES[0]), lasting(random.setstate, _SOURCES[0])
