"""Specs: what is known of a value without its contents."""

from collections.abc import Iterable
from typing import Any

from _rowsplit.bridge.calls import call, construct, get, invoke, quiet
from _rowsplit.bridge.handles import resolve
from _rowsplit.failures.errors import refusal, unsupported
from _rowsplit.values.base import Wrapper, dtype_field, field
from _rowsplit.values.dtypes import DTYPES, as_dtype
from _rowsplit.values.shapes import shape_like


def type_spec_from_value(value: Any) -> Any:
    with quiet:
        return call("tf.typeSpecFromValue", value)


class TypeSpec(Wrapper):
    """Describes a set of values: their kind, dtype and what is known of their shape."""

    _value_type = ""

    def __init__(self) -> None:
        raise unsupported("type-spec", "a `TypeSpec` of your own", "Declare a `tf.experimental.ExtensionType`.")

    @property
    def value_type(self) -> type:
        return resolve(self._value_type)

    def is_compatible_with(self, spec_or_value: Any) -> bool:
        other = spec_or_value if isinstance(spec_or_value, TypeSpec) else type_spec_from_value(spec_or_value)
        return invoke(self, "isCompatibleWith", other)

    def is_subtype_of(self, other: Any) -> bool:
        return invoke(self, "isSubtypeOf", other)

    def most_specific_common_supertype(self, others: Iterable[Any]) -> Any:
        return invoke(self, "mostSpecificCommonSupertype", list(others))

    def most_specific_compatible_type(self, other: Any) -> Any:
        common = self.most_specific_common_supertype([other])
        if common is None:
            raise refusal("ValueError", "specs-differ", f"No spec covers both `{self}` and `{other}`.")
        return common

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TypeSpec) and invoke(self, "equals", other)

    def __hash__(self) -> int:
        return hash(invoke(self, "toString"))


class _ShapedSpec(TypeSpec):
    shape = _shape = field("shape")
    dtype = _dtype = dtype_field()

    def _batch(self, batch_size: int | None) -> Any:
        return invoke(self, "batch", batch_size)

    def _unbatch(self) -> Any:
        return invoke(self, "unbatch")


class TensorSpec(_ShapedSpec):
    """Describes dense tensors by dtype and shape."""

    _value_type = "_rowsplit.values.tensors:Tensor"
    name = field("name")

    def __init__(self, shape: Any, dtype: Any = DTYPES["float32"], name: str | None = None) -> None:
        self._take(construct("tf.TensorSpec", shape_like(shape), {"dtype": as_dtype(dtype), "name": name}))

    @classmethod
    def from_tensor(cls, tensor: Any, name: str | None = None) -> "TensorSpec":
        return cls(tensor.shape, tensor.dtype, name)

    @classmethod
    def from_spec(cls, spec: Any, name: str | None = None) -> "TensorSpec":
        return cls(spec.shape, spec.dtype, name or spec.name)


class RaggedTensorSpec(_ShapedSpec):
    """Describes ragged tensors. With a `ragged_rank` of 0 it describes the dense rows of one."""

    ragged_rank = _ragged_rank = field("raggedRank")
    row_splits_dtype = dtype_field("rowSplitsDtype")
    _component_specs = field("componentSpecs")
    from_value = staticmethod(type_spec_from_value)

    def __init__(
        self,
        shape: Any = None,
        dtype: Any = DTYPES["float32"],
        ragged_rank: int | None = None,
        row_splits_dtype: Any = DTYPES["int64"],
        flat_values_spec: Any = None,
    ) -> None:
        if flat_values_spec is not None:
            raise unsupported("option", "the option `flat_values_spec` of `tf.RaggedTensorSpec`", "Leave it out.")
        options = {"shape": shape_like(shape), "dtype": dtype, "raggedRank": ragged_rank}
        self._take(construct("tf.RaggedTensorSpec", {**options, "rowSplitsDtype": row_splits_dtype}))

    flat_values_spec = None

    @property
    def value_type(self) -> type:
        return resolve("_rowsplit.values.composites:RaggedTensor" if self.ragged_rank > 0 else TensorSpec._value_type)


class SparseTensorSpec(_ShapedSpec):
    """Describes sparse tensors by dtype and dense shape."""

    _value_type = "_rowsplit.values.composites:SparseTensor"
    _component_specs = field("componentSpecs")
    from_value = staticmethod(type_spec_from_value)

    def __init__(self, shape: Any = None, dtype: Any = DTYPES["float32"]) -> None:
        self._take(construct("tf.SparseTensorSpec", {"shape": shape_like(shape), "dtype": dtype}))


class RowPartitionSpec(TypeSpec):
    _value_type = "_rowsplit.values.composites:RowPartition"
    nrows = field("nrows")
    nvals = field("nvals")
    uniform_row_length = field("uniformRowLength")
    dtype = dtype_field()


class DatasetSpec(TypeSpec):
    """Describes datasets by their elements."""

    _value_type = "_rowsplit.data.datasets:Dataset"

    def __init__(self, element_spec: Any, dataset_shape: Any = ()) -> None:
        if list(dataset_shape):
            raise unsupported("option", "batches of datasets", "Leave `dataset_shape` out.")
        self._take(construct("tf.data.DatasetSpec", element_spec))

    @property
    def element_spec(self) -> Any:
        return get(self, "elementSpec")

    from_value = staticmethod(type_spec_from_value)
