"""The names that TensorFlow gives to datasets and symbolic tensors, which show only in their text."""

from typing import Any

from _rowsplit.bridge.calls import call

# The stages whose class is not named after them. Some are several in TensorFlow, and take the last one's name.
_DATASET_CLASSES = {
    "bucketBySequenceLength": "_GroupByWindowDataset",
    "cache": "CacheDataset",
    "counter": "_ScanDataset",
    "enumerate": "_ZipDataset",
    "fromGenerator": "_FlatMapDataset",
    "fromTensors": "_TensorDataset",
    "fromTensorSlices": "_TensorSliceDataset",
    "raggedBatch": "_BatchDataset",
    "TextLineDataset": "TextLineDatasetV2",
    "TFRecordDataset": "TFRecordDatasetV2",
}

_NODES = {"subtract": "sub", "multiply": "mul", "divide": "truediv", "get": "strided_slice"}
_NODES |= {name: name for name in ("add", "concat", "stack", "range", "ones", "zeros")}


def _capital(name: str) -> str:
    return name[0].upper() + name[1:]


def dataset_class(dataset: Any) -> str:
    if dataset._is_symbolic:
        return "_VariantDataset"
    name, is_parallel = call("text.lastStage", dataset)
    return _DATASET_CLASSES.get(name) or f"_{'Parallel' if is_parallel else ''}{_capital(name)}Dataset"


def symbolic_name(tensor: Any) -> str:
    source = call("text.sourceOf", tensor)
    if type(source) is int:
        return f"args_{source}:0"
    name = source.rpartition(".")[2]
    return f"{_NODES.get(name) or _capital(name.removeprefix('reduce'))}:0"
