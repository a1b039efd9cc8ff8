"""Sorting, searching and sets. Every sort is stable, whichever `kind` is asked for."""

from typing import Any

import numpy as np

from ._core import allocate, ndarray, unwrap
from ._create import asarray
from ._dtypes import INT32
from ._errors import bad_value, check_choice
from ._kernels import run
from ._moves import comparable


def _rows(a: Any, axis: int | None, kind: str | None) -> ndarray:
    check_choice("kind", kind, None, "quicksort", "mergesort", "heapsort", "stable")
    return np.ravel(a) if axis is None else np.swapaxes(a, axis, -1)


def sort(a: Any, axis: int | None = -1, kind: str | None = None, *, stable: bool | None = None) -> ndarray:
    rows = _rows(a, axis, kind)
    if rows.dtype.kind in "biuf":
        (keys,) = comparable(rows)
        run("sort", made := keys.copy() if keys is rows else keys)
    else:
        made = np.take_along_axis(rows, argsort(rows), -1)
    return np.ascontiguousarray(made.swapaxes(axis or 0, -1), rows.dtype)


def argsort(a: Any, axis: int | None = -1, kind: str | None = None, *, stable: bool | None = None) -> ndarray:
    rows = _rows(np.atleast_1d(a), axis, kind)
    run("argsort", order := allocate(rows.shape, INT32), *comparable(rows))
    return order.swapaxes(axis or 0, -1).astype(int)


def _check_kth(a: Any, kth: Any, axis: int | None) -> None:
    length = np.size(a, axis)
    for place in np.ravel(kth).tolist():
        if not -length <= place < length:
            raise bad_value(f"kth(={place}) out of bounds ({length})")


def partition(a: Any, kth: Any, axis: int | None = -1) -> ndarray:
    _check_kth(a, kth, axis)
    return sort(a, axis)


def argpartition(a: Any, kth: Any, axis: int | None = -1) -> ndarray:
    _check_kth(a, kth, axis)
    return argsort(a, axis)


def lexsort(keys: Any, axis: int = -1) -> ndarray:
    order = argsort(keys[0], axis)
    for key in keys[1:]:
        order = np.take_along_axis(order, argsort(np.take_along_axis(asarray(key), order, axis), axis), axis)
    return order


def searchsorted(a: Any, v: Any, side: str = "left", sorter: Any = None) -> Any:
    check_choice("side", side, "left", "right")
    among, sought = asarray(a) if sorter is None else asarray(a)[sorter], asarray(v)
    if among.ndim != 1:
        raise bad_value(f"`searchsorted` searches a vector, but this array has shape {among.shape}.")
    run("searchSorted", places := allocate(sought.shape, INT32), *comparable(among, sought), int(side == "right"))
    return unwrap(places.astype(int))


def digitize(x: Any, bins: Any, right: bool = False) -> Any:
    edges, side = asarray(bins), "left" if right else "right"
    if np.all(edges[:-1] <= edges[1:]):
        return searchsorted(edges, x, side)
    if not np.all(edges[:-1] >= edges[1:]):
        raise bad_value("bins must be monotonically increasing or decreasing")
    return len(edges) - searchsorted(edges[::-1], x, side)


def _row_order(keys: ndarray) -> ndarray:
    return lexsort(keys.reshape(len(keys), -1).T[::-1]) if keys.size else np.arange(len(keys))


def unique(
    ar: Any,
    return_index: bool = False,
    return_inverse: bool = False,
    return_counts: bool = False,
    axis: int | None = None,
    *,
    equal_nan: bool = True,
) -> Any:
    given = asarray(ar)
    items = np.ravel(given) if axis is None else np.moveaxis(given, axis, 0)
    (keys,) = comparable(items)
    needs_order = return_index or return_inverse or items.ndim > 1 or items.dtype.kind not in "biuf"
    order: Any = needs_order and (argsort(keys) if items.ndim == 1 else _row_order(keys))
    keys = keys[order] if needs_order else sort(keys)
    differs = keys[1:] != keys[:-1]
    if equal_nan and keys.dtype.kind == "f" and items.ndim == 1:
        differs &= keys[:-1] == keys[:-1]
    is_first = np.ones(len(keys), bool)
    is_first[1:] = differs if items.ndim == 1 else differs.any(tuple(range(1, items.ndim)))
    results = [np.moveaxis(items[order[is_first]], 0, axis or 0) if needs_order else keys[is_first].astype(items.dtype)]
    if return_index:
        results.append(order[is_first])
    if return_inverse:
        inverse = np.empty(len(keys), int)
        inverse[order] = is_first.cumsum() - 1
        results.append(inverse.reshape(given.shape) if axis is None else inverse)
    if return_counts:
        results.append(np.diff(np.flatnonzero(is_first), append=len(keys)))
    return tuple(results) if len(results) > 1 else results[0]


def isin(element: Any, test_elements: Any, assume_unique: bool = False, invert: bool = False) -> ndarray:
    given, among = asarray(element), np.ravel(test_elements)
    if among.size == 0 or {given.dtype.kind, among.dtype.kind} - set("biuf"):
        # To numpy a set is one object, which equals no item.
        known = {item for item in among._flat() if not isinstance(item, set)}
        found = np.array([item in known for item in given._flat()], bool).reshape(given.shape)
    else:
        among = sort(among)
        found = asarray(among[searchsorted(among[:-1], given)] == given)
    return np.logical_not(found, found) if invert else found


def union1d(ar1: Any, ar2: Any) -> ndarray:
    return unique(np.concatenate((ar1, ar2), None))


def intersect1d(ar1: Any, ar2: Any, assume_unique: bool = False) -> ndarray:
    both = union1d(ar1, ar2)
    return both[isin(both, ar1) & isin(both, ar2)]


def setdiff1d(ar1: Any, ar2: Any, assume_unique: bool = False) -> ndarray:
    own = np.ravel(ar1) if assume_unique else unique(ar1)
    return own[isin(own, ar2, invert=True)]
