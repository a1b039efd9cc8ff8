"""Datasets that read files."""

from typing import Any

from _rowsplit.api.ops import operation
from _rowsplit.bridge.calls import op, quiet
from _rowsplit.bridge.encode import is_numpy
from _rowsplit.data.datasets import Dataset
from _rowsplit.records.csv import checked_defaults
from _rowsplit.records.files import file_name
from _rowsplit.values.base import Value


def _names(filenames: Any) -> Any:
    if isinstance(filenames, Value):
        return filenames
    given = filenames.tolist() if is_numpy(filenames) else filenames
    if not isinstance(given, (list, tuple)):
        return file_name(given)
    return op("stack", given) if any(isinstance(name, Value) for name in given) else list(map(file_name, given))


class _FileDataset(Dataset):
    _op = ""

    def __init__(self, filenames: Any, *args: Any, **kwargs: Any) -> None:
        with quiet:
            names = _names(filenames)
        self._take(operation(self._op)(names, *args, **kwargs))


class TFRecordDataset(_FileDataset):
    """The records of TFRecord files, each a string scalar."""

    _op = "data.TFRecordDataset"


class TextLineDataset(_FileDataset):
    """The lines of text files, each a string scalar."""

    _op = "data.TextLineDataset"


class FixedLengthRecordDataset(_FileDataset):
    """The pieces of equal length in binary files, each a string scalar."""

    _op = "data.FixedLengthRecordDataset"


class CsvDataset(Dataset):
    """The records of CSV files, each a tuple of scalars."""

    def __init__(self, filenames: Any, record_defaults: Any, *args: Any, **kwargs: Any) -> None:
        with quiet:
            # To core, bytes are a file's contents.
            names = filenames if isinstance(filenames, Value) else op("convertToTensor", filenames, {"dtype": "string"})
        defaults = checked_defaults(record_defaults, "record_defaults")
        self._take(operation("data.experimental.CsvDataset")(names, defaults, *args, **kwargs))
