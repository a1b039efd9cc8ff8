"""Words for messages."""

from typing import Any

from _rowsplit.values.tensors import Tensor


def kind_of(value: Any) -> str:
    if value is None or isinstance(value, Tensor):
        return "`None`" if value is None else "a tensor"
    name = type(value).__name__
    if type(value) in (list, tuple):
        return f"a {name} of length {len(value)}"
    return (
        "bytes" if name == "bytes" else f"{'an' if name[0].lower() in 'aeiou' or name == 'ndarray' else 'a'} `{name}`"
    )
