"""Making arrays."""

from __future__ import annotations

import functools
import math
import operator
import struct
from collections.abc import Iterable
from typing import Any

from . import _dtypes, _engine
from ._core import from_flat, ndarray
from ._dtypes import BOOL, FLOAT64, INT64, OBJECT
from ._scalars import generic

MAX_AXES = 64
_PYTHON_TYPES = {bool: BOOL, int: INT64, float: FLOAT64}


def as_shape(shape: Any) -> tuple[int, ...]:
    sizes = tuple(map(operator.index, asarray(shape).flat if not isinstance(shape, (tuple, list)) else shape))
    if min(sizes, default=0) < 0:
        raise ValueError("negative dimensions are not allowed")
    _engine.check_size(math.prod(sizes))
    return sizes


def _opened(item: Any) -> Any:
    """A tensor as its array, and any other sequence as a list."""
    if isinstance(item, (list, tuple, ndarray, generic, str, bytes, dict)) or type(item) in _PYTHON_TYPES:
        return item
    if hasattr(type(item), "__array__"):
        return item.__array__()
    return list(item) if hasattr(type(item), "__len__") and hasattr(type(item), "__getitem__") else item


def _dtype_of(item: Any) -> _dtypes.dtype:
    if isinstance(item, (generic, ndarray)):
        return item.dtype
    if isinstance(item, (str, bytes)):
        return _dtypes.dtype(f"{'U' if isinstance(item, str) else 'S'}{len(item) or 1}")
    if isinstance(item, complex):
        return _dtypes.dtype("complex128")
    if isinstance(item, int) and not -(2**63) <= item < 2**63:
        return OBJECT
    return next((own for kind, own in _PYTHON_TYPES.items() if isinstance(item, kind)), OBJECT)


def _is_row(item: Any) -> bool:
    return isinstance(item, (list, tuple)) or (isinstance(item, ndarray) and item.ndim > 0)


def array(object: Any, dtype: Any = None, *, copy: bool | None = True, ndmin: int = 0) -> ndarray:
    to = None if dtype is None else _dtypes.dtype(dtype)
    given = _opened(object)
    made = given.astype(to or given.dtype, copy=bool(copy)) if isinstance(given, ndarray) else _from_lists(given, to)
    return made if made.ndim >= ndmin else made.reshape((1,) * (ndmin - made.ndim) + made.shape)


def _from_lists(given: Any, to: _dtypes.dtype | None) -> ndarray:
    items, shape, seen = [given], [], set()
    while items and not set(map(type, items)) <= _PYTHON_TYPES.keys():
        items = [_opened(item) for item in items]
        if all(isinstance(item, (ndarray, generic)) and item.shape == items[0].shape for item in items):
            common = to or functools.reduce(_dtypes.promote, {item.dtype for item in items})
            flat = [each for item in items for each in (item if item.dtype is common else _as(item, common))._flat()]
            return from_flat(flat, (*shape, *items[0].shape), _dtypes.sized(common, flat))
        lengths = [len(item) if _is_row(item) else None for item in items]
        if len(set(lengths)) > 1 and to is not OBJECT:
            raise _uneven(lengths, shape)
        if len(set(lengths)) > 1 or lengths[0] is None:
            break
        if len(shape) == MAX_AXES:
            raise ValueError(f"An array has at most {MAX_AXES} axes, and this list is nested deeper.")
        shape.append(lengths[0])
        _engine.check_size(math.prod(shape))
        seen |= {item.dtype for item in items if isinstance(item, ndarray)}
        items = [each for item in items for each in (item.tolist() if _is_vector(item) else item)]
    if to is None:
        # The items of an array that stood among lists are Python's by now, and lose to the lists' own.
        seen |= set(map(_dtype_of, items))
        to = functools.reduce(_dtypes.promote, seen) if seen else FLOAT64
    stored = list(map(_dtypes.storer(to), items))
    return from_flat(stored, shape, _dtypes.sized(to, stored))


def _is_vector(item: Any) -> bool:
    return isinstance(item, ndarray) and item.ndim == 1


def _as(item: Any, to: _dtypes.dtype) -> ndarray:
    return from_flat(item._flat(), item.shape, item.dtype).astype(to)


