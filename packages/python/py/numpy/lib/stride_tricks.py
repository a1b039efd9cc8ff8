"""Views whose items overlap."""

from typing import Any

from .._core import ndarray
from .._create import asarray
from .._errors import bad_shape, bad_value, check_size
from .._layout import as_shape, axis_in, integers
from .._moves import span

__all__ = ["as_strided", "sliding_window_view"]


def sliding_window_view(x: Any, window_shape: Any, axis: Any = None, *, writeable: bool = False) -> ndarray:
    given, window = asarray(x), as_shape(window_shape)
    axes = range(given.ndim) if axis is None else [axis_in(each, given.ndim) for each in integers(axis)]
    if len(window) != len(axes):
        raise bad_shape(f"`window_shape` has {len(window)} sizes, and needs one for each of {len(axes)} axes.")
    shape = list(given.shape)
    for along, length in zip(axes, window, strict=True):
        if length > shape[along]:
            raise bad_shape("window shape cannot be larger than input array shape")
        shape[along] -= length - 1
    view = given._view((*shape, *window), (*given._strides, *(given._strides[at] for at in axes)), given._offset)
    view._writeable &= writeable
    return view


def as_strided(x: Any, shape: Any = None, strides: Any = None, *, writeable: bool = True) -> ndarray:
    given = asarray(x)
    sizes = given.shape if shape is None else as_shape(shape)
    steps, unit = given.strides if strides is None else integers(strides), given.itemsize // given.dtype._lanes
    if len(steps) != len(sizes) or any(step % unit for step in steps):
        raise bad_value(f"`strides` must be a multiple of {unit} bytes for each of {len(sizes)} axes.")
    check_size(max(sizes, default=0))
    view = given._view(sizes, tuple(step // unit for step in steps), given._offset)
    if view.size and not 0 <= span(view)[0] <= span(view)[1] <= len(view._buffer.data):
        raise bad_value("This shape and these strides reach outside the array's memory.")
    view._writeable &= writeable
    return view
