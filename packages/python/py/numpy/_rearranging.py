"""Copies of an array with items repeated, added, left out or shifted."""

import math
from typing import Any

import numpy as np

from ._core import ndarray
from ._create import asarray
from ._errors import bad_type, bad_value, check_size, missing
from ._layout import as_shape, axis_in, integers


def _along(a: Any, axis: int | None) -> tuple[ndarray, int]:
    given = np.ravel(a) if axis is None else np.atleast_1d(a)
    return given, axis_in(axis or 0, given.ndim)


def _repeated(given: ndarray, outer: Any, inner: Any) -> ndarray:
    """Along each axis, the whole `outer` times, and each item `inner` times."""
    axes = list(zip(outer, given.shape, inner, strict=True))
    spread = np.broadcast_to(given[(None, slice(None), None) * given.ndim + (...,)], [n for axis in axes for n in axis])
    return spread.copy().reshape([math.prod(axis) for axis in axes])


def tile(A: Any, reps: Any) -> ndarray:
    times = as_shape(reps)
    given = np.array(A, copy=None, ndmin=len(times))
    return _repeated(given, (1,) * (given.ndim - len(times)) + times, (1,) * given.ndim)


def repeat(a: Any, repeats: Any, axis: int | None = None) -> ndarray:
    (given, along), counts = _along(a, axis), asarray(repeats, int)
    if counts.size and counts.min() < 0:
        raise bad_value("repeats may not contain negative values.")
    if counts.size == 1:
        return _repeated(given, (1,) * given.ndim, [counts.item() if at == along else 1 for at in range(given.ndim)])
    ends = np.broadcast_to(counts, given.shape[along]).cumsum()
    return given.take(ends.searchsorted(np.arange(counts.sum()), "right"), along)


def resize(a: Any, new_shape: Any) -> ndarray:
    items, size = np.ravel(a), math.prod(as_shape(new_shape))
    return (
        tile(items, -(-size // items.size))[:size].reshape(new_shape)
        if items.size
        else np.zeros(new_shape, items.dtype)
    )


def roll(a: Any, shift: Any, axis: Any = None) -> ndarray:
    made = asarray(a)
    if axis is None:
        return roll(made.ravel(), shift, 0).reshape(made.shape)
    for steps, along in zip(*map(integers, np.broadcast_arrays(shift, axis)), strict=True):
        length = made.shape[axis_in(along, made.ndim)]
        made = np.concatenate(np.array_split(made, [-steps % (length or 1)], along)[::-1], along)
    return made


def _positions(obj: Any, length: int) -> ndarray:
    if type(obj) is slice:
        return np.arange(*obj.indices(length))
    return asarray(obj) if np.size(obj) else np.zeros(0, int)


def delete(arr: Any, obj: Any, axis: int | None = None) -> ndarray:
    given, along = _along(arr, axis)
    is_kept = np.ones(given.shape[along], bool)
    is_kept[_positions(obj, len(is_kept))] = False
    return given[(slice(None),) * along + (is_kept,)]


def insert(arr: Any, obj: Any, values: Any, axis: int | None = None) -> ndarray:
    given, along = _along(arr, axis)
    length, added = given.shape[along], np.array(values, given.dtype, ndmin=given.ndim)
    before = np.arange(length + 1)[np.where((places := _positions(obj, length)) < 0, places - 1, places)]
    if places.size == 1:
        added = np.moveaxis(added, 0, along) if places.ndim == 0 else added
        before = np.full(added.shape[along], before)
    added = np.broadcast_to(added, (*given.shape[:along], len(before), *given.shape[along + 1 :]))
    return np.concatenate([added, given], along).take(np.argsort(np.append(before, np.arange(length))), along)


def trim_zeros(filt: Any, trim: str = "fb") -> Any:
    places = np.flatnonzero(filt).tolist() or [len(filt), -1]
    return filt[places[0] if "f" in trim.lower() else 0 : places[-1] + 1 if "b" in trim.lower() else None]


def _source_places(places: ndarray, length: int, mode: str) -> ndarray:
    """Where the items beyond the ends of an axis come from."""
    if mode in ("edge", "wrap"):
        return places.clip(0, length - 1) if mode == "edge" else places % length
    period = 2 * length if mode == "symmetric" else max(2 * length - 2, 1)
    return np.minimum(places % period, period - (mode == "symmetric") - places % period)


def pad(array: Any, pad_width: Any, mode: str = "constant", *, constant_values: Any = 0) -> ndarray:
    if mode not in ("constant", "edge", "wrap", "reflect", "symmetric"):
        raise missing(f"pad(mode={mode!r})")
    given, widths = asarray(array), asarray(pad_width)
    if widths.dtype.kind not in "iu":
        raise bad_type("`pad_width` must be of integral type.")
    margins = np.broadcast_to(widths, (given.ndim, 2)).tolist()
    if any(min(pair) < 0 for pair in margins):
        raise bad_value("`pad_width` can't contain negative values.")
    shape = [length + sum(pair) for length, pair in zip(given.shape, margins, strict=True)]
    check_size(math.prod(shape))
    if mode != "constant":
        for axis, (before, after) in enumerate(margins):
            length = given.shape[axis]
            given = given.take(_source_places(np.arange(-before, length + after), length, mode), axis)
        return given
    made = np.zeros(shape, given.dtype)
    made[tuple(slice(before, before + n) for n, (before, _) in zip(given.shape, margins, strict=True))] = given
    if type(constant_values) is not int or constant_values or given.dtype.kind in "US":
        fills = np.broadcast_to(constant_values, (given.ndim, 2))
        for axis, (before, after) in enumerate(margins):
            rows = made.swapaxes(0, axis)
            rows[:before], rows[len(rows) - after :] = fills[axis, 0, ...], fills[axis, 1, ...]
    return made
