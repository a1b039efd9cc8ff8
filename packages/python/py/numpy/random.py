"""Random arrays. A seed gives numpy's own numbers, except in a `Generator`, where it only repeats them."""

from __future__ import annotations

import math
import operator
import random as _python
from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from _rowsplit.runtime.seeding import NUMPY_SOURCE, lasting

from . import _dtypes, _engine, _twister
from ._create import arange, array, as_shape, asarray
from ._elementwise import add, subtract

__all__ = (
    "Generator RandomState choice default_rng normal permutation rand randint randn random random_sample seed shuffle "
    "standard_normal uniform"
).split()  # pyright: ignore[reportUnsupportedDunderAll]


def _drawn(draw: Callable[[], Any], size: Any, dtype: Any) -> Any:
    if size is None:
        return draw()
    shape = as_shape(size)
    return array([draw() for _ in range(math.prod(shape))], dtype).reshape(shape)


def _seed_from(seed: int | None) -> int:
    """With no seed, it follows the cell's own, so that a notebook shows the same on every run."""
    return _python.getrandbits(32) if seed is None else operator.index(seed)


class _Draws:
    def __init__(self, seed: int | None = None) -> None:
        self._source = _python.Random(_seed_from(seed))

    def random(self, size: Any = None, dtype: Any = float) -> Any:
        return _drawn(self._source.random, size, dtype)

    def uniform(self, low: Any = 0.0, high: Any = 1.0, size: Any = None) -> Any:
        span = subtract(high, low)
        if size is None and not span.shape:
            return self._source.uniform(float(low), float(high))
        return low + span * self.random(span.shape if size is None else size)

    def standard_normal(self, size: Any = None, dtype: Any = float) -> Any:
        return _drawn(lambda: _twister.normal(self._source), size, dtype)

    def normal(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        shape = add(loc, scale).shape or None
        return loc + scale * self.standard_normal(shape if size is None else size)

    def _integers(self, low: int, high: int | None, size: Any, dtype: Any, endpoint: bool = False) -> Any:
        first, end = map(int, (0, low) if high is None else (low, high))
        if first >= end + endpoint:
            raise ValueError("low >= high")
        kind = _dtypes.dtype(dtype)
        offset = _twister.up_to(self._source, end + endpoint - first - 1, 1 if kind.kind == "b" else 8 * kind.itemsize)
        return _drawn(lambda: first + offset(), size, dtype)

    def shuffle(self, x: Any) -> None:
        if isinstance(x, list):
            for at in range(len(x) - 1, 0, -1):
                other = _twister.up_to(self._source, at)()
                x[at], x[other] = x[other], x[at]
        else:
            x[...] = self.permutation(x)

    def permutation(self, x: Any) -> Any:
        pool = _pool(x)
        self.shuffle(order := list(range(len(pool))))
        return pool[array(order, int)]

    def choice(self, a: Any, size: Any = None, replace: bool = True, p: Any = None) -> Any:
        chosen = self._choose(a, size, replace, p)
        return int(chosen) if size is None and asarray(a).ndim == 0 else chosen

    def _choose(self, a: Any, size: Any, replace: bool, p: Any) -> Any:
        pool, shape = _pool(a), () if size is None else as_shape(size)
        count = math.prod(shape)
        if count > len(pool) and not (replace and len(pool)):
            raise ValueError(f"Cannot choose {count} from {len(pool)} without replacing.")
        if p is not None and not replace:
            raise _engine.missing("random.choice() with both p and replace=False")
        if not replace:
            return pool[self.permutation(len(pool))[:count].reshape(shape)]
        if p is None:
            return pool[self._integers(max(len(pool), 1), None, shape, int)]
        bounds = _bounds(asarray(p, float).tolist(), len(pool))
        return pool[_drawn(lambda: bisect_right(bounds, self._source.random()), shape, int)]

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(name) if name.startswith("_") else _engine.missing(f"random.{name}", attribute=True)


def _bounds(weights: list[float], count: int) -> list[float]:
    """Where each item's share of the interval from 0 to 1 ends."""
    if len(weights) != count or min(weights) < 0 or not abs(sum(weights) - 1) < 1e-4:
        raise ValueError(f"`p` must be {count} probabilities that sum to 1.")
    totals = list(accumulate(weights))
    return [total / totals[-1] for total in totals]


def _pool(given: Any) -> Any:
    pool = asarray(given)
    return arange(pool) if pool.ndim == 0 else pool


class Generator(_Draws):
    def integers(
        self, low: int, high: int | None = None, size: Any = None, dtype: Any = int, endpoint: bool = False
    ) -> Any:
        return asarray(self._integers(low, high, size, dtype, endpoint), dtype)[()]


class RandomState(_Draws):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__(0)
        self.seed(seed)

    def seed(self, seed: int | None = None) -> None:
        _twister.seed(self._source, _seed_from(seed))

    def randint(self, low: int, high: int | None = None, size: Any = None, dtype: Any = int) -> Any:
        return self._integers(low, high, size, dtype)

    def rand(self, *shape: int) -> Any:
        return self.random(shape or None)

    def randn(self, *shape: int) -> Any:
        return self.standard_normal(shape or None)

    random_sample = _Draws.random


def default_rng(seed: int | None = None) -> Generator:
    return Generator(seed)


_shared = RandomState(0)
_shared._source = NUMPY_SOURCE
seed = lasting(_shared.seed, NUMPY_SOURCE)


def __getattr__(name: str) -> Any:
    return getattr(_shared, name)