def _uneven(lengths: list[int | None], shape: list[int]) -> ValueError:
    other = next(at for at, length in enumerate(lengths) if length != lengths[0])
    first, second = ("is one value" if lengths[at] is None else f"has length {lengths[at]}" for at in (0, other))
    return ValueError(
        f"An array cannot have this inhomogeneous shape: along axis {len(shape)}, row 0 {first} and row {other} "
        f"{second}. Use `tf.ragged.constant` for rows of different lengths, or pass `dtype=object`."
    )


def asarray(a: Any, dtype: Any = None) -> ndarray:
    return array(a, dtype, copy=None)


def copy(a: Any) -> ndarray:
    return array(a)


def full(shape: Any, fill_value: Any, dtype: Any = None) -> ndarray:
    made, fill = as_shape(shape), asarray(fill_value, dtype)
    filled = from_flat([fill._item(0) if fill.size else 0] * math.prod(made), made, fill.dtype)
    if fill.ndim > 0:
        filled[...] = fill
    return filled


def zeros(shape: Any, dtype: Any = float) -> ndarray:
    return full(shape, "" if _dtypes.dtype(dtype).kind in "US" else 0, _dtypes.dtype(dtype))


def ones(shape: Any, dtype: Any = float) -> ndarray:
    return full(shape, 1, _dtypes.dtype(dtype))


def empty(shape: Any, dtype: Any = float) -> ndarray:
    return full(shape, None) if _dtypes.dtype(dtype) is OBJECT else zeros(shape, dtype)


def full_like(a: Any, fill_value: Any, dtype: Any = None) -> ndarray:
    like = asarray(a)
    return full(like.shape, fill_value, dtype or like.dtype)


def zeros_like(a: Any, dtype: Any = None) -> ndarray:
    like = asarray(a)
    return zeros(like.shape, dtype or like.dtype)


def ones_like(a: Any, dtype: Any = None) -> ndarray:
    return full_like(a, 1, dtype)


def eye(N: int, M: int | None = None, k: int = 0, dtype: Any = float) -> ndarray:
    rows, columns = as_shape((N, N if M is None else M))
    return array([column - row == k for row in range(rows) for column in range(columns)], dtype).reshape(rows, columns)


def arange(start: Any = 0, stop: Any = None, step: Any = 1, dtype: Any = None) -> ndarray:
    first, end, stride = (asarray(each).item() for each in ((0, start, step) if stop is None else (start, stop, step)))
    if all(isinstance(each, int) for each in (first, end, stride)):
        _engine.check_size((end - first) // stride)
        return asarray(from_flat(list(range(first, end, stride)), (len(range(first, end, stride)),), int), dtype)
    (count,) = as_shape((max(math.ceil((end - first) / stride), 0),))
    store = _dtypes.storer(_dtypes.dtype(dtype))
    stride = store(store(first + stride) - store(first))
    return array([store(first) + store(at * stride) for at in range(count)], _dtypes.dtype(dtype))


def linspace(start: Any, stop: Any, num: int = 50, endpoint: bool = True, *, dtype: Any = None) -> ndarray:
    first, last, (count,) = float(start), float(stop), as_shape((num,))
    step = (last - first) / max(count - endpoint, 1)
    items = [last if endpoint and 0 < at == count - 1 else at * step + first for at in range(count)]
    to = _dtypes.dtype(dtype)
    return array(list(map(math.floor, items)) if to.kind in "iu" else items, to)


def fromiter(iter: Iterable[Any], dtype: Any) -> ndarray:
    return array(list(iter), dtype)


def frombuffer(buffer: bytes, dtype: Any = float, count: int = -1, offset: int = 0) -> ndarray:
    order = ">" if isinstance(dtype, str) and dtype.startswith(">") else "<"
    of = _dtypes.dtype(dtype[1:] if order == ">" else dtype)
    if of.name not in _dtypes.NUMERIC:
        raise _engine.missing(f"frombuffer() of dtype {of}")
    data = bytes(memoryview(buffer))
    if not 0 <= offset <= len(data):
        raise ValueError(f"`offset` is {offset}, but the buffer holds {len(data)} bytes.")
    held, left = divmod(len(data) - offset, of.itemsize)
    if count < 0 and left:
        raise ValueError("buffer size must be a multiple of element size")
    if count > held:
        raise ValueError(f"`count` is {count}, but the buffer holds {held} items.")
    count = held if count < 0 else count
    items = struct.unpack_from(f"{order}{count}{_dtypes.NUMERIC[of.name][1]}", data, offset)
    return from_flat(list(items), (count,), of)
