"""The stages that gather elements into batches and windows, or take those apart."""

from collections.abc import Callable
from typing import Any

from rowsplit.pipeline import builders, graphs
from rowsplit.pipeline.recognise.common import Recogniser, Visit, after, class_of, is_own
from rowsplit.pipeline.recognise.transforms import map_stage
from rowsplit.pipeline.stage import Stage
from tensorflow.python.data.util import nest


def _batching(size: Any, drop_remainder: Any) -> dict[str, Any]:
    args = {"batch_size": int(size), "drop_remainder": bool(drop_remainder) or None}
    return {"args": args, "holds": int(size), "drops": bool(drop_remainder)}


def _batch(node: Any, visit: Visit) -> Stage:
    sizes, rows = (node._batch_size, node._drop_remainder), node._input_dataset
    if class_of(rows) != "_DenseToRaggedDataset":
        return after(node, visit, "batch", "stack", lambda source: source.batch(*sizes), **_batching(*sizes))
    to_ragged = rows._mapped_dataset._map_func.function
    return after(
        rows,
        visit,
        "ragged_batch",
        "stack",
        lambda it: builders.mapped(it, to_ragged).batch(*sizes),
        **_batching(*sizes),
    )


def _map_and_batch(node: Any, visit: Visit) -> Stage:
    first, sizes = map_stage(node, visit), (node._batch_size_t, node._drop_remainder_t)
    first.spec, first.cardinality = node._map_func.output_structure, first.inputs[0].cardinality
    first.part_of = "map_and_batch"
    return Stage("batch", "stack", lambda _, it: it.batch(*sizes), [first], part_of=first.part_of, **_batching(*sizes))


def _padded_batch(node: Any, visit: Visit) -> Stage:
    sizes = node._batch_size, node._drop_remainder
    shapes, values = nest.flatten(node._padded_shapes), nest.flatten(node._padding_values)
    details = {**_batching(*sizes), "facts": {"padded_shapes": shapes, "padding_values": values}}
    return after(
        node, visit, "padded_batch", "stack", lambda it: builders.padded(it, shapes, values, *sizes), **details
    )


def _by_rows(node: Any) -> tuple[Any, Callable[[Any], Any]]:
    """`unbatch` and `rebatch` first have a `map` make each value dense. Gives the node after the user's own."""
    before = node._input_dataset
    dense = before._input_dataset if class_of(before) == "_RestructuredDataset" else None
    if dense is not None and class_of(dense) == "_MapDataset" and is_own(dense._map_func, "normalize_to_dense"):
        return dense, lambda source: builders.with_row_ids(source, dense._map_func.function)
    return node, lambda source: builders.with_row_ids(source, None)


def _unbatch(node: Any, visit: Visit) -> Stage:
    reader, numbered = _by_rows(node)
    return after(reader, visit, "unbatch", "row", lambda source: numbered(source).unbatch())


def _rebatch(node: Any, visit: Visit) -> Stage:
    (reader, numbered), sizes, drops = _by_rows(node), node._batch_sizes.numpy().tolist(), bool(node._drop_remainder)
    args = {"batch_size": sizes, "drop_remainder": drops or None}
    return after(reader, visit, "rebatch", "stack", lambda it: numbered(it).rebatch(sizes, drops), args=args)


def _window(node: Any, visit: Visit) -> Stage:
    size, shift, stride = int(node._size), int(node._shift), int(node._stride)
    args = {"size": size, "shift": shift if shift != size else None, "stride": stride if stride != 1 else None}
    args["drop_remainder"] = bool(node._drop_remainder) or None
    return after(node, visit, "window", "stack", lambda it: builders.windowed(it, node), args=args, holds=size * stride)


def _group_by_window(node: Any, visit: Visit) -> Stage:
    batcher = graphs.batcher_of(node._reduce_func.function, 1)
    is_bucketing = is_own(node._reduce_func, "bucket_by_sequence_length")
    return after(
        node,
        visit,
        "bucket_by_sequence_length" if is_bucketing else "group_by_window",
        "stack" if batcher else "join",
        lambda source: builders.grouped(source, node, batcher is not None),
        runs=[node._key_func, node._reduce_func, node._window_size_func],
        facts={"pads": batcher == "PaddedBatchDataset"},
    )


BATCHING: dict[str, Recogniser] = {
    "_MapAndBatchDataset": _map_and_batch,
    "_BatchDataset": _batch,
    "_ParallelBatchDataset": _batch,
    "_PaddedBatchDataset": _padded_batch,
    "_UnbatchDataset": _unbatch,
    "_RebatchDataset": _rebatch,
    "_WindowDataset": _window,
    "_GroupByWindowDataset": _group_by_window,
}
