"""Every name under `tensorflow`: core's ops, and the classes and functions of this package."""

from collections.abc import Callable
from functools import partial
from typing import Any

from _rowsplit.api.ops import OPS, operation
from _rowsplit.bridge.handles import resolve
from _rowsplit.extension.names import NAMES as EXTENSION_NAMES
from _rowsplit.failures.errors import TF_ERRORS
from _rowsplit.keras.names import NAMES as KERAS_NAMES
from _rowsplit.records.names import NAMES as RECORD_NAMES
from _rowsplit.text.names import NAMES as TEXT_NAMES
from _rowsplit.values.dtypes import DTYPES

VERSION = "2.19.1"
_RAGGED = "tensorflow.python.ops.ragged"

# Modules that are another module.
ALIASES = {"tensorflow.compat.v2": "tensorflow", "tensorflow.python.data.experimental": "tensorflow.data.experimental"}


def _under(module: str, names: str) -> str:
    return "".join(f" {module}.{name}" for name in names.split())


# The paths of what each module of this package defines. A path ends in the name that it has there.
_DEFINED = {
    "values.composites": f"""tf.RaggedTensor tf.SparseTensor tf.sparse.SparseTensor tf.experimental.RowPartition
        tf.experimental.DynamicRaggedShape {_RAGGED}.ragged_tensor_shape.RaggedTensorDynamicShape
        {_RAGGED}.ragged_tensor.RaggedTensor {_RAGGED}.row_partition.RowPartition
        {_RAGGED}.dynamic_ragged_shape.DynamicRaggedShape""",
    "autograph.directives": _under("tf.autograph.experimental", "do_not_convert set_loop_options"),
    "data.datasets": """tf.data.Dataset tf.data.Iterator tf.data.NumpyIterator
        tensorflow.python.data.AUTOTUNE tensorflow.python.data.Dataset
        tf.data.AUTOTUNE tf.data.INFINITE_CARDINALITY tf.data.UNKNOWN_CARDINALITY tf.data.experimental.AUTOTUNE
        tf.data.experimental.INFINITE_CARDINALITY tf.data.experimental.UNKNOWN_CARDINALITY""",
    "data.experimental": _under(
        "tf.data.experimental",
        """Counter RandomDataset Reducer assert_cardinality bucket_by_sequence_length cardinality choose_from_datasets
        copy_to_device dense_to_ragged_batch dense_to_sparse_batch enumerate_dataset get_next_as_optional
        get_single_element get_structure group_by_reducer group_by_window ignore_errors map_and_batch
        pad_to_cardinality parallel_interleave parse_example_dataset prefetch_to_device rejection_resample
        sample_from_datasets scan shuffle_and_repeat take_while unbatch unique""",
    ),
    "values.dtypes": "tf.DType tf.dtypes.DType tf.as_dtype tf.dtypes.as_dtype",
    "api.compat": """tf.autograph.set_verbosity tf.compat.as_bytes tf.compat.as_str tf.compat.as_text
        tf.config.experimental.list_physical_devices tf.config.list_physical_devices tf.control_dependencies
        tf.group tf.no_op tf.tuple""",
    "data.optionals": "tf.experimental.Optional tf.data.experimental.Optional",
    "data.options": "tf.data.Options tf.data.ThreadingOptions"
    + _under(
        "tf.data.experimental",
        """AutoShardPolicy AutotuneAlgorithm AutotuneOptions DistributeOptions ExternalStatePolicy OptimizationOptions
        ThreadingOptions""",
    ),
    "api.randomness": _under("tf.random", "Algorithm Generator")
    + _under("tf.random.experimental", "Algorithm Generator"),
    "api.resize_methods": "tf.image.ResizeMethod",
    "values.shapes": "tf.TensorShape",
    "api.signals": "tf.signal.inverse_stft_window_fn",
    "values.specs": f"""tf.TypeSpec tf.TensorSpec tf.RaggedTensorSpec tf.SparseTensorSpec tf.data.DatasetSpec
        tf.type_spec_from_value {_RAGGED}.ragged_tensor.RaggedTensorSpec""",
    "state.tensor_array": "tf.TensorArray",
    "state.variable": "tf.Variable",
    "values.tensors": "tf.Tensor",
    "tracing.function": "tf.function tf.config.run_functions_eagerly tf.config.functions_run_eagerly",
    "api.utilities": _under(
        "tf",
        """device executing_eagerly get_logger get_static_value is_symbolic_tensor is_tensor name_scope
        numpy_function""",
    ),
}

_CONSTANTS: dict[str, Any] = {
    "tf.__version__": VERSION,
    "tf.version.VERSION": VERSION,
    "tf.newaxis": None,
    **{f"{module}.{name}": dtype for name, dtype in DTYPES.items() for module in ("tf", "tf.dtypes")},
    **{f"tf.errors.{name}": kind for name, kind in TF_ERRORS.items()},
}


def _is_function(path: str) -> bool:
    """A member of a class is reached through its class."""
    return path.startswith(("tf.", "tensorflow.")) and not path.split(".")[-2][0].isupper()


def all_names() -> dict[str, Callable[[], Any]]:
    references = {
        path: f"_rowsplit.{module}:{path.rpartition('.')[2]}"
        for module, paths in _DEFINED.items()
        for path in paths.split()
    }
    references["tf.compat.v1.image.ResizeMethod"] = "_rowsplit.api.resize_methods:ResizeMethodV1"
    references |= {"tf.compat.v1.app": "absl.app", "tf.compat.v1.flags": "absl.flags"}
    references |= TEXT_NAMES | RECORD_NAMES | EXTENSION_NAMES
    return {
        **{path: partial(operation, name) for name, paths, _ in OPS for path in paths if _is_function(path)},
        **{path: partial(_CONSTANTS.get, path) for path in _CONSTANTS},
        **{path: partial(resolve, reference) for path, reference in references.items()},
        **KERAS_NAMES,
    }
