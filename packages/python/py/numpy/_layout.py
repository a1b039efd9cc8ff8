"""Shapes, strides and axes, apart from any array."""

import operator
from functools import lru_cache
from typing import Any

from ._errors import AxisError, bad_shape, bad_value

type Shape = tuple[int, ...]


def integers(given: Any) -> Shape:
    """One integer or several."""
    if type(given) is int:
        return (given,)
    if isinstance(given, (tuple, list)) or (hasattr(given, "__len__") and getattr(given, "ndim", 1) != 0):
        return tuple(map(operator.index, given))
    return (operator.index(given),)


def as_shape(given: Any) -> Shape:
    shape = integers(given)
    if shape and min(shape) < 0:
        raise bad_value("negative dimensions are not allowed")
    return shape


def axis_in(axis: Any, rank: int) -> int:
    if -rank <= operator.index(axis) < rank:
        return operator.index(axis) % rank
    raise AxisError(f"axis {axis} is out of bounds for array of dimension {rank}")


def axes_in(axes: Any, rank: int) -> Shape:
    """None stands for all."""
    if axes is None:
        return tuple(range(rank))
    found = tuple([axis_in(axis, rank) for axis in integers(axes)])
    if len(set(found)) < len(found):
        raise bad_value(f"The axes {axes} name one axis twice.")
    return found


@lru_cache(1024)
def dense_strides(shape: Shape, lanes: int) -> Shape:
    strides = [lanes]
    for length in reversed(shape):
        strides.append(strides[-1] * (length or 1))
    return tuple(reversed(strides[:-1]))


@lru_cache(1024)
def is_dense(shape: Shape, strides: Shape, lanes: int) -> bool:
    """Whether the items follow one another in row-major order."""
    axes = zip(shape, strides, dense_strides(shape, lanes), strict=True)
    return 0 in shape or all(length == 1 or stride == dense for length, stride, dense in axes)


@lru_cache(1024)
def extent(shape: Shape, strides: Shape) -> tuple[int, int]:
    """How far the lowest and the highest item lie from the first."""
    reaches = [(length - 1) * stride for length, stride in zip(shape, strides, strict=True)]
    return sum(reach for reach in reaches if reach < 0), sum(reach for reach in reaches if reach > 0)


@lru_cache(1024)
def common_shape(*shapes: Shape) -> Shape:
    common = [1] * max(map(len, shapes), default=0)
    for shape in shapes:
        for axis, length in enumerate(shape, len(common) - len(shape)):
            if common[axis] == 1:
                common[axis] = length
            elif length not in (1, common[axis]):
                problem = f"operands could not be broadcast together with shapes {' '.join(map(str, shapes))}."
                raise bad_shape(problem, "Counted from the last axis, sizes must be equal or 1.")
    return tuple(common)


@lru_cache(1024)
def stretched_strides(shape: Shape, strides: Shape, to: Shape) -> Shape:
    added = len(to) - len(shape)
    if added < 0 or any(length not in (1, wanted) for length, wanted in zip(shape, to[added:], strict=True)):
        raise bad_shape(f"could not broadcast input array from shape {shape} into shape {to}")
    return (0,) * added + tuple(0 if length == 1 else stride for length, stride in zip(shape, strides, strict=True))


@lru_cache(1024)
def reshaped_strides(shape: Shape, strides: Shape, lanes: int, to: Shape) -> Shape | None:
    """None if no strides give the same items in that shape."""
    if is_dense(shape, strides, lanes):
        return dense_strides(to, lanes)
    # Each run is one or more axes whose items are evenly spaced.
    runs: list[tuple[int, int]] = []
    for length, stride in zip(shape, strides, strict=True):
        if length != 1:
            runs.append((runs.pop()[0] * length if runs and runs[-1][1] == length * stride else length, stride))
    found, left, stride = [], 1, lanes
    for length in reversed(to):
        if left == 1 and runs:
            left, stride = runs.pop()
        if left % length:
            return None
        found.append(stride)
        left, stride = left // length, stride * length
    return tuple(reversed(found))
