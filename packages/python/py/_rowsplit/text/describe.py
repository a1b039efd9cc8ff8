"""The text of each of the binding's classes, as TensorFlow writes it."""

from collections.abc import Callable
from typing import Any

from _rowsplit.bridge.calls import call, invoke, quiet
from _rowsplit.bridge.handles import resolve
from _rowsplit.text.graph_names import dataset_class, symbolic_name
from _rowsplit.text.sampled import dense_array, ragged_array


def _on_its_own_lines(text: str) -> str:
    return f"\n{text}" if "\n" in text else text


def _eager_repr(tensor: Any) -> str:
    start = f"<tf.Tensor: shape={tensor.shape}, dtype={tensor.dtype.name}"
    if tensor.dtype.name == "variant":
        return f"{start}, value=<unprintable>>"
    values = dense_array(tensor)
    return f"{start}, numpy={_on_its_own_lines(repr(values if values.ndim else values.item()))}>"


def _eager_str(tensor: Any) -> str:
    values = "<unprintable>" if tensor.dtype.name == "variant" else _on_its_own_lines(str(dense_array(tensor)))
    return f"tf.Tensor({values}, shape={tensor.shape}, dtype={tensor.dtype.name})"


def _symbolic_str(tensor: Any) -> str:
    shape = "" if tensor.shape.rank is None else f", shape={tensor.shape}"
    return f'Tensor("{symbolic_name(tensor)}"{shape}, dtype={tensor.dtype.name})'


def _rows_text(rows: Any) -> str:
    """Laid out as an array is, but with no item padded."""
    printing, floats = resolve("numpy._printing"), rows.dtype.kind == "f"
    if rows.size == 0:
        return str(rows.tolist())

    def write(item: Any) -> str:
        return _rows_text(item) if hasattr(item, "shape") else str(rows.dtype.type(item) if floats else item)

    return printing.brackets(rows, ", ", 0, printing.options["linewidth"], write)


def _ragged(tensor: Any) -> str:
    if tensor._is_symbolic or tensor.dtype.name == "variant":
        return f"tf.RaggedTensor(values={tensor.values!s}, row_splits={tensor.row_splits!s})"
    return f"<tf.RaggedTensor {_rows_text(ragged_array(tensor))}>"


def _sparse(tensor: Any) -> str:
    return f"SparseTensor(indices={tensor.indices!s}, values={tensor.values!s}, dense_shape={tensor.dense_shape!s})"


def _partition(partition: Any) -> str:
    if partition.is_uniform():
        return f"tf.RowPartition(nrows={partition.nrows()}, uniform_row_length={partition.uniform_row_length()})"
    return f"tf.RowPartition(row_splits={partition.row_splits()})"


def _dynamic_shape(shape: Any) -> str:
    lengths = [tuple(size) if type(size) is list else size for size in call("text.lengths", shape)]
    return f"<DynamicRaggedShape lengths={lengths} num_row_partitions={shape.num_row_partitions}>"


_REPRS: dict[str, Callable[[Any], str]] = {
    "EagerTensor": _eager_repr,
    "SymbolicTensor": lambda x: f"<tf.Tensor '{symbolic_name(x)}' shape={x.shape} dtype={x.dtype.name}>",
    "RaggedTensor": _ragged,
    "SparseTensor": _sparse,
    "RowPartition": _partition,
    "DynamicRaggedShape": _dynamic_shape,
    "RaggedTensorDynamicShape": lambda x: (
        f"RaggedTensorDynamicShape(partitioned_dim_sizes={tuple(x.partitioned_dim_sizes)!r}, "
        f"inner_dim_sizes={x.inner_dim_sizes!r})"
    ),
    "DType": lambda x: f"tf.{x.name}",
    "TensorShape": lambda x: f"TensorShape({None if x.rank is None else x.as_list()})",
    "TensorSpec": lambda x: f"TensorSpec(shape={x.shape}, dtype={x.dtype!r}, name={x.name!r})",
    "RaggedTensorSpec": lambda x: f"RaggedTensorSpec{(x.shape, x.dtype, x.ragged_rank, x.row_splits_dtype)}",
    "SparseTensorSpec": lambda x: f"SparseTensorSpec{(x.shape, x.dtype)}",
    "RowPartitionSpec": lambda x: (
        f"RowPartitionSpec(nrows={x.nrows}, nvals={x.nvals}, "
        f"uniform_row_length={x.uniform_row_length}, dtype={x.dtype!r})"
    ),
    "DatasetSpec": lambda x: f"DatasetSpec({x.element_spec!r}, TensorShape([]))",
    "Dataset": lambda x: f"<{dataset_class(x)} element_spec={x.element_spec!r}>",
}

_STRS: dict[str, Callable[[Any], str]] = _REPRS | {
    "EagerTensor": _eager_str,
    "SymbolicTensor": _symbolic_str,
    "DType": lambda x: f"<dtype: '{x.name}'>",
    "TensorShape": lambda x: "<unknown>" if x.rank is None else str(tuple(x.as_list())),
}


def _text(writers: dict[str, Callable[[Any], str]], value: Any) -> str:
    kind = next((each.__name__ for each in type(value).__mro__ if each.__name__ in writers), None)
    with quiet:
        return invoke(value, "toString") if kind is None else writers[kind](value)


def repr_of(value: Any) -> str:
    return _text(_REPRS, value)


def str_of(value: Any) -> str:
    return _text(_STRS, value)


def format_of(value: Any, spec: str) -> str:
    """In an f-string, a dense tensor reads as its bare values."""
    if type(value).__name__ == "EagerTensor" and value.dtype.name != "variant":
        return format(dense_array(value), spec)
    return object.__format__(value, spec)
