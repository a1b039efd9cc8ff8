"""Reducing, scanning and sorting along an axis, by core's ops."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

from . import _dtypes, _engine
from ._core import from_flat, ndarray, unwrap
from ._create import asarray
from ._elementwise import isnan, not_equal, sqrt, square, subtract, where, widened
from ._shapes import axis_in, ravel, swapaxes


def _numbers(a: Any, name: str) -> ndarray:
    given = asarray(a)
    if given.dtype.kind == "O":
        given = asarray(given.tolist())
    if given.dtype.kind in "USO":
        raise TypeError(f"`{name}` needs numbers, but the array has dtype {given.dtype}.")
    return given


def _reduce(op: str, given: ndarray, axis: Any, keepdims: bool, to: Any) -> Any:
    axes = None if axis is None else [axis_in(each, given.ndim) for each in ravel(axis).tolist()]
    return unwrap(asarray(_engine.run(f"reduce_{op}", given, axis=axes, keepdims=keepdims), to))


def _total_dtype(given: ndarray, dtype: Any) -> _dtypes.dtype:
    return _dtypes.dtype(dtype or {"f": given.dtype, "u": "uint64"}.get(given.dtype.kind, int))


def _total(op: str) -> Callable[..., Any]:
    def reduce(a: Any, axis: Any = None, dtype: Any = None, *, keepdims: bool = False) -> Any:
        given = _numbers(a, op)
        to = _total_dtype(given, dtype)
        return _reduce(op, widened(asarray(given, to)), axis, keepdims, to)

    return reduce


def _extreme(op: str) -> Callable[..., Any]:
    def reduce(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
        given = _numbers(a, op)
        result = _reduce(op, widened(given), axis, keepdims, given.dtype)
        if given.size == 0 and result.size > 0:
            raise ValueError(f"An array with no items has no `{op}`.")
        return result

    return reduce


def _truth(op: str) -> Callable[..., Any]:
    return lambda a, axis=None, *, keepdims=False: _reduce(op, asarray(a, bool), axis, keepdims, bool)


def _along(op: str, a: Any, axis: int | None) -> ndarray:
    given = _numbers(ravel(a) if axis is None else a, op)
    return _engine.run(op, widened(given), axis=axis_in(axis or 0, given.ndim))


sum, prod, max, min, all, any = (
    _total("sum"),
    _total("prod"),
    *map(_extreme, ("max", "min")),
    *map(_truth, ("all", "any")),
)


def mean(a: Any, axis: Any = None, dtype: Any = None, *, keepdims: bool = False) -> Any:
    given = _numbers(a, "mean")
    to = dtype or (given.dtype if given.dtype.kind == "f" else float)
    return _reduce("mean", asarray(given, float), axis, keepdims, to)


def var(a: Any, axis: Any = None, *, ddof: int = 0, keepdims: bool = False) -> Any:
    squares = square(subtract(a, mean(a, axis, keepdims=True)))
    total = sum(squares, axis, keepdims=keepdims)
    return total / (squares.size // (total.size or 1) - ddof)


def std(a: Any, axis: Any = None, *, ddof: int = 0, keepdims: bool = False) -> Any:
    return sqrt(var(a, axis, ddof=ddof, keepdims=keepdims))


def count_nonzero(a: Any, axis: Any = None) -> Any:
    return sum(asarray(a, bool), axis)


def _place_of(op: str, a: Any, axis: int | None) -> Any:
    """The first NaN wins, as it does in `max` and `min`."""
    given = _numbers(a, op)
    places = _along(op, given, axis)
    if given.dtype.kind == "f" and any(nans := isnan(given)):
        places = where(any(nans, axis), _along("argmax", nans, axis), places)
    return unwrap(places)


def argmax(a: Any, axis: int | None = None) -> Any:
    return _place_of("argmax", a, axis)


def argmin(a: Any, axis: int | None = None) -> Any:
    return _place_of("argmin", a, axis)


def cumsum(a: Any, axis: int | None = None, dtype: Any = None) -> ndarray:
    return asarray(_along("cumsum", a, axis), _total_dtype(asarray(a), dtype))


def diff(a: Any, *, axis: int = -1) -> ndarray:
    given = swapaxes(a, axis, 0)
    return swapaxes((not_equal if given.dtype.kind == "b" else subtract)(given[1:], given[:-1]), 0, axis)


def _ranked(given: ndarray) -> tuple[list[Any], ndarray]:
    """The distinct items in order, and each item's place among them: core sorts numbers only."""
    distinct = sorted(set(given._flat()), key=lambda item: (item != item, item))
    places = {item: at for at, item in enumerate(distinct)}
    return distinct, from_flat([places[item] for item in given._flat()], given.shape, int)


def sort(a: Any, axis: int | None = -1) -> ndarray:
    given = asarray(a)
    distinct, places = _ranked(given)
    return from_flat(distinct, (len(distinct),), given.dtype)[_along("sort", places, axis)]


def argsort(a: Any, axis: int | None = -1) -> ndarray:
    return asarray(_along("argsort", _ranked(asarray(a))[1], axis), int)


def unique(ar: Any, *, return_counts: bool = False) -> Any:
    given = ravel(ar)
    distinct, places = _ranked(given)
    values = from_flat(distinct, (len(distinct),), given.dtype)
    return (values, bincount(places)) if return_counts else values


def bincount(x: Any, *, minlength: int = 0) -> ndarray:
    ids = asarray([operator.index(each) for each in asarray(x).tolist()], int)
    if ids.size > 0 and min(ids) < 0:
        raise ValueError("`bincount` counts no negative numbers.")
    length = int(max([minlength, *(each + 1 for each in ids._flat())]))
    return _engine.run("math.unsorted_segment_sum", from_flat([1] * ids.size, ids.shape, int), ids, length)
