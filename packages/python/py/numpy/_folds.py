"""The methods of a ufunc that combine many items into one."""

import functools
import itertools
import math
from typing import Any

import numpy

from . import _dtypes, _items, _moves
from ._core import allocate, from_flat, ndarray, unwrap
from ._create import asarray
from ._dtypes import BOOL, FLOAT64, INT64, UINT64
from ._errors import bad_type, bad_value, missing
from ._indexing import Selection
from ._kernels import run
from ._layout import axes_in, axis_in

# Core's fold for each ufunc that has one.
_FOLDS = {name: name for name in ("add", "multiply", "maximum", "minimum")}
_FOLDS |= {"logical_or": "maximum", "logical_and": "minimum"}
_SMALL = ("bool", "int8", "uint8", "int16", "uint16")
_IDENTITIES = {"add": 0, "multiply": 1, "logical_or": 0, "logical_and": 1, "bitwise_or": 0, "logical_xor": 0}


def _dtype_for(function: Any, given: ndarray, dtype: Any) -> _dtypes.dtype:
    own = given._dtype._native if dtype is None else _dtypes.dtype(dtype)
    if function._rule == "logic":
        return BOOL
    if own.kind in "US":
        raise bad_type(f"`{function.__name__}` needs numbers, but the array has dtype {own}.")
    is_widened = dtype is None and function.__name__ in ("add", "multiply") and own.kind in "biu"
    return (UINT64 if own.kind == "u" else INT64) if is_widened else own


def _fold_of(function: Any, loop: _dtypes.dtype) -> str | None:
    name = _FOLDS.get(function.__name__) if loop.kind in "biuf" else None
    return "maximum" if name == "add" and loop is BOOL else name


def _totals_dtype(loop: _dtypes.dtype) -> _dtypes.dtype:
    return loop if loop is INT64 or loop is UINT64 else FLOAT64


def _start(function: Any, given: ndarray, axes: Any, loop: _dtypes.dtype, initial: Any = None) -> ndarray:
    """The totals before any item is taken in. `maximum` can start from an item, since that may count twice."""
    shape = tuple([1 if axis in axes else length for axis, length in enumerate(given._shape)])
    totals = allocate(shape, _totals_dtype(loop))
    if initial is None and function.__name__ not in _IDENTITIES:
        _moves.copy(totals, given._view(shape, given._strides, given._offset).astype(loop, copy=False))
    elif start := _IDENTITIES[function.__name__] if initial is None else initial:
        _moves.copy(totals, asarray(start, loop))
    return totals


def _rows(given: ndarray, axes: Any) -> tuple[list[list[Any]], tuple[int, ...]]:
    """The items that go into each total, and the shape of the totals."""
    others = [axis for axis in range(given.ndim) if axis not in axes]
    shape = tuple(given.shape[axis] for axis in others)
    moved = _moves.permuted(given, [*others, *axes])
    return moved.reshape(math.prod(shape), math.prod(given.shape[axis] for axis in axes)).tolist(), shape


def delivered(result: Any, out: Any) -> Any:
    if out is not None:
        numpy.copyto(out, result, "unsafe")
    return result if out is None else out


