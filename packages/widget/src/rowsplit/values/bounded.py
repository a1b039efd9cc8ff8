"""A value that the user asked to see, cut to a number of bytes. What is cut is said in a note."""

import math
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from rowsplit.values.packer import Packer, is_record, tensorflow
from rowsplit.values.tensors import array_of, pack_array, size_of

_MOST_ITEMS = 1000
_MOST_VALUES = 100_000


def is_image(dims: tuple[int, ...]) -> bool:
    """Whether the last three axes could be a picture's. Every few pixels of one still make the picture."""
    return len(dims) >= 3 and dims[-1] in (1, 3, 4) and min(dims[-3:-1]) >= 16


def cut_to(array: Any, most: int) -> tuple[Any, str]:
    """The start of the outer axes, or every few pixels of one image, with the index that gives it."""
    index: list[slice] = []
    while len(index) < array.ndim and (size := size_of(part := array[tuple(index)] if index else array)) > most:
        if len(index) == array.ndim - 3 and is_image(array.shape):
            index += [slice(None, None, math.ceil(math.sqrt(size / most)))] * 2
            break
        length = part.shape[len(index)]
        index.append(slice(max(1, length * most // size)))
    text = ", ".join(f"::{it.step}" if it.step else f":{it.stop}" for it in index)
    return array[tuple(index)] if index else array, text


class BoundedPacker(Packer):
    """`share` is how many bytes each tensor may take. `pipeline` packs a dataset."""

    def __init__(self, share: int, pipeline: Callable[[Any], Any]) -> None:
        super().__init__()
        self.notes: list[str] = []
        self._share, self._pipeline, self._left = share, pipeline, _MOST_VALUES

    def dataset(self, dataset: Any) -> Any:
        return self._pipeline(dataset)

    def array(self, array: Any) -> Any:
        if size_of(array) <= self._share:
            return pack_array(array)
        part, index = cut_to(array, self._share)
        if part.size == 1 and size_of(part) > self._share and array.dtype == object:
            self._note(f"a tensor with a string of {len(part.flat[0]):,} bytes", "the start of its text")
            return self.as_text(array.flat[0])
        self._note(f"a tensor of shape {list(array.shape)}", f"`[{index}]`")
        return pack_array(part)

    def pack(self, value: Any) -> Any:
        self._left -= 1
        tf = tensorflow()
        if tf and isinstance(value, (tf.RaggedTensor, tf.SparseTensor)) and tf.executing_eagerly():
            return super().pack(self._first_rows(tf, value))
        if tf and isinstance(value, tf.Tensor) and value.dtype == tf.variant and value.shape.rank:
            return super().pack(self._first_items(value, value.shape[0] or 0, lambda count: value[:count]))
        if isinstance(value, (str, bytes)):
            return super().pack(self._first_items(value, len(value), lambda count: value[:count], self._share))
        if is_record(value) and value.ByteSize() > self._share:
            self._note(f"a record of {value.ByteSize():,} bytes", "the start of its text")
            return self.as_text(value)
        if isinstance(value, (list, tuple)) and not hasattr(value, "_fields"):
            return super().pack(self._first_items(value, len(value), lambda count: value[:count]))
        if isinstance(value, Mapping):
            return super().pack(self._first_items(value, len(value), lambda count: dict(list(value.items())[:count])))
        return super().pack(value)

    def _first_items(self, value: Any, length: int, cut: Callable[[int], Any], most: int = _MOST_ITEMS) -> Any:
        most = most if self._left > 0 else 0
        if length <= most:
            return value
        self._note(f"a {type(value).__name__} of length {length:,}", f"`[:{most}]`")
        return cut(most)

    def _first_rows(self, tf: Any, value: Any) -> Any:
        parts = [it for it in tf.nest.flatten(value, expand_composites=True) if it.dtype != tf.variant]
        size = sum(size_of(array_of(it)) for it in parts)
        if size <= self._share:
            return value
        is_ragged = isinstance(value, tf.RaggedTensor)
        rows = int(value.nrows() if is_ragged else value.dense_shape[0])
        kept = max(1, rows * self._share // size)
        self._note(f"a {type(value).__name__} of {rows:,} rows", f"`[:{kept}]`")
        if is_ragged:
            return value[:kept]
        shape = np.array(value.dense_shape)
        return tf.sparse.slice(value, shape * 0, [kept, *shape[1:]])

    def _note(self, whole: str, part: str) -> None:
        note = f"Of {whole}, only {part} is drawn, to keep this output small. `max_bytes=` allows more."
        if note not in self.notes and len(self.notes) < 5:
            self.notes.append(note)
