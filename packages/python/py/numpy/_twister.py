"""Draws as `RandomState` makes them. Python's generator is the same Mersenne Twister, but seeded and read otherwise."""

import math
from collections.abc import Callable, Iterator
from random import Random


def seed(source: Random, value: int) -> None:
    if not 0 <= value < 2**32:
        raise ValueError("Seed must be between 0 and 2**32 - 1")
    words = [value]
    for at in range(1, 624):
        words.append((1812433253 * (words[-1] ^ words[-1] >> 30) + at) % 2**32)
    source.setstate((3, (*words, len(words)), None))


def _pieces(source: Random, bits: int) -> Iterator[int]:
    while True:
        word = source.getrandbits(32)
        if bits == 64:
            yield word << 32 | source.getrandbits(32)
        else:
            yield from (word >> shift & (1 << bits) - 1 for shift in range(0, 32, bits))


def up_to(source: Random, largest: int, bits: int = 32) -> Callable[[], int]:
    """Draws from 0 to `largest`. A dtype of fewer than 32 bits gets several numbers from one word."""
    mask = (1 << largest.bit_length()) - 1
    masked = (piece & mask for piece in _pieces(source, 64 if largest >> 32 else min(bits, 32)))
    return (number for number in masked if number <= largest).__next__ if largest else lambda: 0


def normal(source: Random) -> float:
    """Marsaglia's polar method. The second number of each pair waits in the generator's state."""
    waiting, source.gauss_next = source.gauss_next, None  # pyright: ignore[reportAttributeAccessIssue]
    while waiting is None:
        x, y = 2 * source.random() - 1, 2 * source.random() - 1
        if 0 < (square := x * x + y * y) < 1:
            scale = math.sqrt(-2 * math.log(square) / square)
            waiting, source.gauss_next = y * scale, x * scale  # pyright: ignore[reportAttributeAccessIssue]
    return waiting
