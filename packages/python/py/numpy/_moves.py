"""Copying items between arrays. Core moves and casts what lies in a buffer, and Python moves objects."""

from __future__ import annotations

from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any

from . import _core, _dtypes
from ._dtypes import INT32, UINT8
from ._errors import bad_value
from ._kernels import run
from ._layout import Shape, extent, stretched_strides

if TYPE_CHECKING:
    from ._core import ndarray


def stretched(array: ndarray, shape: Shape) -> ndarray:
    if array._shape == shape:
        return array
    return array._view(shape, stretched_strides(array._shape, array._strides, shape), array._offset)


def permuted(array: ndarray, axes: Any) -> ndarray:
    shape, strides = array._shape, array._strides
    return array._view(tuple([shape[axis] for axis in axes]), tuple([strides[axis] for axis in axes]), array._offset)


def layout(shape: Shape, strides: Shape, offset: int) -> ndarray:
    """A view of nothing, for the kernels that only list places."""
    return _core.from_data(b"", (), UINT8)._view(shape, strides, offset)


def span(array: ndarray) -> tuple[int, int]:
    """The part of its buffer that an array with items covers."""
    low, high = extent(array._shape, array._strides)
    return (array._offset + low) * array._dtype._unit, (array._offset + high + array._dtype._lanes) * array._dtype._unit


def prepare_write(array: ndarray) -> None:
    if not array._writeable:
        raise bad_value("assignment destination is read-only.", "Write to its `copy()`.")
    if 0 not in array._shape:
        array._buffer.writable(*span(array))


def overlaps(one: ndarray, other: ndarray) -> bool:
    if one._buffer is not other._buffer or 0 in one._shape + other._shape:
        return False
    (start, stop), (other_start, other_stop) = span(one), span(other)
    return start < other_stop and other_start < stop


def apart_from(target: ndarray, source: ndarray) -> ndarray:
    """`source`, or a copy if writing `target` item by item could change one before it is read."""
    if not overlaps(target, source):
        return source
    is_same = (target._offset, target._shape, target._strides) == (source._offset, source._shape, source._strides)
    return source if is_same and target._dtype is source._dtype else source.copy()


def places_of(part: ndarray, *starts: ndarray) -> ndarray:
    """Where each item lies in the buffer. With `starts`, the view is laid at each of those in turn."""
    places = _core.allocate((starts[0].size if starts else 1, part.size), INT32)
    run("listPlaces", places, layout(part._shape, part._strides, part._offset), *starts)
    return places


def _read_objects(part: ndarray, *starts: ndarray) -> list[Any]:
    if not starts and part._is_dense():
        return part._flat()
    return list(map(part._buffer.data.__getitem__, places_of(part, *starts)._flat()))


def _write_objects(items: list[Any], part: ndarray, *starts: ndarray) -> None:
    data = part._buffer.data
    if not starts and part._is_dense():
        data[part._offset : part._offset + len(items)] = items
    else:
        for place, item in zip(places_of(part, *starts)._flat(), items, strict=True):
            data[place] = item


def _core_casts(source: _dtypes.dtype, target: _dtypes.dtype) -> bool:
    kinds = source.kind + target.kind
    return source._native is target._native or kinds == "cc" or (kinds[0] in "biuf" and kinds[1] in "biuf")


def converted(array: ndarray, to: _dtypes.dtype) -> ndarray:
    """A copy."""
    own = array._dtype
    if to.kind in "US" and to.itemsize == 0 and own.kind != "O":
        to = _dtypes.dtype(f"{to.kind}{_dtypes.text_width(own)}")
    if _core_casts(own, to):
        copy(made := _core.allocate(array._shape, to), array)
    elif own.kind in "biuf" and to.kind == "c":
        copy((made := _core.allocate(array._shape, to)).real, array)
    elif own.kind == "c" and to.kind in "biuf":
        made = converted(abs(array)[...] if to.kind == "b" else array.real, to)
    else:
        # A float32 has fewer digits than the Python float that holds it.
        values = list(array.flat) if own.kind in "fc" and to.kind in "US" else array._flat()
        made = _core.from_flat(values, array._shape, to)
    return made


def copy(target: ndarray, source: ndarray) -> None:
    """Broadcasts and casts. Expects a new `target`, or one prepared for writing that is apart from `source`."""
    if not _core_casts(source._dtype, target._dtype):
        source = converted(source, target._dtype)
    source = stretched(source, target._shape)
    if target._dtype.kind == "O":
        _write_objects(_read_objects(source), target)
    elif source._dtype is target._dtype and source._is_dense() and target._is_dense():
        target._bytes()[:] = source._bytes()
    else:
        run("copy", target, source)


def fitted(source: ndarray, shape: Shape) -> ndarray:
    """Assignment broadcasts, and also drops leading axes of size 1."""
    while source.ndim > len(shape) and source._shape[0] == 1:
        source = source[0, ...]
    return stretched(source, shape)


def assign(target: ndarray, source: ndarray) -> None:
    source = fitted(apart_from(target, source), target._shape)
    prepare_write(target)
    copy(target, source)


def gather(target: ndarray, part: ndarray, starts: ndarray) -> None:
    """Fills a new `target` with the view `part`, laid at each of the int32 `starts` in turn."""
    if part._dtype.kind == "O":
        _write_objects(_read_objects(part, starts), target)
    else:
        run("gather", target, part, starts)


def scatter(part: ndarray, starts: ndarray, source: ndarray) -> None:
    """The reverse of `gather`. Expects a source of the same dtype in another buffer."""
    if part._dtype.kind == "O":
        _write_objects(_read_objects(source), part, starts)
    else:
        run("scatter", part, starts, source)


def dense(array: ndarray, of: _dtypes.dtype) -> ndarray:
    """As the kernels that sort and search need it. It may be `array` itself."""
    return array if array._dtype is of and array._is_dense() else converted(array, of)


def comparable(*arrays: ndarray) -> list[ndarray]:
    """Numbers in one dtype that core can sort, which are in the order of the items. Text and objects become ranks."""
    of = _dtypes.common_dtype(*[each._dtype for each in arrays])
    if of.kind in "biuf":
        return [dense(each, _dtypes.FLOAT32 if of.kind == "f" and of.itemsize == 2 else of) for each in arrays]
    items = [item for each in arrays for item in each.astype(of, copy=False)._flat()]
    keys = [(item.real, item.imag) for item in items] if of.kind == "c" else items
    order, ranks = sorted(range(len(keys)), key=keys.__getitem__), [0] * len(keys)
    for before, at in pairwise(order):
        ranks[at] = ranks[before] + (keys[at] != keys[before])
    ends = list(accumulate([each.size for each in arrays]))
    return [_core.from_flat(ranks[end - it.size : end], it._shape, INT32) for it, end in zip(arrays, ends, strict=True)]
