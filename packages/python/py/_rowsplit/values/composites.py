"""Ragged and sparse tensors, row partitions and dynamic shapes. Most of their members are core's ops."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from _rowsplit.api.ops import operation, with_ops
from _rowsplit.bridge.calls import get, invoke, op, quiet
from _rowsplit.bridge.handles import resolve
from _rowsplit.failures.errors import refusal
from _rowsplit.values.base import Value, dtype_field, field
from _rowsplit.values.operators import Operators
from _rowsplit.values.shapes import TensorShape
from _rowsplit.values.tensors import rows_of


def _not_constructed(name: str, factory: str) -> BaseException:
    return refusal("ValueError", "private-constructor", f"A `{name}` is not made directly.", f"Use `{factory}`.")


def _cut(items: Any, splits: list[int]) -> list[Any]:
    return [items[start:limit] for start, limit in pairwise(splits)]


class _Shaped(Value):
    dtype = dtype_field()
    shape = field("shape")

    def get_shape(self) -> TensorShape:
        return self.shape


@with_ops("RaggedTensor")
class RaggedTensor(Operators, _Shaped):
    """A tensor whose rows may differ in length: flat values, and one row partition for each ragged axis."""

    __module__ = "tensorflow.python.ops.ragged.ragged_tensor"
    ragged_rank = field("raggedRank")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        raise _not_constructed("tf.RaggedTensor", "tf.ragged.constant` or `tf.RaggedTensor.from_row_splits")

    def __hash__(self) -> int:
        return id(self) if self._is_symbolic else super().__hash__()

    def __len__(self) -> int:
        fix = "Use `rt.nrows()` or `rt.shape[0]` for its number of rows, and `rt.row_lengths()` for their lengths."
        raise refusal("TypeError", "no-length", "A `RaggedTensor` has no `len()`.", fix)

    def __bool__(self) -> bool:
        fix = "Combine its values with `tf.reduce_all` or `tf.reduce_any`, or test `is None`."
        raise refusal("TypeError", "not-one-value", "A `RaggedTensor` is neither true nor false.", fix)

    def __iter__(self) -> Iterator[Any]:
        count = self.shape[0]
        if count is None:
            problem = "Cannot loop over the rows of a symbolic `RaggedTensor` whose number of rows is not known."
            raise refusal("OperatorNotAllowedInGraphError", "not-iterable", problem, "Use `tf.map_fn`.")
        return rows_of(self, count)

    def _to_variant(self, batched_input: bool = False, name: str | None = None) -> Any:
        parts = {"rt_nested_splits": list(self.nested_row_splits), "rt_dense_values": self.flat_values}
        return operation("rawOps.raggedTensorToVariant")(**parts, batched_input=batched_input)

    @classmethod
    def _from_variant(
        cls,
        variant: Any,
        dtype: Any,
        output_ragged_rank: int,
        input_ragged_rank: int | None = None,
        row_splits_dtype: Any = "int64",
        name: str | None = None,
    ) -> Any:
        splits, values = operation("rawOps.raggedTensorFromVariant")(
            encoded_ragged=variant,
            input_ragged_rank=-1 if input_ragged_rank is None else input_ragged_rank,
            output_ragged_rank=output_ragged_rank,
            Tvalues=dtype,
            Tsplits=row_splits_dtype,
        )
        return op("RaggedTensor.fromNestedRowSplits", values, splits)

    def _require_values(self, method: str) -> None:
        if self._is_symbolic:
            problem = f"A symbolic `RaggedTensor` has no values yet, so `{method}()` cannot list them."
            raise refusal("ValueError", "symbolic-value", problem, "Use `tf` ops, or read it inside `tf.py_function`.")

    def to_list(self) -> list[Any]:
        self._require_values("to_list")
        values = self.flat_values
        items, sizes = values._flat(), values.shape.as_list()
        for axis in range(len(sizes) - 1, 0, -1):
            items = _cut(items, [row * sizes[axis] for row in range(values.shape[:axis].num_elements() + 1)])
        for splits in reversed(self.nested_row_splits):
            items = _cut(items, splits._flat())
        return items

    def numpy(self) -> Any:
        self._require_values("numpy")
        values = self.values.numpy()
        return resolve("numpy._core:from_rows")(_cut(values, self.row_splits._flat()), values)


@with_ops("SparseTensor")
class SparseTensor(_Shaped):
    """A tensor that stores only some of its cells: their indices, their values and the shape of the whole."""

    __module__ = "tensorflow.python.framework.sparse_tensor"

    def __init__(self, indices: Any, values: Any, dense_shape: Any) -> None:
        self._take(op("SparseTensor", indices, values, dense_shape))

    @classmethod
    def from_value(cls, sparse_tensor_value: Any) -> "SparseTensor":
        return cls(sparse_tensor_value.indices, sparse_tensor_value.values, sparse_tensor_value.dense_shape)

    def __mul__(self, other: Any) -> "SparseTensor":
        return op("SparseTensor.multiply", self, other)

    def __truediv__(self, other: Any) -> "SparseTensor":
        return op("SparseTensor.divide", self, other)

    def _refuse(self, *_: Any) -> Any:
        problem = "A `SparseTensor` cannot be indexed, and of the operators it has only `*` and `/`."
        fix = "Make it dense with `tf.sparse.to_dense`, or work on its `values`."
        raise refusal("TypeError", "not-dense", problem, fix)

    __getitem__ = __add__ = __radd__ = __sub__ = __rsub__ = __lt__ = __le__ = __gt__ = __ge__ = _refuse


@with_ops("RowPartition")
class RowPartition(Value):
    """How a list of values is cut into rows."""

    dtype = dtype_field()
    static_nrows = field("staticNrows")
    static_nvals = field("staticNvals")
    static_uniform_row_length = field("staticUniformRowLength")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        raise _not_constructed("RowPartition", "RowPartition.from_row_splits")

    def is_uniform(self) -> bool:
        return invoke(self, "isUniform")


@with_ops("DynamicRaggedShape")
class DynamicRaggedShape(Value):
    """The shape of a dense or ragged tensor, with the length of every row."""

    dtype = dtype_field()
    rank = field("rank")
    inner_rank = field("innerRank")
    num_row_partitions = field("numRowPartitions")

    def __init__(self, row_partitions: Any, inner_shape: Any, dtype: Any = None, validate: bool = False) -> None:
        with quiet:
            values = op("zeros", inner_shape, {"dtype": "bool"})
            for partition in reversed(row_partitions):
                length = partition.static_uniform_row_length
                if length is None:
                    values = op("RaggedTensor.fromRowSplits", values, partition.row_splits())
                else:
                    values = op("RaggedTensor.fromUniformRowLength", values, length, {"nrows": partition.nrows()})
            index_dtype = dtype or (row_partitions[0].dtype if row_partitions else None)
            self._take(op("DynamicRaggedShape.fromTensor", values, {"dtype": index_dtype}))

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            index = ":".join("" if at is None else str(at) for at in (index.start, index.stop, index.step))
        return op("DynamicRaggedShape.get", self, index)

    def __iter__(self) -> Iterator[Any]:
        return (self[axis] for axis in range(get(self, "rank")))


@with_ops("RaggedTensorDynamicShape")
class RaggedTensorDynamicShape(Value):
    """The forerunner of `DynamicRaggedShape`."""

    dim_size_dtype = dtype_field("dimSizeDtype")
    rank = field("rank")
    num_partitioned_dimensions = field("numPartitionedDimensions")
    num_inner_dimensions = field("numInnerDimensions")

    def __init__(self, partitioned_dim_sizes: Any, inner_dim_sizes: Any, dim_size_dtype: Any = None) -> None:
        shape = op("RaggedTensorDynamicShape.fromDimSizes", [*partitioned_dim_sizes, *inner_dim_sizes])
        if shape.num_partitioned_dimensions != len(partitioned_dim_sizes):
            fix = "End `partitioned_dim_sizes` with a ragged axis, and keep `inner_dim_sizes` uniform."
            raise refusal("ValueError", "bad-shape", "These sizes are not split after the last ragged axis.", fix)
        with quiet:
            dtypes = (size.dtype for size in partitioned_dim_sizes if isinstance(size, Value))
            self._take(shape.with_dim_size_dtype(dim_size_dtype or next(dtypes, "int32")))
