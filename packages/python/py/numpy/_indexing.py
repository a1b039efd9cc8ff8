"""Reading and writing between brackets."""

from __future__ import annotations

import operator
from typing import TYPE_CHECKING, Any

import numpy

from . import _core, _create, _items, _moves
from ._dtypes import INT32, OBJECT
from ._errors import bad_index
from ._kernels import run
from ._layout import common_shape
from ._scalars import integer

if TYPE_CHECKING:
    from ._core import ndarray


def _out_of_bounds(index: Any, axis: int, length: int) -> BaseException:
    return bad_index(f"index {index} is out of bounds for axis {axis} with size {length}")


def _read(key: Any) -> Any:
    if key is None or key is Ellipsis or type(key) in (int, slice):
        return key
    if isinstance(key, integer):
        return int(key)
    picked = _create.asarray(key)
    if picked._dtype.kind not in "iub" and (picked.size > 0 or picked is key):
        raise bad_index("only integers, slices, `...`, `None` and integer or boolean arrays are valid indices")
    return operator.index(picked) if picked.ndim == 0 and picked._dtype.kind != "b" else picked


def _axes_used(key: Any) -> int:
    if type(key) is _core.ndarray and key._dtype.kind == "b":
        return key.ndim
    return 0 if key is None or key is Ellipsis else 1


def masked_places(mask: ndarray, strides: tuple[int, ...]) -> ndarray:
    places = _core.allocate((run("countTrue", mask),), INT32)
    run("listMasked", places, _moves.layout(mask._shape, strides, 0), mask)
    return places


class Selection:
    """What a key picks: the view `part`, laid at each of `starts` if the key has arrays."""

    def __init__(self, array: ndarray, key: Any) -> None:
        keys = [_read(each) for each in (key if isinstance(key, tuple) else (key,))]
        lengths, steps, rank = array._shape, array._strides, len(array._shape)
        spare = rank - sum(map(_axes_used, keys))
        if spare < 0:
            raise bad_index(f"too many indices for array: array is {rank}-dimensional, but {rank - spare} were indexed")
        shape, strides, offset, axis, has_ellipsis = [], [], array._offset, 0, False
        # Each array with its axis; and for each array or integer, its position in the key and in the result.
        arrays, positions = [], []
        for position, each in enumerate(keys):
            if type(each) is slice:
                along = range(*each.indices(lengths[axis]))
                shape.append(len(along))
                strides.append(steps[axis] * (along.step if len(along) > 1 else 1))
                offset += along.start * steps[axis] if along else 0
            elif each is None:
                shape.append(1)
                strides.append(0)
            elif each is Ellipsis:
                if has_ellipsis:
                    raise bad_index("an index can only have a single ellipsis ('...')")
                shape += lengths[axis : axis + spare]
                strides += steps[axis : axis + spare]
                axis, has_ellipsis = axis + spare, True
            else:
                positions.append((position, len(shape)))
                if type(each) is not int:
                    arrays.append((each, axis))
                elif -lengths[axis] <= each < lengths[axis]:
                    offset += each % lengths[axis] * steps[axis]
                else:
                    raise _out_of_bounds(each, axis, lengths[axis])
            axis += _axes_used(each)
        self.part = array._view((*shape, *lengths[axis:]), (*strides, *steps[axis:]), offset)
        self.is_item = not (self.part._shape or has_ellipsis or arrays)
        self.starts: Any = _starts(array, arrays, offset) if arrays else None
        if arrays:
            # The arrays' axes stay in place, unless a slice parts them.
            first = positions[0][1] if positions[-1][0] - positions[0][0] < len(positions) else 0
            rest, last = self.part._shape, first + self.starts.ndim
            self.shape = (*rest[:first], *self.starts._shape, *rest[first:])
            self._order = (*range(first, last), *range(first), *range(last, len(self.shape)))

    def in_order(self, values: ndarray) -> ndarray:
        """An array of `shape`, with the axes of `starts` first."""
        return _moves.permuted(values, self._order)

    def prepare_write(self) -> None:
        part, starts = self.part, self.starts
        # Only a notebook cares which part of the buffer changes.
        is_watched = part._buffer.version is not None and starts.size > 0
        low, high = (int(starts.min()), int(starts.max())) if is_watched else (0, 0)
        _moves.prepare_write(part._view((2, *part._shape), (high - low, *part._strides), low))


