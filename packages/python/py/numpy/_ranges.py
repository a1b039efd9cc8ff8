"""Arrays that follow a rule: ranges, grids, triangles and windows."""

import math
import operator
from typing import Any

import numpy as np

from . import _moves
from ._core import ndarray
from ._create import asarray
from ._errors import bad_value, check_choice, check_size
from ._kernels import run
from ._layout import as_shape


def arange(start: Any = None, stop: Any = None, step: Any = None, dtype: Any = None) -> ndarray:
    given = (0, start, step) if stop is None else (start or 0, stop, step)
    first, end, step = (1 if it is None else it if type(it) in (int, float) else asarray(it).item() for it in given)
    if step == 0:
        raise ZeroDivisionError("division by zero")
    if not math.isfinite(count := (end - first) / step):
        raise bad_value(f"`arange` cannot count from {first} to {end}.")
    check_size(size := max(math.ceil(count), 0))
    made = np.empty(size, dtype or (float if float in map(type, (first, end, step)) else int))
    run("listPlaces", made, _moves.layout((size,), (1,), 0))
    if (first, step) != (0, 1):
        # The step is the gap between the first two items once they are rounded.
        one, other = asarray([first, first + step]).astype(made.dtype)
        made *= other - one
        made += one
    return made


def linspace(
    start: Any, stop: Any, num: int = 50, endpoint: bool = True, retstep: bool = False, dtype: Any = None, axis: int = 0
) -> Any:
    if operator.index(num) < 0:
        raise bad_value(f"Number of samples, {num}, must be non-negative.")
    wide = np.result_type(*(each if type(each) in (int, float) else asarray(each) for each in (start, stop)), 1.0)
    first, last, gaps = asarray(start, wide), asarray(stop, wide), num - bool(endpoint)
    step = (last - first) / max(gaps, 1)
    made = arange(num, dtype=wide).reshape(num, *[1] * step.ndim) * step + first
    if endpoint and num > 1:
        made[-1] = last
    if dtype is not None:
        made = (np.floor(made) if np.dtype(dtype).kind in "iu" else made).astype(dtype)
    made = np.moveaxis(made, 0, axis)
    return (made, step if gaps > 0 else math.nan) if retstep else made


def logspace(start: Any, stop: Any, num: int = 50, endpoint: bool = True, base: Any = 10.0, dtype: Any = None) -> Any:
    return asarray(np.power(base, linspace(start, stop, num, endpoint)), dtype)


def geomspace(start: Any, stop: Any, num: int = 50, endpoint: bool = True, dtype: Any = None) -> ndarray:
    made = np.sign(start) * logspace(np.log10(np.abs(start)), np.log10(np.abs(stop)), num, endpoint)
    made[:1] = start
    if endpoint and num > 1:
        made[-1] = stop
    return asarray(made, dtype)


def meshgrid(*xi: Any, copy: bool = True, sparse: bool = False, indexing: str = "xy") -> tuple[ndarray, ...]:
    check_choice("indexing", indexing, "xy", "ij")
    axes = [1, 0, *range(2, len(xi))] if indexing == "xy" and len(xi) > 1 else range(len(xi))
    shapes = [[np.size(x) if at == axis else 1 for at in range(len(xi))] for x, axis in zip(xi, axes, strict=True)]
    lines = list(map(np.reshape, xi, shapes))
    return tuple(each.copy() if copy else each for each in (lines if sparse else np.broadcast_arrays(*lines)))


def indices(dimensions: Any, dtype: Any = int, sparse: bool = False) -> Any:
    lines = [arange(length, dtype=dtype) for length in as_shape(dimensions)]
    grids = meshgrid(*lines, copy=False, sparse=sparse, indexing="ij")
    return grids if sparse else asarray(grids, dtype)


class _Grid:
    def __init__(self, sparse: bool) -> None:
        self._sparse = sparse

    def __getitem__(self, key: Any) -> Any:
        if type(key) is slice:
            if isinstance(key.step, complex):
                return linspace(key.start or 0, key.stop, int(abs(key.step)))
            return arange(key.start or 0, key.stop, key.step)
        lines = [self[each] for each in key]
        grids = meshgrid(*(each.astype(np.result_type(*lines)) for each in lines), sparse=self._sparse, indexing="ij")
        return grids if self._sparse else asarray(grids)


mgrid, ogrid = _Grid(False), _Grid(True)


def _diagonal_of(rows: int, columns: int | None, k: int, compare: Any, dtype: Any) -> ndarray:
    rows, columns = as_shape((rows, rows if columns is None else columns))
    return compare.outer(arange(k, rows + k), arange(columns)).astype(dtype, copy=False)


def eye(N: int, M: int | None = None, k: int = 0, dtype: Any = float) -> ndarray:
    return _diagonal_of(N, M, k, np.equal, dtype)


def identity(n: int, dtype: Any = float) -> ndarray:
    return eye(n, dtype=dtype)


def tri(N: int, M: int | None = None, k: int = 0, dtype: Any = float) -> ndarray:
    return _diagonal_of(N, M, k, np.greater_equal, dtype)


def tril(m: Any, k: int = 0) -> ndarray:
    given = asarray(m)
    return np.where(tri(*given.shape[-2:], k=k, dtype=bool), given, np.zeros((), given.dtype))


def triu(m: Any, k: int = 0) -> ndarray:
    given = asarray(m)
    return np.where(tri(*given.shape[-2:], k=k - 1, dtype=bool), np.zeros((), given.dtype), given)


def tril_indices(n: int, k: int = 0, m: int | None = None) -> tuple[ndarray, ...]:
    return np.nonzero(tri(n, m, k, bool))


def triu_indices(n: int, k: int = 0, m: int | None = None) -> tuple[ndarray, ...]:
    return np.nonzero(~tri(n, m, k - 1, bool))


def diag(v: Any, k: int = 0) -> ndarray:
    given = asarray(v)
    if given.ndim == 2:
        return np.diagonal(given, k)
    if given.ndim != 1:
        raise bad_value("Input must be 1- or 2-d.")
    made = np.zeros((len(given) + abs(k),) * 2, given.dtype)
    made[eye(len(made), k=k, dtype=bool)] = given
    return made


def _cosine_window(size: int, *weights: float) -> ndarray:
    if size < 2:
        return np.ones(max(size, 0))
    places = arange(1 - size, size, 2)
    return sum(weight * np.cos(term * math.pi * places / (size - 1)) for term, weight in enumerate(weights))  # pyright: ignore


def hanning(M: int) -> ndarray:
    return _cosine_window(M, 0.5, 0.5)


def hamming(M: int) -> ndarray:
    return _cosine_window(M, 0.54, 0.46)


def blackman(M: int) -> ndarray:
    return _cosine_window(M, 0.42, 0.5, 0.08)
