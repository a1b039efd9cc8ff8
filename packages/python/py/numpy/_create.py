"""Making arrays from Python's values, or of one value."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from . import _core, _dtypes, _moves
from ._dtypes import FLOAT64, OBJECT, PYTHON_TYPES, UINT64, promote
from ._errors import bad_shape, bad_value, check_size
from ._layout import as_shape
from ._scalars import generic

if TYPE_CHECKING:
    from ._core import ndarray

MAX_AXES = 64
_LEAVES = {*PYTHON_TYPES, str, bytes, type(None), dict}


def _opened(item: Any) -> Any:
    """A tensor as its array, and any other sequence as a list."""
    if type(item) in _LEAVES or isinstance(item, (list, tuple, _core.ndarray, generic, str, bytes, dict)):
        return item
    if hasattr(type(item), "__array__"):
        return item.__array__()
    if isinstance(item, (bytearray, memoryview)) or hasattr(item, "typecode"):
        view = memoryview(item)
        return _core.from_data(view.tobytes(), view.shape or (), _dtypes.dtype(view.format[-1].replace("l", "i")))
    if not (hasattr(type(item), "__len__") and hasattr(type(item), "__getitem__")):
        return item
    check_size(len(item))
    return list(item)


def _dtype_of(kind: type, items: list[Any]) -> _dtypes.dtype:
    """The dtype for those of `items` that are of one type."""
    if kind in PYTHON_TYPES:
        return PYTHON_TYPES[kind]
    if issubclass(kind, generic):
        return kind.dtype
    if issubclass(kind, (str, bytes)):
        width = max(len(item) for item in items if type(item) is kind)
        return _dtypes.dtype(f"{'U' if issubclass(kind, str) else 'S'}{width or 1}")
    return next((own for base, own in PYTHON_TYPES.items() if issubclass(kind, base)), OBJECT)


def _of_leaves(items: Any, kinds: set[type], shape: list[int], seen: set[_dtypes.dtype]) -> ndarray:
    dtypes = seen | {_dtype_of(kind, items) for kind in kinds}
    try:
        return _core.from_flat(items, shape, functools.reduce(promote, dtypes) if dtypes else FLOAT64)
    except OverflowError:
        # An integer is beyond int64.
        low, high = min(items), max(items)
        wide = OBJECT if low < -(2**63) or high >= 2**64 else UINT64 if low >= 2**63 else FLOAT64
        return _core.from_flat(items, shape, wide)


def _stacked(arrays: list[ndarray], shape: list[int], to: _dtypes.dtype | None) -> ndarray:
    if to is not None and to.itemsize == 0:
        arrays, to = [each.astype(to) for each in arrays], None
    of = to or functools.reduce(promote, {each._dtype for each in arrays})
    whole = (*shape, *arrays[0]._shape)
    check_size(math.prod(whole), of.itemsize)
    if of is OBJECT:
        return _core.from_data([*chain.from_iterable(each._flat() for each in arrays)], whole, of)
    return _core.from_data(bytearray().join([_moves.dense(each, of)._bytes() for each in arrays]), whole, of)


def _length(item: Any) -> int | None:
    return len(item) if isinstance(item, (list, tuple)) or (type(item) is _core.ndarray and item._shape) else None


def _uneven(lengths: list[int | None], axis: int) -> BaseException:
    other = next(at for at, length in enumerate(lengths) if length != lengths[0])
    first, second = ("is one value" if lengths[at] is None else f"has length {lengths[at]}" for at in (0, other))
    problem = (
        f"An array cannot have this inhomogeneous shape: along axis {axis}, row 0 {first} and row {other} {second}."
    )
    return bad_shape(problem, "Use `tf.ragged.constant` for rows of different lengths, or pass `dtype=object`.")


def from_lists(given: Any, to: _dtypes.dtype | None, most_axes: int | None = None) -> ndarray:
    """Reads nested lists level by level."""
    if type(given) in (list, tuple) and (kinds := set(map(type, given))) <= PYTHON_TYPES.keys() and most_axes != 0:
        return _of_leaves(given, kinds, [len(given)], set()) if to is None else _core.from_flat(given, [len(given)], to)
    items, shape, seen = [given], [], set()
    while not (kinds := set(map(type, items))) <= _LEAVES and len(shape) != most_axes:
        if all(issubclass(kind, generic) for kind in kinds):
            if to is not None and to.kind in "iuO" and len(kinds) == 1:
                return from_lists(items, None).reshape(shape).astype(to)
            break
        if not kinds <= {list, tuple}:
            items = [_opened(item) for item in items]
            kinds = set(map(type, items))
        if kinds == {_core.ndarray} and most_axes is None and len({item._shape for item in items}) == 1:
            return _stacked(items, shape, to)
        lengths: list[Any] = list(map(len if kinds <= {list, tuple} else _length, items))
        if _core.ndarray in kinds:
            seen |= {item._dtype for item in items if type(item) is _core.ndarray}
            items = [item[()] if type(item) is _core.ndarray and not item._shape else item for item in items]
        if len(set(lengths)) > 1 and to is not OBJECT:
            raise _uneven(lengths, len(shape))
        if len(set(lengths)) > 1 or lengths[0] is None:
            kinds = set(map(type, items))
            break
        if len(shape) == MAX_AXES:
            raise bad_value(f"An array has at most {MAX_AXES} axes, and this list is nested deeper.")
        shape.append(lengths[0])
        check_size(math.prod(shape))
        items = list(chain.from_iterable(items))
    return _of_leaves(items, kinds, shape, seen) if to is None else _core.from_flat(items, shape, to)


def array(object: Any, dtype: Any = None, *, copy: bool | None = True, order: str = "K", ndmin: int = 0) -> ndarray:
    to, given = None if dtype is None else _dtypes.dtype(dtype), _opened(object)
    if type(given) is _core.ndarray:
        made = given.astype(to or given._dtype, copy=bool(copy) and given is object)
    else:
        made = from_lists(given, to)
    if copy is False and made is not given:
        raise bad_value("Unable to avoid copy while creating an array as requested.", "Use `np.asarray`.")
    if order in ("C", "F") and not (made if order == "C" else made.T)._is_dense():
        made = made.copy(order)
    return made if len(made._shape) >= ndmin else made.reshape((1,) * (ndmin - made.ndim) + made._shape)


def asarray(a: Any, dtype: Any = None, order: str = "K", *, copy: bool | None = None) -> ndarray:
    if type(a) is _core.ndarray and dtype is None and order == "K" and not copy:
        return a
    return array(a, dtype, copy=copy, order=order)


def ascontiguousarray(a: Any, dtype: Any = None) -> ndarray:
    return array(a, dtype, copy=None, order="C", ndmin=1)


def asfortranarray(a: Any, dtype: Any = None) -> ndarray:
    return array(a, dtype, copy=None, order="F", ndmin=1)


def copy(a: Any, order: str = "K") -> ndarray:
    return array(a, order=order)


def fromiter(iter: Iterable[Any], dtype: Any, count: int = -1) -> ndarray:
    items = list(iter if count < 0 else islice(iter, count))
    if len(items) < count:
        raise bad_value(f"iterator too short: Expected {count} but iterator had only {len(items)} items.")
    return _core.from_flat(items, (len(items),), dtype)


def empty(shape: Any, dtype: Any = float, order: str = "C") -> ndarray:
    if order == "F":
        return empty(as_shape(shape)[::-1], dtype).T
    return _core.allocate(as_shape(shape), _dtypes.dtype(dtype))


def full(shape: Any, fill_value: Any, dtype: Any = None, order: str = "C") -> ndarray:
    fill = asarray(fill_value, dtype)
    _moves.assign(made := empty(shape, fill._dtype if dtype is None else dtype, order), fill)
    return made


def zeros(shape: Any, dtype: Any = float, order: str = "C") -> ndarray:
    made = empty(shape, dtype, order)
    if made._dtype is OBJECT:
        made.fill(0)
    return made


def ones(shape: Any, dtype: Any = float, order: str = "C") -> ndarray:
    return full(shape, 1, _dtypes.dtype(dtype), order)


def _like(a: Any, dtype: Any, shape: Any) -> dict[str, Any]:
    given = asarray(a)
    return {"shape": given._shape if shape is None else shape, "dtype": given._dtype if dtype is None else dtype}


def empty_like(a: Any, dtype: Any = None, *, shape: Any = None) -> ndarray:
    return empty(**_like(a, dtype, shape))


def zeros_like(a: Any, dtype: Any = None, *, shape: Any = None) -> ndarray:
    return zeros(**_like(a, dtype, shape))


def ones_like(a: Any, dtype: Any = None, *, shape: Any = None) -> ndarray:
    return ones(**_like(a, dtype, shape))


def full_like(a: Any, fill_value: Any, dtype: Any = None, *, shape: Any = None) -> ndarray:
    return full(fill_value=fill_value, **_like(a, dtype, shape))


asanyarray = asarray
