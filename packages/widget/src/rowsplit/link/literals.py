"""Values as Python source that gives them again, in TensorFlow and in Rowsplit."""

import base64
import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from rowsplit.values.packer import is_record, tensorflow
from rowsplit.values.tensors import DTYPES, array_of, dtype_of, is_plain_array, size_of

IMPORTS = "import base64\nimport collections\n\nimport numpy as np\nimport tensorflow as tf"
# Up to here values are written out, so that they can be read and edited.
_MOST_WRITTEN = 1024


class NoLiteral(Exception):
    """Its argument is the value that no source gives."""


def is_feature(value: Any) -> bool:
    """Such as a `tf.io.FixedLenFeature`, which is a named tuple."""
    kind = type(value)
    return kind.__module__.startswith("tensorflow.") and hasattr(tensorflow().io, kind.__name__)


def _encoded(data: bytes) -> str:
    return f'base64.b64decode("{base64.b64encode(data).decode()}")'


def _scalar(value: Any) -> str:
    if isinstance(value, float) and not math.isfinite(value):
        return f'float("{value}")'
    if isinstance(value, complex):
        return f"complex({_scalar(value.real)}, {_scalar(value.imag)})"
    return _encoded(value) if isinstance(value, bytes) and len(value) > _MOST_WRITTEN else repr(value)


def _nested(array: Any) -> str:
    if np.ndim(array) > 0:
        return f"[{', '.join(map(_nested, array))}]"
    item = array[()] if isinstance(array, np.ndarray) else array
    # The shortest digits that give this float32, and not those of the float64 that equals it.
    return _scalar(
        float(str(item)) if type(item) is np.float32 else item.item() if isinstance(item, np.generic) else item
    )


def _shape(shape: Any) -> str:
    return "None" if shape.rank is None else str(shape.as_list())


class Literals:
    """A tensor of more than `largest` bytes is written as zeros, and `has_zeros` then says so."""

    def __init__(self, largest: float = math.inf) -> None:
        self.has_zeros = False
        self._largest = largest

    def of(self, value: Any) -> str:
        if value is None or type(value) in (bool, int, float, complex, str, bytes):
            return _scalar(value)
        if is_record(value):
            return f"tf.train.{type(value).__name__}.FromString({_scalar(value.SerializeToString())})"
        if is_plain_array(value):
            return f"{self._tensor(np.asarray(value))}.numpy()"
        if isinstance(value, Mapping):
            return "{" + ", ".join(f"{self.of(key)}: {self.of(it)}" for key, it in value.items()) + "}"
        if isinstance(value, (list, tuple)):
            return self._sequence(value)
        tf = tensorflow()
        text = tf and (self._of_tensor(tf, value) or self._of_spec(tf, value))
        if not text:
            raise NoLiteral(value)
        return text

    def _sequence(self, value: Any) -> str:
        items, kind = ", ".join(map(self.of, value)), type(value)
        if isinstance(value, list):
            return f"[{items}]"
        if not hasattr(kind, "_fields"):
            return f"({items}{',' * (len(value) == 1)})"
        if is_feature(value):
            return f"tf.io.{kind.__name__}({items})"
        return f"collections.namedtuple({kind.__name__!r}, {list(kind._fields)})({items})"

    def _tensor(self, array: Any) -> str:
        dtype, shape = f"tf.{dtype_of(array)}", list(array.shape)
        if array.size == 0 or size_of(array) > self._largest:
            self.has_zeros |= array.size > 0
            return f"tf.zeros({shape}, {dtype})"
        if array.size > _MOST_WRITTEN and array.dtype.kind in "fiu" and array.dtype.name not in ("uint32", "uint64"):
            data = array.astype(array.dtype.newbyteorder("<")).tobytes()
            return f"tf.reshape(tf.io.decode_raw({_encoded(data)}, {dtype}), {shape})"
        return f"tf.constant({_nested(array.astype('float32') if dtype == 'tf.bfloat16' else array)}, {dtype})"

    def _of_tensor(self, tf: Any, value: Any) -> str | None:
        if isinstance(value, tf.RaggedTensor):
            length = value.uniform_row_length
            if length is not None:
                rows = f"{int(length)}, nrows={int(value.nrows())}"
                return f"tf.RaggedTensor.from_uniform_row_length({self.of(value.values)}, {rows})"
            return f"tf.RaggedTensor.from_row_splits({self.of(value.values)}, {self._whole(value.row_splits)})"
        if isinstance(value, tf.SparseTensor):
            parts = self._whole(value.indices), self.of(value.values), self._whole(value.dense_shape)
            return f"tf.SparseTensor({', '.join(parts)})"
        if isinstance(value, (tf.experimental.ExtensionType, tf.experimental.ExtensionTypeSpec)):
            # Its class is not carried, so it becomes a dict of the fields that hold tensors.
            fields = {it.name: getattr(value, it.name) for it in value._tf_extension_type_fields()}
            has_tensors = lambda it: any(tf.is_tensor(x) or isinstance(x, tf.TypeSpec) for x in tf.nest.flatten(it))  # noqa: E731
            return self.of({name: it for name, it in fields.items() if has_tensors(it)})
        is_dense = isinstance(value, (tf.Tensor, tf.Variable)) and not tf.is_symbolic_tensor(value)
        return self._tensor(array_of(value)) if is_dense and value.dtype.name in DTYPES else None

    def _whole(self, tensor: Any) -> str:
        return Literals().of(tensor)

    def _of_spec(self, tf: Any, spec: Any) -> str | None:
        if isinstance(spec, tf.DType):
            return f"tf.{spec.name}"
        if isinstance(spec, tf.TensorShape):
            return f"tf.TensorShape({_shape(spec)})"
        if type(spec) not in (tf.TensorSpec, tf.RaggedTensorSpec, tf.SparseTensorSpec):
            return None
        rest = f", {spec.ragged_rank}, tf.{spec.row_splits_dtype.name}" if type(spec) is tf.RaggedTensorSpec else ""
        return f"tf.{type(spec).__name__}({_shape(spec.shape)}, tf.{spec.dtype.name}{rest})"
