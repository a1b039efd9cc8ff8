"""`tf.TensorShape`. It crosses as its sizes, and core answers every question that takes two shapes."""

from collections.abc import Iterable, Iterator
from operator import index
from typing import Any, SupportsIndex

from _rowsplit.bridge.calls import construct, invoke
from _rowsplit.bridge.encode import Tagged
from _rowsplit.bridge.handles import Handle
from _rowsplit.failures.errors import refusal
from _rowsplit.values.printed import Printed

type Dim = int | None


def _size(size: Any) -> Any:
    return index(size) if isinstance(size, SupportsIndex) and isinstance(size, Handle) else size


def shape_like(dims: Any) -> Any:
    """What core takes as a static shape, from the more that TensorFlow takes: a tensor, or any iterable of sizes."""
    if isinstance(dims, (TensorShape, str, bytes, dict)) or not isinstance(dims, Iterable):
        return dims
    return [_size(size) for size in dims] if getattr(dims, "ndim", 1) else [_size(dims)]


def _unknown_rank(action: str) -> BaseException:
    fix = "Check `rank` first, or declare the shape with `tf.ensure_shape`."
    return refusal("ValueError", "unknown-rank", f"This shape has an unknown rank, so {action}.", fix)


class TensorShape(Printed):
    """The static shape of a tensor. A size is None where it is ragged or unknown, and the rank may be unknown too."""

    _dims: tuple[Dim, ...] | None

    def __init__(self, dims: Any) -> None:
        self._dims = construct("tf.TensorShape", shape_like(dims))._dims

    @classmethod
    def _of(cls, dims: Iterable[Dim] | None) -> "TensorShape":
        shape = object.__new__(cls)
        shape._dims = None if dims is None else tuple(dims)
        return shape

    def _to_core(self) -> Tagged:
        return Tagged("shape", None if self._dims is None else list(self._dims))

    @property
    def rank(self) -> int | None:
        return None if self._dims is None else len(self._dims)

    ndims = rank

    @property
    def dims(self) -> list[Dim] | None:
        return None if self._dims is None else list(self._dims)

    def as_list(self) -> list[Dim]:
        return invoke(self, "asList") if self._dims is None else list(self._dims)

    def __len__(self) -> int:
        if self._dims is None:
            raise _unknown_rank("it has no length")
        return len(self._dims)

    def __bool__(self) -> bool:
        return self._dims is not None

    def __iter__(self) -> Iterator[Dim]:
        return iter(self.as_list())

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, slice):
            return invoke(self, "get", index(key))
        return invoke(
            self, "get", ":".join("" if at is None else str(index(at)) for at in (key.start, key.stop, key.step))
        )

    def __eq__(self, other: object) -> bool:
        if isinstance(other, TensorShape):
            return self._dims == other._dims
        if isinstance(other, (list, tuple)) and self._dims is not None:
            return self._dims == tuple(map(_size, other))
        try:
            return self._dims == TensorShape(other)._dims
        except (TypeError, ValueError):
            return NotImplemented

    def __hash__(self) -> int:
        return hash(self._dims)

    def __add__(self, other: Any) -> "TensorShape":
        return self.concatenate(other)

    def __radd__(self, other: Any) -> "TensorShape":
        return TensorShape(other).concatenate(self)

    def is_fully_defined(self) -> bool:
        return invoke(self, "isFullyDefined")

    def num_elements(self) -> int | None:
        return invoke(self, "numElements")

    def concatenate(self, other: Any) -> "TensorShape":
        return invoke(self, "concatenate", shape_like(other))

    def is_compatible_with(self, other: Any) -> bool:
        return invoke(self, "isCompatibleWith", shape_like(other))

    def assert_is_compatible_with(self, other: Any) -> None:
        self.merge_with(other)

    def merge_with(self, other: Any) -> "TensorShape":
        return invoke(self, "mergeWith", shape_like(other))

    def is_subtype_of(self, other: Any) -> bool:
        return isinstance(other, TensorShape) and invoke(self, "isSubtypeOf", other)

    def most_specific_common_supertype(self, others: Iterable[Any]) -> "TensorShape | None":
        others = list(others)
        all_shapes = all(isinstance(other, TensorShape) for other in others)
        return invoke(self, "mostSpecificCommonSupertype", others) if all_shapes else None

    def most_specific_compatible_shape(self, other: Any) -> "TensorShape":
        return invoke(self, "mostSpecificCommonSupertype", [shape_like(other)])

    def with_rank(self, rank: int) -> "TensorShape":
        return invoke(self, "withRank", rank)

    def assert_has_rank(self, rank: int) -> None:
        self.with_rank(rank)

    def assert_same_rank(self, other: Any) -> None:
        rank = TensorShape(other).rank
        if rank is not None:
            self.with_rank(rank)

    def with_rank_at_least(self, rank: int) -> "TensorShape":
        return self.with_rank(rank) if self.rank is not None and self.rank < rank else self

    def with_rank_at_most(self, rank: int) -> "TensorShape":
        return self.with_rank(rank) if self.rank is not None and self.rank > rank else self

    def assert_is_fully_defined(self) -> None:
        if not self.is_fully_defined():
            raise refusal("ValueError", "shape-not-known", f"The shape {self} is not fully defined.")
