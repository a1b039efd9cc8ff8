"""Views of an array in another shape. They share its items."""

import math
from typing import Any

from ._core import ndarray
from ._create import asarray
from ._errors import bad_shape, bad_value, check_choice, check_size
from ._layout import Shape, as_shape, axes_in, axis_in, common_shape, integers, reshaped_strides
from ._moves import permuted, stretched


def shape(a: Any) -> Shape:
    return asarray(a)._shape


def ndim(a: Any) -> int:
    return len(shape(a))


def size(a: Any, axis: Any = None) -> int:
    lengths = shape(a)
    return math.prod(lengths[at] for at in axes_in(axis, len(lengths)))


def reshape(a: Any, shape: Any, order: str = "C", *, copy: bool | None = None) -> ndarray:
    given, sizes = asarray(a), integers(shape)
    if order != "C":
        check_choice("order", order, "C", "F")
        return reshape(given.T, sizes[::-1], copy=copy).T
    total, filled = math.prod(given._shape), sizes
    if sizes and min(sizes) < 0:
        known = [each for each in sizes if each >= 0]
        if len(known) < len(sizes) - 1:
            raise bad_value("can only specify one unknown dimension")
        filled = (
            tuple([each if each >= 0 else total // (math.prod(known) or -1) for each in sizes]) if all(known) else ()
        )
    if math.prod(filled) != total or len(filled) != len(sizes):
        raise bad_shape(f"cannot reshape array of size {total} into shape {sizes}")
    strides = None if copy else reshaped_strides(given._shape, given._strides, given._dtype._lanes, filled)
    if strides is None and copy is False:
        raise bad_value("Unable to avoid creating a copy while reshaping.")
    return reshape(given.copy(), filled) if strides is None else given._view(filled, strides, given._offset)


def ravel(a: Any, order: str = "C") -> ndarray:
    check_choice("order", order, "C", "F")
    given = asarray(a).T if order == "F" else asarray(a)
    return reshape(given if given._is_dense() else given.copy(), given.size)


def expand_dims(a: Any, axis: Any) -> ndarray:
    given = asarray(a)
    rank = given.ndim + len(integers(axis))
    added, lengths = axes_in(axis, rank), iter(given._shape)
    return reshape(given, [1 if at in added else next(lengths) for at in range(rank)])


def squeeze(a: Any, axis: Any = None) -> ndarray:
    given = asarray(a)
    axes = axes_in(axis, given.ndim)
    if axis is not None and any(given._shape[at] != 1 for at in axes):
        raise bad_shape(f"cannot select an axis to squeeze out which has size not equal to one: {given._shape}")
    return permuted(given, [at for at, length in enumerate(given._shape) if length != 1 or at not in axes])


def _at_least(arrays: Any, *keys: Any) -> Any:
    made = tuple(each[keys[each.ndim]] if each.ndim < len(keys) else each for each in map(asarray, arrays))
    return made[0] if len(made) == 1 else made


def atleast_1d(*arys: Any) -> Any:
    return _at_least(arys, None)


def atleast_2d(*arys: Any) -> Any:
    return _at_least(arys, (None, None), None)


def atleast_3d(*arys: Any) -> Any:
    return _at_least(arys, (None, None, None), (None, ..., None), (..., None))


def transpose(a: Any, axes: Any = None) -> ndarray:
    given = asarray(a)
    if axes is not None and len(integers(axes)) != given.ndim:
        raise bad_value(f"axes don't match array: {axes} are given for the shape {given._shape}.")
    return permuted(given, range(given.ndim)[::-1] if axes is None else axes_in(axes, given.ndim))


def swapaxes(a: Any, axis1: int, axis2: int) -> ndarray:
    given = asarray(a)
    axes, first, second = list(range(given.ndim)), axis_in(axis1, given.ndim), axis_in(axis2, given.ndim)
    axes[first], axes[second] = second, first
    return permuted(given, axes)


def moveaxis(a: Any, source: Any, destination: Any) -> ndarray:
    given = asarray(a)
    moved, places = axes_in(source, given.ndim), axes_in(destination, given.ndim)
    if len(moved) != len(places):
        raise bad_value("`source` and `destination` arguments must have the same number of elements")
    others = (axis for axis in range(given.ndim) if axis not in moved)
    return permuted(given, [moved[places.index(at)] if at in places else next(others) for at in range(given.ndim)])


def rollaxis(a: Any, axis: int, start: int = 0) -> ndarray:
    moved, before = axis_in(axis, ndim(a)), start + ndim(a) if start < 0 else start
    return moveaxis(a, moved, before - (before > moved))


def flip(m: Any, axis: Any = None) -> Any:
    given = asarray(m)
    axes = axes_in(axis, given.ndim)
    return given[tuple(slice(None, None, -1 if at in axes else 1) for at in range(given.ndim))]


def fliplr(m: Any) -> ndarray:
    return flip(m, 1)


def flipud(m: Any) -> ndarray:
    return flip(m, 0)


def rot90(m: Any, k: int = 1, axes: Any = (0, 1)) -> ndarray:
    first, second = axes_in(axes, ndim(m))
    flipped = flip(m, [(), second, (first, second), first][k % 4])
    return swapaxes(flipped, first, second) if k % 2 else flipped


def diagonal(a: Any, offset: int = 0, axis1: int = 0, axis2: int = 1) -> ndarray:
    corner = moveaxis(a, (axis1, axis2), (-2, -1))[..., max(-offset, 0) :, max(offset, 0) :]
    lengths, strides = corner._shape, corner._strides
    return read_only(
        corner._view((*lengths[:-2], min(lengths[-2:])), (*strides[:-2], sum(strides[-2:])), corner._offset)
    )


def read_only(array: ndarray) -> ndarray:
    view = array[...]
    view._writeable = False
    return view


def broadcast_shapes(*args: Any) -> Shape:
    return common_shape(*map(as_shape, args))


def broadcast_to(array: Any, shape: Any) -> ndarray:
    sizes = as_shape(shape)
    check_size(max(sizes, default=0))
    return read_only(stretched(asarray(array), sizes))


def broadcast_arrays(*args: Any) -> tuple[ndarray, ...]:
    arrays = [asarray(each) for each in args]
    common = common_shape(*[each._shape for each in arrays])
    return tuple(stretched(each, common) for each in arrays)
