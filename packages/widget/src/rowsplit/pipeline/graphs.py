"""What can be read off a function that TensorFlow has traced."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import tensorflow as tf

_UNITS = {"TFRecordDataset": "record", "FixedLengthRecordDataset": "record", "CSVDataset": "record"}
_UNITS["TextLineDataset"] = "line"
_ONE_FOR_ONE = {"Identity", "MapDataset", "ParallelMapDataset", "PrefetchDataset", "OptionsDataset", "TakeDataset"}
_BATCHERS = {"BatchDataset", "PaddedBatchDataset"}
# Each row of their result comes from that row of their first input, and from other inputs that are not the element's.
_BY_ROW = {"ParseExample", "ResizeBilinear", "ResizeNearestNeighbor", "ResizeBicubic", "ResizeArea", *_BATCHERS}
_BY_CELL = {"Identity", "Cast", "Add", "Sub", "Mul", "RealDiv", "Maximum", "Minimum", "Neg", "Abs", "Log", "Exp"}
_BY_CELL |= {"Square", "Sqrt", "Equal", "NotEqual", "Less", "Greater", "ClipByValue", "EnsureShape", "StringLower"}


class Reader(NamedTuple):
    """A function that gives one element for each record of one file."""

    # Which of its arguments names the file.
    argument: int
    unit: str
    skipped: int


def type_of(op: Any) -> str:
    """Without its version."""
    return op.type.removesuffix("V2").removesuffix("V3")


def graph_of_dataset(dataset: Any) -> Any:
    """It copies the data that the dataset holds."""
    ignore_state = 1
    variant = dataset._variant_tensor if isinstance(dataset, tf.data.Dataset) else dataset
    serialized = tf.raw_ops.DatasetToGraphV2(input_dataset=variant, external_state_policy=ignore_state)
    return tf.compat.v1.GraphDef.FromString(serialized.numpy())


def nodes_of(graph_def: Any) -> Iterator[Any]:
    """Those of the functions that it calls, too."""
    yield from graph_def.node
    for function in graph_def.library.function:
        yield from function.node_def


def _argument(function: Any, tensor: Any) -> int | None:
    """Which argument of the function a tensor is, perhaps in another shape."""
    while tensor.op.type in ("Identity", "Reshape", "Pack") and (
        tensor.op.type != "Pack" or len(tensor.op.inputs) == 1
    ):
        tensor = tensor.op.inputs[0]
    own = function.inputs[: len(function.inputs) - len(function.captured_inputs)]
    return next((at for at, argument in enumerate(own) if argument is tensor), None)


def _files_read(graph: Any, op: Any) -> tuple[Any, str] | None:
    """The file names and the unit, if `op` is a reader. The public readers are a `flat_map` over their names."""
    if type_of(op) in _UNITS:
        return op.inputs[0], _UNITS[type_of(op)]
    if op.type != "FlatMapDataset" or op.inputs[0].op.type != "TensorSliceDataset":
        return None
    name = op.get_attr("f").name
    body = next(it for it in graph.as_graph_def().library.function if it.signature.name == name)
    types = [node.op.removesuffix("V2") for node in body.node_def if "Dataset" in node.op]
    is_reader = "read_one_file" in name and len(types) == 1 and types[0] in _UNITS
    return (op.inputs[0].op.inputs[0], _UNITS[types[0]]) if is_reader else None


def reader_of(function: Any) -> Reader | None:
    op, skipped = function.outputs[0].op, 0
    while (read := _files_read(function.graph, op)) is None:
        count = tf.get_static_value(op.inputs[1]) if op.type == "SkipDataset" else None
        if count is None and type_of(op) not in _ONE_FOR_ONE:
            return None
        op, skipped = op.inputs[0].op, skipped + int(count or 0)
    argument = _argument(function, read[0])
    is_one_file = argument is not None and function.inputs[argument].shape.rank == 0
    return Reader(argument, read[1], skipped) if argument is not None and is_one_file else None


def whole_files_read(function: Any) -> list[int]:
    """The arguments that it passes to `tf.io.read_file`."""
    reads = [_argument(function, op.inputs[0]) for op in function.graph.get_operations() if op.type == "ReadFile"]
    return [argument for argument in reads if argument is not None]


def reads_other_files(function: Any) -> bool:
    """Whether it reads a file whose name is no argument, also in a function that it calls."""
    types = [node.op.removesuffix("V2") for node in nodes_of(function.graph.as_graph_def())]
    return sum(it == "ReadFile" or it in _UNITS for it in types) > len(whole_files_read(function))


def batcher_of(function: Any, argument: int) -> str | None:
    """The type of the op, if all that the function does with the dataset in that argument is to batch it."""
    op = function.outputs[0].op
    while op.type == "Identity":
        op = op.inputs[0].op
    return type_of(op) if type_of(op) in _BATCHERS and _argument(function, op.inputs[0]) == argument else None


def keeps_rows(function: Any) -> bool:
    """Whether each row of every result is made from that row of the arguments alone. False where it cannot tell."""
    count = len(function.inputs) - len(function.captured_inputs)
    # For each tensor that depends on the arguments, whether its rows are still theirs.
    aligned = {argument.name: True for argument in function.inputs[:count]}
    for op in function.graph.get_operations():
        reads = [tensor for tensor in op.inputs if tensor.name in aligned]
        for output in op.outputs if reads else ():
            if type_of(op) in _BY_CELL:
                keeps = all(it.shape.rank == output.shape.rank is not None for it in reads)
            elif type_of(op) == "ParseExample":
                keeps = not op.get_attr("num_sparse") and not op.get_attr("ragged_value_types")
            else:
                keeps = op.type == "ZipDataset" or (type_of(op) in _BY_ROW and len(reads) == 1)
                keeps = keeps and reads[0] is op.inputs[0]
            aligned[output.name] = keeps and all(aligned[it.name] for it in reads)
    return all(aligned.get(output.name, False) for output in function.outputs)