def _starts(array: ndarray, arrays: list[tuple[ndarray, int]], offset: int) -> ndarray:
    picks = []
    for key, axis in arrays:
        if key._dtype.kind != "b":
            picks.append((key, axis))
        elif key._shape == array._shape[axis : axis + key.ndim]:
            picks.append((masked_places(key, array._strides[axis : axis + key.ndim]), None))
        else:
            problem = f"boolean index did not match indexed array: the mask has shape {key._shape}"
            raise bad_index(f"{problem}, and the array has {array._shape[axis:]} from axis {axis} on.")
    if offset == 0 and len(picks) == 1 and picks[0][1] is None:
        return picks[0][0]
    shapes = [key._shape for key, _ in picks]
    try:
        starts = _core.allocate(common_shape(*shapes), INT32)
    except ValueError:
        raise bad_index(f"Indexing arrays could not be broadcast together with shapes {shapes}.") from None
    if offset:
        starts.fill(offset)
    for key, axis in picks:
        if axis is None:
            run("map", "add", "int32", "int32", starts, starts, key)
            continue
        indices, length = _moves.stretched(key, starts._shape), array._shape[axis]
        if (bad := run("addIndices", starts, indices, length, array._strides[axis])) >= 0:
            raise _out_of_bounds(indices._item(bad), axis, length)
    return starts


def _place_of(array: ndarray, key: Any) -> int | None:
    """The quick way to one item, if the key is a plain integer within each axis."""
    keys, place = key if type(key) is tuple else (key,), array._offset
    if len(keys) != len(array._shape):
        return None
    for axis, index in enumerate(keys):
        length = array._shape[axis]
        if isinstance(index, integer):
            index = index._value
        if type(index) is not int or not -length <= index < length:
            return None
        place += index % length * array._strides[axis]
    return place


def get(array: ndarray, key: Any) -> Any:
    shape, strides, of = array._shape, array._strides, array._dtype
    if isinstance(key, integer):
        key = key._value
    if type(key) is int and shape and -shape[0] <= key < shape[0]:
        place = array._offset + key % shape[0] * strides[0]
        if len(shape) > 1:
            return array._view(shape[1:], strides[1:], place)
        return of._box(of._read(array._buffer.data, place * of._unit)[0])
    if type(key) is slice and shape and key.step is None:
        start, stop, _ = key.indices(shape[0])
        if start < stop:
            return array._view((stop - start, *shape[1:]), strides, array._offset + start * strides[0])
    if (place := _place_of(array, key)) is not None:
        return of._box(array._at(place))
    picked = Selection(array, key)
    if picked.starts is None:
        return _core.unwrap(picked.part) if picked.is_item else picked.part
    result = _core.allocate(picked.shape, array._dtype)
    if result.size:
        _moves.gather(picked.in_order(result), picked.part, picked.starts)
    return result


def _put_item(array: ndarray, place: int, value: Any) -> None:
    of = array._dtype
    data, start = _items.pack((value,), of)[0], place * of._unit
    array._buffer.writable(start, start + len(data))[start : start + len(data)] = data


def _as_values(value: Any, like: ndarray, rank: int) -> ndarray:
    if type(value) is _core.ndarray:
        return value
    return _create.from_lists(value, like._dtype, rank if like._dtype is OBJECT else None)


def put(array: ndarray, key: Any, value: Any) -> None:
    is_single = array._dtype is OBJECT or not hasattr(value, "__len__") or isinstance(value, (str, bytes))
    if is_single and array._writeable and (place := _place_of(array, key)) is not None:
        return _put_item(array, place, value)
    if is_single and type(key) is _core.ndarray and key._dtype.kind == "b" and key._shape == array._shape:
        if array._dtype.kind in "biuf":
            return numpy.copyto(array, _as_values(value, array, 0), where=key)
    picked = Selection(array, key)
    if picked.starts is None:
        return _moves.assign(picked.part, _as_values(value, array, picked.part.ndim))
    values = _as_values(value, array, len(picked.shape))
    values = _moves.fitted(values.astype(array._dtype, copy=values._buffer is array._buffer), picked.shape)
    picked.prepare_write()
    if values.size:
        _moves.scatter(picked.part, picked.starts, picked.in_order(values))
