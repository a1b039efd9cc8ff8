"""The stages that read data or files."""

from typing import Any

import tensorflow as tf
from rowsplit.pipeline import builders, graphs
from rowsplit.pipeline.flat import flattened, with_id
from rowsplit.pipeline.recognise.common import Recogniser, Visit, as_it_stands, calling, class_of, is_own
from rowsplit.pipeline.stage import Stage
from tensorflow.python.data.util import nest

# Examining a dataset copies its strings.
_MOST_FILES = 20_000


def _data(name: str) -> Recogniser:
    """A source that holds its data. Only a dataset among the data can have state."""

    def recognise(node: Any, _: Visit) -> Stage:
        holds_datasets = any(isinstance(it, tf.data.DatasetSpec) for it in nest.flatten(node.element_spec))
        return as_it_stands(name, node, runs=[node] if holds_datasets else [])

    return recognise


def _slices(node: Any, visit: Visit) -> Stage:
    """Only the dataset's own graph tells whether `list_files` made it."""
    stage = _data("from_tensor_slices")(node, visit)
    if node.element_spec == tf.TensorSpec([], tf.string) and int(node.cardinality()) <= _MOST_FILES:
        (own,) = [it for it in graphs.graph_of_dataset(node).node if it.op == "TensorSliceDataset"]
        stage.name = "list_files" if own.attr["is_files"].b else stage.name
    return stage


def _range(node: Any, _: Visit) -> Stage:
    bounds = [int(node._start), int(node._stop), int(node._step)]
    shown = bounds if bounds[2] != 1 else bounds[:2] if bounds[0] else bounds[1:2]
    return as_it_stands("range", node, args={"args": ", ".join(map(str, shown))})


def _files(node: Any, visit: Visit) -> Stage:
    """A reader is a source, unless a pipeline gives it its file names."""
    name, reader = type(node).__name__.removesuffix("V2"), node._impl
    if class_of(node._filenames) != "_TensorSliceDataset":
        inputs = [visit(node._filenames)]
        return Stage(name, "each", lambda run, it: builders.inner_elements(run, it, reader), inputs, has_inner=True)
    return Stage(name, "source", lambda run: builders.inner_elements(run, with_id(flattened(node._filenames)), reader))


def _inner(node: Any, visit: Visit) -> Stage:
    if is_own(node._map_func, "from_generator"):
        return as_it_stands("from_generator", node, runs=[node._map_func])
    stage = Stage("flat_map", "each", lambda run, it: builders.inner_elements(run, it, node), **calling(node._map_func))
    stage.inputs, stage.has_inner = [visit(node._input_dataset)], True
    stage.keeps_rows = graphs.keeps_rows(node._map_func.function)
    if hasattr(node, "_cycle_length"):
        stage.name = "interleave"
        stage.args["cycle_length"] = int(node._cycle_length) if int(node._cycle_length) > 0 else None
    return stage


SOURCES: dict[str, Recogniser] = {
    "_TensorSliceDataset": _slices,
    "_TensorDataset": _data("from_tensors"),
    "_ListDataset": _data("from_list"),
    "_RangeDataset": _range,
    "_RandomDataset": lambda node, _: as_it_stands("random", node),
    "TFRecordDatasetV2": _files,
    "TextLineDatasetV2": _files,
    "FixedLengthRecordDatasetV2": _files,
    "CsvDatasetV2": lambda node, _: Stage("CsvDataset", "source", lambda run: builders.csv_records(run, node)),
    "_FlatMapDataset": _inner,
    "_InterleaveDataset": _inner,
    "_ParallelInterleaveDataset": _inner,
    "ParallelInterleaveDataset": _inner,
}
