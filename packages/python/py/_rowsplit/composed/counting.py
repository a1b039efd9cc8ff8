"""Counting and grouping values."""

from typing import Any, NamedTuple

from _rowsplit.bridge import op, quiet
from _rowsplit.errors import refusal


class Unique(NamedTuple):
    y: Any
    idx: Any


class UniqueWithCounts(NamedTuple):
    y: Any
    idx: Any
    count: Any  # pyright: ignore[reportIncompatibleMethodOverride]


def _first_positions(vector: Any) -> list[int]:
    firsts: dict[Any, int] = {}
    return [firsts.setdefault(value, at) for at, value in enumerate(vector._flat())]


def unique(x: Any, out_idx: Any = "int32", name: str | None = None) -> Unique:
    with quiet:
        vector = op("convertToTensor", x)
        if vector.shape.rank not in (1, None):
            problem = f"`x` must have 1 axis, but its shape is {vector.shape}."
            raise refusal("InvalidArgumentError", "wrong-rank", problem, "Flatten it with `tf.reshape(x, [-1])`.")
        vector = op("ensureShape", vector, [None])
        firsts = op("ensureShape", op("pyFunction", _first_positions, [vector], "int32"), vector.shape)
        is_first = firsts == op("range", op("size", vector))
        ids = op("gather", op("cumsum", op("cast", is_first, out_idx)) - 1, firsts)
    return Unique(op("booleanMask", vector, is_first), ids)


def unique_with_counts(x: Any, out_idx: Any = "int32", name: str | None = None) -> UniqueWithCounts:
    values, ids = unique(x, out_idx)
    with quiet:
        ones, size = op("onesLike", ids), op("size", values)
    return UniqueWithCounts(values, ids, op("unsortedSegmentSum", ones, ids, size))


def dynamic_partition(data: Any, partitions: Any, num_partitions: int, name: str | None = None) -> list[Any]:
    parts = op("ragged.stackDynamicPartitions", data, partitions, num_partitions)
    with quiet:
        rows = op("split", parts.values, parts.row_lengths())
        inner = op("convertToTensor", data).shape[len(op("convertToTensor", partitions).shape) :]
        return [op("ensureShape", getattr(row, "flat_values", row), [None, *inner]) for row in rows]
