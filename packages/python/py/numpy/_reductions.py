"""Sums, extremes, means and their like, along axes."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from . import _moves
from ._core import allocate, ndarray, unwrap
from ._create import asarray
from ._dtypes import INT32
from ._errors import bad_type, bad_value
from ._folds import accumulate, delivered, reduce
from ._kernels import run
from ._layout import axes_in, axis_in


def sum(a: Any, axis: Any = None, *args: Any, **options: Any) -> Any:
    # For a generator numpy would give the generator itself.
    if hasattr(a, "__next__"):
        raise bad_type("`np.sum` does not take a generator.", "Use Python's `sum`, or `np.fromiter`.")
    return reduce(np.add, a, axis, *args, **options)


def prod(a: Any, axis: Any = None, *args: Any, **options: Any) -> Any:
    return reduce(np.multiply, a, axis, *args, **options)


def _without_dtype(name: str, function: Any) -> Callable[..., Any]:
    def fold(a: Any, axis: Any = None, out: Any = None, keepdims: bool = False, **options: Any) -> Any:
        return reduce(function, a, axis, None, out, keepdims, **options)

    fold.__name__ = fold.__qualname__ = name
    return fold


max, min = _without_dtype("max", np.maximum), _without_dtype("min", np.minimum)
all, any = _without_dtype("all", np.logical_and), _without_dtype("any", np.logical_or)


def cumsum(a: Any, axis: int | None = None, dtype: Any = None, out: Any = None) -> ndarray:
    return accumulate(np.add, np.ravel(a) if axis is None else a, axis or 0, dtype, out)


def cumprod(a: Any, axis: int | None = None, dtype: Any = None, out: Any = None) -> ndarray:
    return accumulate(np.multiply, np.ravel(a) if axis is None else a, axis or 0, dtype, out)


def count_nonzero(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return sum(asarray(a, bool), axis, keepdims=keepdims)


def ptp(a: Any, axis: Any = None, out: Any = None, keepdims: bool = False) -> Any:
    return np.subtract(max(a, axis, None, keepdims), min(a, axis, None, keepdims), out=out)


def _count(given: ndarray, axis: Any, keepdims: bool, where: Any) -> Any:
    if where is True:
        return np.int64(math.prod([given._shape[at] for at in axes_in(axis, given.ndim)]))
    return sum(np.broadcast_to(where, given.shape), axis, keepdims=keepdims)


def _ratio(total: Any, count: Any, to: Any = None) -> Any:
    """In the dtype of `total`."""
    ratio = total / count
    return ratio.astype(to or total.dtype, copy=False) if hasattr(total, "dtype") else ratio


def mean(
    a: Any, axis: Any = None, dtype: Any = None, out: Any = None, keepdims: bool = False, *, where: Any = True
) -> Any:
    given = asarray(a)
    is_half = dtype is None and given.dtype.kind == "f" and given.itemsize == 2
    wide = dtype or (float if given.dtype.kind in "biu" else "float32" if is_half else None)
    total = reduce(np.add, given, axis, wide, None, keepdims, None, where)
    return delivered(_ratio(total, _count(given, axis, keepdims, where), given.dtype if is_half else None), out)


def var(
    a: Any,
    axis: Any = None,
    dtype: Any = None,
    out: Any = None,
    ddof: int = 0,
    keepdims: bool = False,
    *,
    where: Any = True,
) -> Any:
    given = asarray(a)
    gaps = asarray(given - mean(given, axis, dtype, keepdims=True, where=where))
    squares = gaps.real**2 + gaps.imag**2 if gaps.dtype.kind == "c" else np.square(gaps, gaps)
    total = sum(squares, axis, dtype, keepdims=keepdims, where=where)
    return delivered(_ratio(total, np.maximum(_count(given, axis, keepdims, where) - ddof, 0)), out)


def std(a: Any, axis: Any = None, dtype: Any = None, out: Any = None, *args: Any, **options: Any) -> Any:
    return np.power(var(a, axis, dtype, None, *args, **options), 0.5, out=out)


def average(a: Any, axis: Any = None, weights: Any = None, returned: bool = False, *, keepdims: bool = False) -> Any:
    given = asarray(a)
    if weights is None:
        result = mean(given, axis, keepdims=keepdims)
        return (result, np.full_like(result, given.size / result.size)[()]) if returned else result
    shares = asarray(weights)
    if shares.shape != given.shape:
        if axis is None or shares.shape != (given.shape[axis],):
            raise bad_type(f"`weights` has shape {shares.shape}, which is not that of the array or of `axis`.")
        shares = np.expand_dims(shares, [at for at in range(given.ndim) if at != axis_in(axis, given.ndim)])
    wide = np.result_type(given, shares, *[np.float64] * (given.dtype.kind in "biu"))
    total = sum(shares, axis, wide, keepdims=keepdims)
    if any(total == 0):
        raise ZeroDivisionError("Weights sum to zero, can't be normalized")
    result = sum(np.multiply(given, shares, dtype=wide), axis, keepdims=keepdims) / total
    return (result, total + np.zeros_like(result)) if returned else result


def _position(a: Any, axis: int | None, out: Any, keepdims: bool, is_largest: bool) -> Any:
    given = asarray(a)
    rows = np.ravel(given) if axis is None else np.moveaxis(np.atleast_1d(given), axis, -1)
    if rows.shape[-1] == 0:
        raise bad_value(f"attempt to get {'argmax' if is_largest else 'argmin'} of an empty sequence")
    positions = allocate(rows.shape[:-1], INT32)
    run("argExtreme", positions, _moves.comparable(rows)[0], int(is_largest))
    if keepdims:
        positions = np.expand_dims(positions, axes_in(axis, given.ndim))
    return delivered(unwrap(positions.astype(int)), out)


def argmax(a: Any, axis: int | None = None, out: Any = None, *, keepdims: bool = False) -> Any:
    return _position(a, axis, out, keepdims, True)


def argmin(a: Any, axis: int | None = None, out: Any = None, *, keepdims: bool = False) -> Any:
    return _position(a, axis, out, keepdims, False)


def _skipping_nan(function: Callable[..., Any]) -> Callable[..., Any]:
    def fold(a: Any, *args: Any, where: Any = True, **options: Any) -> Any:
        given = asarray(a)
        return function(given, *args, where=(given == given) & where, **options)

    fold.__name__ = fold.__qualname__ = f"nan{function.__name__}"
    return fold


nansum, nanmean, nanvar, nanstd = map(_skipping_nan, (sum, mean, var, std))


def _extreme_number(function: Callable[..., Any], neutral: float) -> Callable[..., Any]:
    def fold(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
        given = asarray(a)
        if given.dtype.kind != "f":
            return function(given, axis, keepdims=keepdims)
        result = function(np.where(gaps := np.isnan(given), neutral, given), axis, keepdims=keepdims)
        if not any(empty := all(gaps, axis, keepdims=keepdims)):
            return result
        if function in (argmax, argmin):
            raise bad_value("All-NaN slice encountered")
        return unwrap(np.where(empty, math.nan, result))

    fold.__name__ = fold.__qualname__ = f"nan{function.__name__}"
    return fold


nanmax, nanargmax = (_extreme_number(function, -math.inf) for function in (max, argmax))
nanmin, nanargmin = (_extreme_number(function, math.inf) for function in (min, argmin))
