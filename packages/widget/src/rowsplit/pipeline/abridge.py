"""The values in a pipeline's elements, made small. The frame draws no cell that was left out."""

import hashlib
import marshal
import math
from typing import Any, NamedTuple

import numpy as np
import tensorflow as tf
from rowsplit.values.bounded import is_image
from rowsplit.values.packer import Packer
from rowsplit.values.tensors import array_of, pack_array, size_of

# A smaller tensor is always sent whole.
_SMALL_BYTES = 4096
# A smaller one takes less room than its digest.
_TINY_BYTES = 64
# The frame makes each tensor in its true shape.
_MOST_VALUES = 2**25


class Detail(NamedTuple):
    lines: int
    # The longest side of an image, and the most bytes of any one value.
    side: float
    largest: float


# From the most to the least. The first that fits is sent.
DETAILS = [
    Detail(12, 160, math.inf),
    Detail(6, 160, math.inf),
    Detail(6, 112, math.inf),
    Detail(6, 64, math.inf),
    Detail(6, 48, math.inf),
    Detail(3, 48, math.inf),
    Detail(2, 32, math.inf),
    Detail(1, 32, math.inf),
    Detail(3, 32, 2**16),
    Detail(2, 32, 2**12),
]


def _thinned(images: Any, step: int) -> Any:
    """Every `step`th pixel. The least and the greatest value stand for their blocks, which keeps the true range."""
    thinned = images[..., ::step, ::step, :].copy()
    extremes = [np.unravel_index(find(images), images.shape) for find in (np.argmin, np.argmax)]
    for *outer, row, column, channel in extremes:
        thinned[(*outer, row // step, column // step, channel)] = images[(*outer, row, column, channel)]
    return thinned


class ElementPacker(Packer):
    """A value that several stages hand on is sent once."""

    def __init__(self, detail: Detail) -> None:
        super().__init__()
        self.has_thinned = self.has_withheld = False
        self._detail = detail
        self._sent: set[str] = set()
        self._is_batch = self._holds_windows = False

    def element(self, value: Any, is_batch: bool, holds_windows: bool) -> Any:
        self._is_batch, self._holds_windows = is_batch, holds_windows
        return self.pack(value)

    def pack(self, value: Any) -> Any:
        if type(value).__name__ == "NoneTensorSpec":
            return None
        if isinstance(value, (tf.RaggedTensor, tf.SparseTensor)):
            size = sum(size_of(array_of(it)) for it in tf.nest.flatten(value, expand_composites=True))
            return (
                self._withheld(tf.type_spec_from_value(value))
                if size > self._detail.largest
                else self._once(super().pack(value))
            )
        if isinstance(value, tf.Tensor) and value.dtype in (tf.variant, tf.resource):
            return "withheld", ("tensorSpec", value.shape.as_list(), "variant", None)
        return super().pack(value)

    def _mapping(self, value: Any) -> Any:
        """An element's dicts are all alike to `tf.data`."""
        return "dict", [str(key) for key in value], self.items(value.values())

    def dataset(self, dataset: Any) -> Any:
        spec = self.pack(dataset.element_spec)
        if not self._holds_windows:
            return "window", spec, -2, []
        is_batch, self._is_batch = self._is_batch, False
        rows = self.items(dataset.take(self._detail.lines))
        self._is_batch = is_batch
        return "window", spec, int(dataset.cardinality()), rows

    def array(self, array: Any) -> Any:
        if size_of(array) <= _TINY_BYTES:
            return pack_array(array)
        if size_of(array) <= _SMALL_BYTES:
            return self._once(pack_array(array))
        part, step = (
            array[: self._detail.lines] if self._is_batch and array.ndim > 1 - (array.dtype == object) else array,
            1,
        )
        if is_image(array.shape) and array.dtype.kind in "fiu" and array.ndim > 2 + self._is_batch:
            step = max(1, math.ceil(max(array.shape[-3:-1]) / self._detail.side))
            part = _thinned(part, step) if step > 1 else part
        if size_of(part) > self._detail.largest or (part.shape != array.shape and array.size > _MOST_VALUES):
            return self._withheld(tf.TensorSpec(array.shape, tf.as_dtype(array.dtype)))
        self.has_thinned |= step > 1
        packed = pack_array(part)
        return self._once(packed if part.shape == array.shape else ("abridged", list(array.shape), step, packed))

    def _withheld(self, spec: Any) -> Any:
        self.has_withheld = True
        return "withheld", self.pack(spec)

    def _once(self, packed: Any) -> Any:
        digest = hashlib.blake2b(marshal.dumps(packed, 2), digest_size=12).hexdigest()
        if digest in self._sent:
            return "again", digest
        self._sent.add(digest)
        return "first", digest, packed
