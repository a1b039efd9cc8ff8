"""Tensors as arrays for printing. A large one is cut short in print, so only the items that show are read."""

from collections.abc import Callable
from functools import cache
from typing import Any

from _rowsplit.bridge.calls import op
from _rowsplit.bridge.handles import resolve


class _OnDemand:
    def __init__(self, length: int, read: Callable[[int], Any]) -> None:
        self._length = length
        self._read = cache(read)

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, at: int) -> Any:
        return self._read(at)


def _is_cut_short(size: int) -> bool:
    # Below this, reading every item at once is the quicker way.
    return size > max(10_000, resolve("numpy._printing:options")["threshold"])


def dense_array(tensor: Any) -> Any:
    size = tensor.shape.num_elements()
    if not _is_cut_short(size):
        return tensor.__array__()
    flat = op("reshape", tensor, [-1])
    items = _OnDemand(size, lambda at: flat[at]._flat()[0])
    return resolve("numpy._core:from_flat")(items, tuple(tensor.shape), tensor.dtype.as_numpy_dtype)


def ragged_array(tensor: Any) -> Any:
    """Rows of one length make an array with another axis, and the others an array of arrays."""
    count = tensor.shape[0]
    if _is_cut_short(count):
        lengths = tensor.row_lengths()
        if int(op("reduceMin", lengths)) < int(op("reduceMax", lengths)):
            return resolve("numpy._core:from_flat")(_OnDemand(count, lambda at: tensor[at].numpy()), (count,), object)
    return tensor.numpy()
