"""Fields as core holds them. It has tuples, mappings with names for keys, and few static values."""

import re
from ast import literal_eval
from collections.abc import Mapping
from math import isfinite
from typing import Any

from _rowsplit.bridge.calls import invoke
from _rowsplit.bridge.encode import Tagged
from _rowsplit.bridge.handles import Handle
from _rowsplit.extension.annotations import ImmutableDict
from _rowsplit.values.dtypes import DTYPES, DType

# A key that is no string crosses as its text in angle brackets, and so does a string that looks like that.
_SPELLED = re.compile(r"""<(-?\d.*|b?['"].*|\(.*|tf\..*|True|False|None|-?inf|nan)>""")


def _plain(value: Any) -> Any:
    """A subclass, such as an enum's, as the static type that it derives from."""
    base: Any = next((base for base in (bool, int, float, bytes) if isinstance(value, base)), None)
    return "".join(value) if isinstance(value, str) else value if base is None else base(value)


def _read(text: str) -> Any:
    if text.startswith("tf."):
        return DTYPES[text.removeprefix("tf.")]
    return float(text) if text in ("inf", "-inf", "nan") else literal_eval(text)


def static_of(handle: Handle) -> Any:
    return _read(invoke(handle, "toString"))


def to_core(field: Any) -> Any:
    if isinstance(field, tuple):
        return tuple(map(to_core, field))
    if isinstance(field, Mapping):
        keys = map(_plain, field)
        names = [key if type(key) is str and not _SPELLED.fullmatch(key) else f"<{key!r}>" for key in keys]
        return dict(zip(names, map(to_core, field.values()), strict=True))
    value = _plain(field)
    is_whole_float = type(value) is float and (value.is_integer() or not isfinite(value))
    if is_whole_float or isinstance(value, (bytes, DType)):
        return Tagged("object", 0, type(value).__name__, repr(value), None)
    return value


def from_core(field: Any, in_spec: bool) -> Any:
    if isinstance(field, (tuple, list)):
        return tuple(from_core(item, in_spec) for item in field)
    if not isinstance(field, dict):
        return field
    keys = [_read(name[1:-1]) if _SPELLED.fullmatch(name) else name for name in field]
    items = {key: from_core(item, in_spec) for key, item in zip(keys, field.values(), strict=True)}
    return items if in_spec else ImmutableDict(items)
