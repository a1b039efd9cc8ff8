"""Datasets of flat components with an id last, which is the form in which a pipeline is rebuilt.

A structured element would lose the specs of ragged rows in a `map`. The id comes last so that TensorFlow's messages
number the components as they do for the user's own pipeline.
"""

from collections.abc import Callable, Sequence
from typing import Any

import tensorflow as tf
from tensorflow.python.data.ops import dataset_ops
from tensorflow.python.data.util import structure

# The fields of an id. PART is the row that was taken from the element, and FILE is a key into the run's file names.
STAGE, POSITION, PART, SOURCE, FILE, RECORD = range(6)
ID_SIZE = 6
UNKNOWN = -1
ID_SPEC = tf.TensorSpec([ID_SIZE], tf.int64)
ENDLESS = 2**63 - 1


def flat_specs(spec: Any) -> tuple[Any, ...]:
    return tuple(structure.get_flat_tensor_specs(spec))


def dataset_of(variant: Any, specs: Any) -> Any:
    return dataset_ops._VariantDataset(variant, specs)


def flattened(dataset: Any) -> Any:
    return dataset_of(dataset._variant_tensor, flat_specs(dataset.element_spec))


def unflatten(spec: Any, components: Sequence[Any]) -> Any:
    return structure.from_compatible_tensor_list(spec, list(components))


def raw(op: str, specs: Any, **arguments: Any) -> Any:
    """A dataset made by a raw op, for what the public API would trace again or seed afresh."""
    types, shapes = [spec.dtype for spec in specs], [spec.shape for spec in specs]
    return dataset_of(getattr(tf.raw_ops, op)(output_types=types, output_shapes=shapes, **arguments), tuple(specs))


def plain(function: Callable[..., Any]) -> Any:
    """Our functions have no control flow for AutoGraph to convert, and converting is most of the cost of a trace."""
    return tf.autograph.experimental.do_not_convert(function)


def no_id() -> Any:
    return tf.constant([UNKNOWN] * ID_SIZE, tf.int64)


def with_id(dataset: Any, make: Callable[[], Any] = no_id) -> Any:
    return dataset.map(plain(lambda *components: (*components, make())))


def without_id(dataset: Any) -> Any:
    return dataset.map(plain(lambda *element: element[:-1]))


def variable(start: Any = 0) -> Any:
    return tf.Variable(start, dtype=tf.int64, trainable=False)


def table(dtype: Any) -> Any:
    """By int64 keys. It is freed with its handle."""
    return tf.raw_ops.AnonymousMutableHashTable(key_dtype=tf.int64, value_dtype=dtype)


def gated(zeros: Any, source: Any) -> Any:
    """Reads one of `zeros` before each element. Unlike `zip`, it reads no more once either has ended."""
    inputs = {"selector_input_dataset": zeros._variant_tensor, "data_input_datasets": [source._variant_tensor]}
    return raw("DirectedInterleaveDataset", source.element_spec, stop_on_empty_dataset=True, **inputs)


def zeros() -> Any:
    return tf.data.Dataset.from_tensors(tf.constant(0, tf.int64)).repeat()


def count_up(counter: Any) -> Any:
    """Adds one, and gives the value before."""
    return tf.raw_ops.ResourceCountUpTo(resource=counter.handle, limit=ENDLESS, T=tf.int64)
