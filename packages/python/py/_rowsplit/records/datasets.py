"""Datasets that read files."""

from typing import Any

from _rowsplit.bridge import op, quiet
from _rowsplit.datasets import Dataset
from _rowsplit.ops import operation
from _rowsplit.records.files import file_name
from _rowsplit.values import Value
from _rowsplit.wire.encode import is_numpy


def _names(filenames: Any) -> Any:
    if isinstance(filenames, Value):
        return filenames
    given = filenames.tolist() if is_numpy(filenames) else filenames
    if not isinstance(given, (list, tuple)):
        return file_name(given)
    return op("stack", given) if any(isinstance(name, Value) for name in given) else list(map(file_name, given))


class _FileDataset(Dataset):
    _op = ""

    def __init__(
        self,
        filenames: Any,
        compression_type: str | None = None,
        buffer_size: int | None = None,
        num_parallel_reads: int | None = None,
        name: str | None = None,
    ) -> None:
        given = {"compressionType": compression_type, "bufferSize": buffer_size, "numParallelReads": num_parallel_reads}
        with quiet:
            names = _names(filenames)
        self._take(op(self._op, names, {key: value for key, value in given.items() if value is not None}))


class TFRecordDataset(_FileDataset):
    """The records of TFRecord files, each a string scalar."""

    _op = "data.TFRecordDataset"


class TextLineDataset(_FileDataset):
    """The lines of text files, each a string scalar."""

    _op = "data.TextLineDataset"


list_files = operation("data.Dataset.listFiles")
