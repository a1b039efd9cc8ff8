"""The functions of TensorFlow 1 that are one of today's under another calling convention."""

from collections.abc import Callable, Iterator
from typing import Any

import tensorflow
from _rowsplit.failures.errors import unsupported

tf: Any = tensorflow


def _casting(dtype: str) -> Callable[..., Any]:
    return lambda x, name=None: tf.cast(x, dtype)


to_bfloat16, to_double, to_float, to_int32, to_int64 = map(_casting, "bfloat16 float64 float32 int32 int64".split())


def enable_eager_execution(config: Any = None, device_policy: Any = None, execution_mode: Any = None) -> None:
    """Ops always run at once."""


def enable_v2_behavior() -> None:
    """Ops always run at once."""


def dimension_value(dimension: int | None) -> int | None:
    return dimension


def batch_gather(params: Any, indices: Any, name: str | None = None) -> Any:
    indices = indices if tf.is_tensor(indices) else tf.convert_to_tensor(indices)
    return tf.gather(params, indices, batch_dims=indices.shape.rank - 1)


def _alone(result: Any) -> Any:
    return result[0] if isinstance(result, (list, tuple)) and len(result) == 1 else result


def cond(
    pred: Any,
    true_fn: Any = None,
    false_fn: Any = None,
    strict: bool = False,
    name: str | None = None,
    fn1: Any = None,
    fn2: Any = None,
) -> Any:
    result = tf.cond(pred, true_fn or fn1, false_fn or fn2)
    return result if strict else _alone(result)


def while_loop(
    cond: Any,
    body: Any,
    loop_vars: Any,
    shape_invariants: Any = None,
    parallel_iterations: int = 10,
    back_prop: bool = True,
    swap_memory: bool = False,
    name: str | None = None,
    maximum_iterations: Any = None,
    return_same_structure: bool = False,
) -> Any:
    returned: list[Any] = [loop_vars]

    def step(*variables: Any) -> Any:
        returned[0] = body(*variables)
        return returned[0] if isinstance(returned[0], (list, tuple)) else [returned[0]]

    result = tf.while_loop(cond, step, loop_vars, shape_invariants, maximum_iterations=maximum_iterations)
    # Eagerly, the result is in a list only if that of the body is.
    is_listed = isinstance(returned[0], (list, tuple)) if tf.executing_eagerly() else return_same_structure
    return result if is_listed else _alone(result)


def Print(
    input_: Any, data: Any, message: str | None = None, first_n: Any = None, summarize: Any = None, name: Any = None
) -> Any:
    if first_n is not None and first_n >= 0:
        raise unsupported("option", "the option `first_n` of `tf.compat.v1.Print`", "Leave it out.")
    tf.print(message or "", *data, summarize=3 if summarize is None else summarize, sep="")
    return tf.identity(input_)


def make_one_shot_iterator(dataset: Any) -> Any:
    return iter(dataset)


def get_output_shapes(dataset_or_iterator: Any) -> Any:
    return tf.nest.map_structure(lambda spec: spec.shape, dataset_or_iterator.element_spec)


def get_output_types(dataset_or_iterator: Any) -> Any:
    return tf.nest.map_structure(lambda spec: spec.dtype, dataset_or_iterator.element_spec)


class TFRecordCompressionType:
    NONE, ZLIB, GZIP = range(3)


def tf_record_iterator(path: Any, options: Any = None) -> Iterator[bytes]:
    compression = tf.io.TFRecordOptions.get_compression_type_string(options)
    tf.io.gfile.stat(path)
    return tf.data.TFRecordDataset(path, compression).as_numpy_iterator()
