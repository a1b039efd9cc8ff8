"""From a seed to the state of a PCG64 generator, by O'Neill's "Developing a seed_seq Alternative" (2015)."""

from __future__ import annotations

import operator
import random
from collections.abc import Callable
from typing import Any

import numpy as np

from .._errors import bad_value

_MASK = 2**32 - 1
_POOL = 4
_MULTIPLIER = 0x2360ED051FC65DA44385DF649FCCF645


def any_seed() -> int:
    """It follows the cell's own seed, so that a notebook shows the same on every run."""
    return random.getrandbits(32)


def _words(entropy: Any) -> list[int]:
    if hasattr(entropy, "__len__"):
        return [word for each in entropy for word in _words(each)]
    if (value := operator.index(entropy)) < 0:
        raise bad_value("expected non-negative integer")
    return [value >> shift & _MASK for shift in range(0, value.bit_length() or 1, 32)]


def _hasher(key: int, factor: int) -> Callable[[int], int]:
    def hashed(word: int) -> int:
        nonlocal key
        word = (word ^ key) * (key := key * factor & _MASK) & _MASK
        return word ^ word >> 16

    return hashed


def _mixed(one: int, other: int) -> int:
    word = (0xCA01F9DD * one - 0x4973F715 * other) & _MASK
    return word ^ word >> 16


class SeedSequence:
    def __init__(self, entropy: Any = None, *, spawn_key: tuple[int, ...] = ()) -> None:
        self.entropy, self.spawn_key = any_seed() if entropy is None else entropy, tuple(spawn_key)
        self.n_children_spawned = 0
        words, hashed = _words(self.entropy), _hasher(0x43B0D7E5, 0x931E8875)
        words += [0] * (_POOL - len(words)) + _words(self.spawn_key)
        pool = self._pool = [hashed(word) for word in words[:_POOL]]
        for source, word in enumerate(words):
            for target in range(_POOL):
                if target != source:
                    pool[target] = _mixed(pool[target], hashed(pool[source] if source < _POOL else word))

    def generate_state(self, n_words: int, dtype: Any = "uint32") -> Any:
        hashed, count = _hasher(0x8B51F9DD, 0x58F38DED), n_words * np.dtype(dtype).itemsize // 4
        return np.array([hashed(self._pool[at % _POOL]) for at in range(count)], "uint32").view(dtype)

    def spawn(self, n_children: int) -> list[SeedSequence]:
        first, self.n_children_spawned = self.n_children_spawned, self.n_children_spawned + n_children
        return [SeedSequence(self.entropy, spawn_key=(*self.spawn_key, first + at)) for at in range(n_children)]


class PCG64:
    def __init__(self, seed: Any = None) -> None:
        self.seed_seq = seed if isinstance(seed, SeedSequence) else SeedSequence(seed)
        high, low, step_high, step_low = self.seed_seq.generate_state(4, "uint64").tolist()
        step = ((step_high << 64 | step_low) << 1 | 1) % 2**128
        state = ((step + (high << 64 | low)) * _MULTIPLIER + step) % 2**128
        # As kernels/numpy/random/pcg.ts lays it out.
        self._state = np.frombuffer((step << 128 | state).to_bytes(40, "little"), "uint8").copy()
