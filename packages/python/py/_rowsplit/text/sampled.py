"""Tensors as arrays for printing. A large one is cut short in print, so only the items that show are read."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

from _rowsplit.bridge.calls import op
from _rowsplit.bridge.handles import resolve


class _Sampled:
    """As much of an array as printing needs."""

    def __init__(self, shape: tuple[int, ...], dtype: Any, read: Callable[[int], Any]) -> None:
        self.shape, self.ndim, self.size = shape, len(shape), math.prod(shape)
        self.dtype = resolve("numpy:dtype")(dtype)
        self.itemsize = self.dtype.itemsize
        self._item = cache(read)

    def __str__(self) -> str:
        return resolve("numpy._printing:array_str")(self)

    def __repr__(self) -> str:
        return resolve("numpy._printing:array_repr")(self)


def _is_cut_short(size: int) -> bool:
    # Below this, reading every item at once is the quicker way.
    return size > max(10_000, resolve("numpy._settings:options")["threshold"])


def dense_array(tensor: Any) -> Any:
    size = tensor.shape.num_elements()
    if not _is_cut_short(size):
        return tensor.__array__()
    flat = op("reshape", tensor, [-1])
    return _Sampled(tuple(tensor.shape), tensor.dtype.as_numpy_dtype, lambda at: flat[at]._flat()[0])


def ragged_array(tensor: Any) -> Any:
    """Rows of one length make an array with another axis, and the others an array of arrays."""
    count = tensor.shape[0]
    if _is_cut_short(count):
        lengths = tensor.row_lengths()
        if int(op("reduceMin", lengths)) < int(op("reduceMax", lengths)):
            return _Sampled((count,), object, lambda at: tensor[at].numpy())
    return tensor.numpy()
