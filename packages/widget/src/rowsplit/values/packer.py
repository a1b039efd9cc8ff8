"""Any value as the frame takes it. The tags that core does not have are read by frame/read-capture.ts."""

import reprlib
import sys
from collections.abc import Mapping
from typing import Any

import numpy as np
from rowsplit.values.tensors import DTYPES, array_of, is_plain_array, pack_array, pack_ragged, pack_sparse, pack_variant

_DEEPEST = 64
_MESSAGES = ("tensorflow.Example", "tensorflow.SequenceExample")
_short = reprlib.Repr()
_short.maxother = _short.maxstring = 1000


def tensorflow() -> Any:
    """None until the user has imported it, and until then no value can be its own."""
    return sys.modules.get("tensorflow")


def is_record(value: Any) -> bool:
    return getattr(getattr(type(value), "DESCRIPTOR", None), "full_name", None) in _MESSAGES


def short_repr(value: Any) -> str:
    return _short.repr(value)


def _dims(shape: Any) -> list[int | None] | None:
    return None if shape.rank is None else shape.as_list()


class Packer:
    """What core has no value for is sent as its `repr`."""

    def __init__(self) -> None:
        self._open: list[int] = []

    def pack(self, value: Any) -> Any:
        if value is None or type(value) in (bool, str, bytes) or (type(value) is int and abs(value) < 2**64):
            return value
        if type(value) is float:
            return "float", value
        if id(value) in self._open or len(self._open) > _DEEPEST:
            return "object", type(value).__name__, "...", None
        self._open.append(id(value))
        try:
            return self._known(value) or self.as_text(value)
        finally:
            self._open.pop()

    def as_text(self, value: Any) -> Any:
        return "object", type(value).__name__, short_repr(value), None

    def array(self, array: Any) -> Any:
        return pack_array(array)

    def dataset(self, dataset: Any) -> Any:
        return None

    def items(self, items: Any) -> list[Any]:
        return [self.pack(item) for item in items]

    def _known(self, value: Any) -> Any:
        if is_plain_array(value):
            return "object", type(value).__name__, short_repr(value), self.array(np.asarray(value))
        if isinstance(value, Mapping):
            return self._mapping(value)
        if isinstance(value, list):
            return "list", self.items(value)
        if isinstance(value, tuple):
            fields = getattr(value, "_fields", None)
            return (
                ("named", type(value).__name__, list(fields), self.items(value))
                if fields
                else ("tuple", self.items(value))
            )
        if is_record(value):
            return "record", type(value).__name__, value.SerializeToString()
        tf = tensorflow()
        return tf and (self._tensor(tf, value) or self._spec(tf, value))

    def _mapping(self, value: Mapping[Any, Any]) -> Any:
        # JavaScript would put keys that look like numbers first.
        if type(value) is dict and all(type(key) is str and not key.isdigit() for key in value):
            return "dict", list(value), self.items(value.values())
        keys = [key if type(key) is str or (type(key) is int and abs(key) < 2**53) else repr(key) for key in value]
        try:
            order = sorted(range(len(keys)), key=list(value).__getitem__)
        except TypeError:
            order = range(len(keys))
        return "mapping", type(value).__name__, keys, [keys[at] for at in order], self.items(value.values())

    def _tensor(self, tf: Any, value: Any) -> Any:
        if isinstance(value, tf.data.Dataset):
            return self.dataset(value)
        if isinstance(value, tf.experimental.ExtensionType):
            return self._extension(tf, type(value), value, False)
        if not isinstance(value, (tf.Tensor, tf.Variable, tf.RaggedTensor, tf.SparseTensor)):
            return None
        if not tf.executing_eagerly() or any(map(tf.is_symbolic_tensor, tf.nest.flatten(value, True))):
            return self._spec(tf, tf.type_spec_from_value(value))
        if value.dtype.name not in DTYPES:
            return pack_variant(tf, value) if value.dtype == tf.variant and isinstance(value, tf.Tensor) else None
        if isinstance(value, (tf.RaggedTensor, tf.SparseTensor)):
            return pack_ragged(value) if isinstance(value, tf.RaggedTensor) else pack_sparse(value)
        return self.array(array_of(value))

    def _spec(self, tf: Any, spec: Any) -> Any:
        if isinstance(spec, tf.TensorShape):
            return "shape", _dims(spec)
        if isinstance(spec, tf.data.DatasetSpec):
            return "datasetSpec", self.pack(spec.element_spec)
        if isinstance(spec, tf.experimental.ExtensionTypeSpec):
            return self._extension(tf, spec.value_type, spec, True)
        kind = type(spec)
        if kind not in (tf.TensorSpec, tf.RaggedTensorSpec, tf.SparseTensorSpec):
            return None
        if spec.dtype.name not in (*DTYPES, "variant"):
            return None
        dims, dtype = _dims(spec.shape), spec.dtype.name
        if kind is tf.RaggedTensorSpec:
            return "raggedSpec", dims, dtype, spec.ragged_rank, spec.row_splits_dtype.name
        return ("tensorSpec", dims, dtype, spec.name) if kind is tf.TensorSpec else ("sparseSpec", dims, dtype)

    def _extension(self, tf: Any, owner: Any, value: Any, is_spec: bool) -> Any:
        """The frame cannot call the user's batch encoder, so it must know whether the type has one of its own."""
        names = [field.name for field in owner._tf_extension_type_fields()]
        encoder = getattr(owner, "__batch_encoder__", None)
        is_usual = encoder is None or type(encoder) is tf.experimental.ExtensionTypeBatchEncoder
        batches = (
            "none" if not issubclass(owner, tf.experimental.BatchableExtensionType) else "usual" if is_usual else "own"
        )
        return "extension", owner.__name__, names, batches, is_spec, self.items(getattr(value, it) for it in names)
