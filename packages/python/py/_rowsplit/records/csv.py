"""What Python's CSV readers need beyond core's: its dtypes, its flags and its `OrderedDict`."""

from collections import OrderedDict
from collections.abc import Mapping
from typing import Any

from _rowsplit.api.ops import Arguments, Operation
from _rowsplit.bridge.calls import call
from _rowsplit.bridge.handles import resolve
from _rowsplit.failures.errors import refusal
from _rowsplit.records.parsing import Configs
from _rowsplit.values.base import is_value
from _rowsplit.values.dtypes import DType

_COLUMN_DTYPES = ("int32", "int64", "float32", "float64", "string")


def as_list(items: Any) -> Any:
    """TensorFlow takes any iterable, such as a dict's values or an array."""
    return list(items) if hasattr(items, "__iter__") and not isinstance(items, str) and not is_value(items) else items


def checked_defaults(given: Any, param: str, dtypes: tuple[str, ...] = _COLUMN_DTYPES) -> Any:
    """A dtype crosses as its name, which core would take for a default of that text."""
    defaults = as_list(given)
    for at, item in enumerate(defaults if isinstance(defaults, list) else ()):
        if isinstance(item, type) or (isinstance(item, DType) and item.name not in dtypes):
            name = item.name if isinstance(item, DType) and item.name in _COLUMN_DTYPES else "float32"
            problem = f"`{param}[{at}]` is the type `{getattr(item, '__name__', None) or repr(item)}`, and not a value."
            fix = f"Give a default such as `0.0` or `''`, or `tf.constant([], tf.{name})` for a required column."
            raise refusal("ValueError", "csv-default-is-type", problem, fix, path=[param, at])
    return defaults


def _decode_csv(operation: Operation, given: Arguments) -> Any:
    return operation.run(given | {"record_defaults": checked_defaults(given["record_defaults"], "record_defaults", ())})


def _make_csv_dataset(operation: Operation, given: Arguments) -> Any:
    given |= {
        name: as_list(given[name]) for name in ("file_pattern", "column_names", "select_columns") if name in given
    }
    given["column_defaults"] = checked_defaults(given.get("column_defaults"), "column_defaults")
    return call("internal.withCsvRows", OrderedDict, lambda: operation.run(given))


def _make_batched_features_dataset(operation: Operation, given: Arguments) -> Any:
    if isinstance(given["features"], Mapping):
        given["features"] = Configs(given["features"])
    if given.get("reader") is None:
        # Its `reader_args` are Python's positional ones.
        given["reader"] = resolve("_rowsplit.records.datasets:TFRecordDataset")
    return operation.run(given)


def _bound(adapter: Any) -> Any:
    return lambda operation, args, kwargs: adapter(operation, operation.bind(args, kwargs))


ADAPTERS = {
    "io.decodeCsv": _bound(_decode_csv),
    "data.experimental.makeCsvDataset": _bound(_make_csv_dataset),
    "data.experimental.makeBatchedFeaturesDataset": _bound(_make_batched_features_dataset),
}
