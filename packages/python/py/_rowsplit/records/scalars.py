"""What protobuf lets into a list of values. It is stricter than core, since Python tells `1.0` from `1`."""

from collections.abc import Iterable
from typing import Any

from _rowsplit.bridge.encode import is_numpy
from _rowsplit.failures.errors import refusal
from _rowsplit.text.words import kind_of
from _rowsplit.values.tensors import Tensor

_HOLDS = {
    "BytesList": "A `BytesList` holds bytes",
    "FloatList": "A `FloatList` holds numbers",
    "Int64List": "An `Int64List` holds whole numbers",
}
_PLAIN = {"BytesList": {bytes}, "FloatList": {float, int}, "Int64List": {int}}


def _cure(list_name: str, item: Any) -> str:
    if isinstance(item, (list, tuple)) or getattr(item, "ndim", 0):
        return "A feature is one flat list: flatten the values, or store `tf.io.serialize_tensor(x).numpy()` as bytes."
    if getattr(item, "dtype", None) == "bool":
        return "Convert it with `int`, or a whole array with `astype(int)`."
    if isinstance(item, Tensor):
        return "Read its value with `.numpy()`."
    if isinstance(item, (str, bytes)) and list_name != "BytesList":
        return "Store it as bytes, in a `BytesList`."
    if isinstance(item, (str, bytearray)):
        return "Encode it first, with `.encode()`." if isinstance(item, str) else "Convert it with `bytes`."
    if list_name == "BytesList" and isinstance(item, (int, float)):
        return "Store numbers in an `Int64List` or a `FloatList`."
    return "Convert it with `int`, or store it in a `FloatList`." if isinstance(item, float) else "Leave it out."


def _is_readable(list_name: str, value: Any) -> bool:
    """Protobuf reads numbers out of a tensor, but not bytes, and takes only Python's own booleans for integers."""
    is_array = is_numpy(value) or (isinstance(value, Tensor) and list_name != "BytesList")
    return is_array and not (list_name == "Int64List" and value.dtype.name == "bool")


def _stored(list_name: str, given: Any, at: int) -> Any:
    item = given._flat()[0] if _is_readable(list_name, given) and not given.ndim else given
    for kind in _PLAIN[list_name]:
        if isinstance(item, kind):
            return kind(item)
    problem = f"{_HOLDS[list_name]}, but value {at} is {kind_of(item)}."
    raise refusal("TypeError", "wrong-feature-value", problem, _cure(list_name, item), path=["value", at])


def is_one_value(list_name: str, given: Any) -> bool:
    is_text = isinstance(given, str) or (isinstance(given, bytes) and list_name == "BytesList")
    return is_text or not isinstance(given, Iterable) or getattr(given, "ndim", 1) == 0


def stored_items(list_name: str, given: Any, start: int = 0) -> list[Any]:
    """Python's own values, for the places from `start` on."""
    kind = type(given)
    if kind is list and _PLAIN[list_name].issuperset(map(type, given)):
        return given
    if is_one_value(list_name, given):
        problem = f"{_HOLDS[list_name]} in a list, but `value` is {kind_of(given)}."
        fix = "Wrap it in a list, even if it is the only value."
        raise refusal("TypeError", "feature-value-not-a-list", problem, fix, path=["value"])
    items = given._flat() if _is_readable(list_name, given) and given.ndim == 1 else list(given)
    if set(map(type, items)) <= _PLAIN[list_name]:
        return items
    return [_stored(list_name, item, at) for at, item in enumerate(items, start)]
