"""How to parse each feature. As in TensorFlow, these are named tuples."""

from collections import namedtuple
from functools import cached_property
from typing import Any, ClassVar

from _rowsplit.bridge.calls import construct
from _rowsplit.values.dtypes import DTYPES, as_dtype
from _rowsplit.values.shapes import shape_like


def _sizes(shape: Any) -> Any:
    return [shape] if type(shape) is int else shape_like(shape)


class _Config:
    _owner: ClassVar[str] = "tf.io"

    def _arguments(self: Any) -> tuple[Any, ...]:
        return tuple(self)

    @cached_property
    def _core(self) -> Any:
        name = next(each.__name__ for each in type(self).__mro__ if "_fields" in vars(each))
        return construct(f"{self._owner}.{name}", *self._arguments())


def for_core(config: Any) -> Any:
    """Anything else is left for core to refuse."""
    return config._core if isinstance(config, _Config) else config


class FixedLenFeature(_Config, namedtuple("FixedLenFeature", "shape dtype default_value", defaults=[None])):
    """A feature with the same number of values in every record, parsed as a dense tensor of `shape`."""

    def _arguments(self) -> tuple[Any, ...]:
        return _sizes(self.shape), self.dtype, {"defaultValue": self.default_value}


class FixedLenSequenceFeature(
    _Config, namedtuple("FixedLenSequenceFeature", "shape dtype allow_missing default_value", defaults=[False, None])
):
    """Any number of items of one `shape`, parsed as a dense tensor that is padded to the longest record."""

    def _arguments(self) -> tuple[Any, ...]:
        options = {"allowMissing": bool(self.allow_missing), "defaultValue": self.default_value}
        return _sizes(self.shape), self.dtype, options


class VarLenFeature(_Config, namedtuple("VarLenFeature", "dtype")):
    """Any number of values, parsed as a `SparseTensor`."""


class SparseFeature(
    _Config, namedtuple("SparseFeature", "index_key value_key dtype size already_sorted", defaults=[False])
):
    """A `SparseTensor` whose values are stored under one key, and its indices under one more for each axis."""

    def _arguments(self) -> tuple[Any, ...]:
        return *self[:4], {"alreadySorted": bool(self.already_sorted)}


def _partition(name: str, field: str = "key") -> type:
    return type(name, (_Config, namedtuple(name, field)), {"_owner": "tf.io.RaggedFeature"})


class RaggedFeature(_Config, namedtuple("RaggedFeature", "dtype value_key partitions row_splits_dtype validate")):
    """Any number of values, parsed as a `RaggedTensor`; from one record with no partitions, as a vector."""

    RowSplits = _partition("RowSplits")
    RowLengths = _partition("RowLengths")
    RowStarts = _partition("RowStarts")
    RowLimits = _partition("RowLimits")
    ValueRowIds = _partition("ValueRowIds")
    UniformRowLength = _partition("UniformRowLength", "length")

    def __new__(
        cls,
        dtype: Any,
        value_key: str | None = None,
        partitions: Any = (),
        row_splits_dtype: Any = DTYPES["int32"],
        validate: bool = False,
    ) -> "RaggedFeature":
        made = tuple.__new__(cls, (as_dtype(dtype), value_key, partitions, as_dtype(row_splits_dtype), validate))
        # Unlike the others, it is checked as it is made.
        for_core(made)
        return made

    def _arguments(self) -> tuple[Any, ...]:
        given = self.partitions
        partitions = list(map(for_core, given)) if type(given) in (list, tuple) else for_core(given)
        options = {"valueKey": self.value_key, "rowSplitsDtype": self.row_splits_dtype, "validate": self.validate}
        return self.dtype, {**options, "partitions": partitions}