def reduce(
    function: Any,
    array: Any,
    axis: Any = 0,
    dtype: Any = None,
    out: Any = None,
    keepdims: bool = False,
    initial: Any = None,
    where: Any = True,
) -> Any:
    given = asarray(array)
    loop, rank = _dtype_for(function, given, dtype), len(given._shape)
    axes = () if rank == 0 and axis in (0, -1) else axes_in(axis, rank)
    neutral = _IDENTITIES.get(function.__name__) if initial is None else initial
    if neutral is None and (where is not True or 0 in [given._shape[axis] for axis in axes]):
        problem = f"zero-size array to reduction operation {function.__name__} which has no identity"
        raise bad_value(problem if where is True else f"To use `where` in `{function.__name__}`, give `initial`.")
    if where is not True:
        given = numpy.where(where, given, asarray(_IDENTITIES.get(function.__name__, initial), given._dtype))
    shape = tuple([1 if at in axes else n for at, n in enumerate(given._shape) if keepdims or at not in axes])
    if fold := _fold_of(function, loop):
        given = given if given._dtype.kind in "biuf" else given.astype(loop)
        # Doubles are quicker than int64s, and hold any sum of small integers exactly.
        wide = FLOAT64 if fold == "add" and initial is None and given._dtype.name in _SMALL and dtype is None else loop
        totals = _start(function, given, axes, wide, initial)
        spread = _moves.stretched(totals, given._shape)
        if not given._is_dense():
            # As numpy does, go through the items as they lie. That decides how a sum of floats is rounded.
            order = sorted(range(rank), key=lambda axis: -abs(given._strides[axis]))
            spread, given = _moves.permuted(spread, order), _moves.permuted(given, order)
        run("reduce", fold, wide.name, spread, given)
        made = _cast_totals(totals, shape, loop)
    else:
        step, first = function._python if loop.kind in "Oc" else function, [] if initial is None else [initial]
        rows = _rows(given.astype(loop, copy=False), axes)[0]
        made = from_flat([functools.reduce(step, first + row or [neutral]) for row in rows], shape, loop)
    return delivered(unwrap(made) if type(made) is ndarray else made, out)


def _cast_totals(totals: ndarray, shape: tuple[int, ...], loop: _dtypes.dtype) -> Any:
    if not shape:
        return loop._box(_items.storer(loop, True)(totals._at(0)))
    return numpy.reshape(totals.astype(loop, copy=False), shape)


def accumulate(function: Any, array: Any, axis: int = 0, dtype: Any = None, out: Any = None) -> ndarray:
    given = asarray(array)
    loop, along = _dtype_for(function, given, dtype), axis_in(axis, given.ndim)
    if fold := _fold_of(function, loop):
        given, made = given if given._dtype.kind in "biuf" else given.astype(loop), allocate(given._shape, loop)
        if given.size:
            totals = _moves.stretched(_start(function, given, (along,), loop), given._shape)
            run("scan", fold, loop.name, totals, given, made)
        return delivered(made, out)
    rows, shape = _rows(given.astype(loop, copy=False), (along,))
    step = function._python if loop.kind in "Oc" else function
    items = [total for row in rows for total in itertools.accumulate(row, step)]
    return delivered(numpy.moveaxis(from_flat(items, (*shape, given.shape[along]), loop), -1, along), out)


def at(function: Any, a: ndarray, indices: Any, b: Any) -> None:
    """Unlike `a[indices] += b`, it counts an index each time that it occurs."""
    if function.__name__ == "subtract":
        function, b = numpy.add, numpy.negative(b)
    loop = a.dtype._native
    if (fold := _fold_of(function, loop)) is None:
        raise missing(f"{function.__name__}.at() of dtype {loop}")
    totals = a.astype(_totals_dtype(loop), copy=False)
    picked = Selection(totals, indices)
    if picked.starts is None:
        function(picked.part, b, out=picked.part, casting="unsafe")
    else:
        values = picked.in_order(_moves.fitted(numpy.array(b, loop), picked.shape))
        picked.prepare_write()
        run("reduceAt", fold, loop.name, picked.part, picked.starts, values)
    if totals is not a:
        a[...] = totals


def reduceat(function: Any, array: Any, indices: Any, axis: int = 0, dtype: Any = None) -> ndarray:
    rows, starts = numpy.moveaxis(array, axis, 0), asarray(indices).tolist()
    ends = zip(starts, [*starts[1:], len(rows)], strict=True)
    totals = [reduce(function, rows[start:end] if start < end else rows[[start]], 0, dtype) for start, end in ends]
    return numpy.moveaxis(asarray(totals), 0, axis)
