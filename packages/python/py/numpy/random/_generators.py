"""numpy's two generators: `RandomState`, which `np.random.seed` sets, and `Generator`."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from .._core import ndarray
from .._dtypes import FLOAT32, FLOAT64
from .._errors import bad_type, bad_value, missing
from .._layout import as_shape
from ._draws import Draws
from ._seeds import PCG64, any_seed

# 624 words, how many of them have been used, whether a normal value is left over, and that value.
_TWISTER_BYTES = 2512


def _weights(p: Any, count: int) -> ndarray:
    weights = np.asarray(p)
    tolerance = math.sqrt(np.finfo(weights.dtype if weights.dtype.kind == "f" else float).eps)
    if weights.shape != (count,):
        raise bad_value(
            f"`a` and `p` must have same size, but `a` has {count} items and `p` has shape {weights.shape}."
        )
    if not (weights.min(initial=0) >= 0 and abs(weights.sum(dtype=float) - 1) <= tolerance):
        raise bad_value(f"probabilities do not sum to 1, or are negative: their sum is {weights.sum()}.")
    return weights.astype(float)


def _weighted(generator: Any, weights: ndarray, count: int, replace: bool) -> ndarray:
    if not replace and np.count_nonzero(weights) < count:
        raise bad_value("Fewer non-zero entries in p than size")
    found = np.zeros(0, int)
    while len(found) < count:
        weights[found] = 0
        ends = weights.cumsum()
        drawn = np.searchsorted(ends / ends[-1], generator.random(count - len(found)), "right")
        found = np.append(found, drawn if replace else drawn[np.sort(np.unique(drawn, return_index=True)[1])])
    return found


def _choice(generator: Any, a: Any, size: Any, replace: bool, p: Any, axis: int, sample: Callable[..., Any]) -> Any:
    pool, shape = np.asarray(a), () if size is None else as_shape(size)
    total, count = pool.shape[axis] if pool.ndim else operator.index(pool), math.prod(shape)
    if count > max(total, 0) and not (replace and total > 0):
        raise bad_value(
            f"Cannot take a sample of {count} from {total} items{'' if replace else ' when replace=False'}."
        )
    if p is not None:
        places = _weighted(generator, _weights(p, total), count, replace).reshape(shape)
    else:
        places = generator._integers(0, total, size, int) if replace else sample(total, count).reshape(shape)
    if pool.ndim == 0:
        return int(places) if size is None else places
    return pool[int(places)] if size is None and pool.ndim == 1 else pool.take(places, axis)


class RandomState(Draws):
    def __init__(self, seed: Any = None) -> None:
        self._state = np.zeros(_TWISTER_BYTES, "uint8")
        self.seed(seed)

    def seed(self, seed: Any = None) -> None:
        key = np.asarray(any_seed() if seed is None else seed)
        if key.dtype.kind not in "biuO":
            raise bad_type(f"A seed must be an integer or several, but this is {seed!r}.")
        if key.size == 0 or key.ndim > 1 or key.min() < 0 or key.max() >= 2**32:
            raise bad_value("Seed must be between 0 and 2**32 - 1")
        self._state.fill(0)
        self._run("seedTwister", key.astype("uint32"))

    def get_state(self) -> tuple[Any, ...]:
        words = self._state.view("uint32")
        return (
            "MT19937",
            words[:624].copy(),
            *words[624:626].tolist(),
            self._state.view(float).item(-1) * words.item(625),
        )

    def set_state(self, state: Any) -> None:
        if not isinstance(state, (tuple, list)) or state[0] != "MT19937" or np.shape(state[1]) != (624,):
            raise bad_value("`state` must be what `get_state` gave.")
        used, has_spare, spare = (*state[2:], 0, 0.0)[:3]
        self._state.view("uint32")[:626] = np.append(state[1], [min(max(used, 0), 624), bool(has_spare)])
        self._state.view(float)[-1] = spare

    def random(self, size: Any = None) -> Any:
        return self._draw("uniform", size)

    random_sample = ranf = sample = random

    def standard_normal(self, size: Any = None) -> Any:
        return self._draw("normal", size)

    def rand(self, *shape: int) -> Any:
        return self._draw("uniform", shape or None)

    def randn(self, *shape: int) -> Any:
        return self._draw("normal", shape or None)

    def randint(self, low: Any, high: Any = None, size: Any = None, dtype: Any = int) -> Any:
        drawn = self._integers(low, high, size, dtype)
        return drawn.item() if dtype in (int, bool) and type(drawn) is not ndarray else drawn

    def shuffle(self, x: Any) -> None:
        self._shuffle(x, 0)

    def permutation(self, x: Any) -> ndarray:
        return self._permutation(x, 0)

    def choice(self, a: Any, size: Any = None, replace: bool = True, p: Any = None) -> Any:
        if (pool := np.asarray(a)).ndim > 1:
            raise bad_value("a must be 1-dimensional")
        return _choice(self, pool, size, replace, p, 0, lambda total, count: self.permutation(total)[:count])

    def dirichlet(self, alpha: Any, size: Any = None) -> ndarray:
        parts = self.gamma(alpha, size=(*(() if size is None else as_shape(size)), len(alpha)))
        return parts * (1 / parts.cumsum(-1)[..., -1:])


class Generator(Draws):
    def __init__(self, bit_generator: PCG64) -> None:
        if not isinstance(bit_generator, PCG64):
            raise bad_type("A `Generator` is made from a `PCG64`.", "Use `np.random.default_rng(seed)`.")
        self.bit_generator, self._state = bit_generator, bit_generator._state

    def __repr__(self) -> str:
        return "Generator(PCG64)"

    def _floats(self, name: str, size: Any, dtype: Any) -> Any:
        if (to := np.dtype(dtype)) is not FLOAT64 and to is not FLOAT32:
            raise bad_type(f"Unsupported dtype {to!r}: random floats are float32 or float64.")
        drawn = self._draw(name if to is FLOAT64 else f"{name}32", size, dtype=to)
        return drawn if size is not None or to is FLOAT64 else float(to.type(drawn))

    def random(self, size: Any = None, dtype: Any = FLOAT64) -> Any:
        return self._floats("uniform", size, dtype)

    def standard_normal(self, size: Any = None, dtype: Any = FLOAT64) -> Any:
        return self._floats("normal", size, dtype)

    def integers(
        self, low: Any, high: Any = None, size: Any = None, dtype: Any = "int64", endpoint: bool = False
    ) -> Any:
        drawn = self._integers(low, high, size, dtype, endpoint)
        return drawn.item() if dtype in (int, bool) and type(drawn) is not ndarray else drawn

    def shuffle(self, x: Any, axis: int = 0) -> None:
        self._shuffle(x, axis)

    def permutation(self, x: Any, axis: int = 0) -> ndarray:
        return self._permutation(x, axis)

    def permuted(self, x: Any, *, axis: int | None = None) -> ndarray:
        made = np.array(x)
        rows = made.reshape(-1) if axis is None else np.moveaxis(made, axis, -1)
        for index in np.ndindex(rows.shape[:-1]):
            self.shuffle(rows[index])
        return made

    def _swap_down(self, items: Any, top: int, last: int) -> None:
        """Swaps each item from `top` down to `last` with one at or before it."""
        places = np.arange(top, last - 1, -1)
        for at, other in zip(places.tolist(), self.integers(places, endpoint=True).tolist(), strict=True):
            items[at], items[other] = items[other], items[at]

    def _sample(self, total: int, count: int, shuffle: bool) -> ndarray:
        """A large share is the end of a shuffle. A small one is drawn by Floyd's method."""
        if total > 10_000 and count > total // (50 if shuffle else 20):
            self._swap_down(items := list(range(total)), total - 1, max(total - count, 1))
            return np.array(items[total - count :], int)
        found: dict[int, None] = {}
        for top, drawn in enumerate(
            self.integers(np.arange(total - count, total), endpoint=True).tolist(), total - count
        ):
            found[top if drawn in found else drawn] = None
        self._swap_down(items := list(found), count - 1 if shuffle else 0, 1)
        return np.array(items, int)

    def choice(
        self, a: Any, size: Any = None, replace: bool = True, p: Any = None, axis: int = 0, shuffle: bool = True
    ) -> Any:
        return _choice(self, a, size, replace, p, axis, lambda total, count: self._sample(total, count, shuffle))

    def dirichlet(self, alpha: Any, size: Any = None) -> ndarray:
        if max(alpha) < 0.1:
            raise missing("random.Generator.dirichlet() with every alpha below 0.1")
        return RandomState.dirichlet(self, alpha, size)  # pyright: ignore[reportArgumentType]

    def spawn(self, n_children: int) -> list[Generator]:
        return [default_rng(each) for each in self.bit_generator.seed_seq.spawn(n_children)]


def default_rng(seed: Any = None) -> Generator:
    return seed if isinstance(seed, Generator) else Generator(seed if isinstance(seed, PCG64) else PCG64(seed))
