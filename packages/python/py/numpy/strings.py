"""Python's methods of text, on each item of an array. `np.char` is another name for it."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ._core import from_flat, ndarray
from ._errors import bad_type, missing_attribute

# The dtype of each one's results. Without one, they are text of the kind that came in.
_METHODS = dict.fromkeys("add capitalize ljust lower lstrip replace rjust rstrip strip title upper zfill".split())
_METHODS |= dict.fromkeys("endswith isalnum isalpha isdigit islower isnumeric isspace isupper startswith".split(), "?")
_METHODS |= {
    "count": "int",
    "find": "int",
    "rfind": "int",
    "str_len": "int",
    "decode": "U",
    "encode": "S",
    "split": "O",
}


__all__ = sorted(_METHODS)  # pyright: ignore[reportUnsupportedDunderAll]


def __getattr__(name: str) -> Callable[..., ndarray]:
    if name not in _METHODS:
        raise missing_attribute("strings", name)

    def apply(a: Any, *args: Any, **options: Any) -> ndarray:
        text, *others = np.broadcast_arrays(a, *args)
        if text.dtype.kind not in "US":
            raise bad_type(f"string operation on an array of dtype {text.dtype}.", "Convert it with `astype(str)`.")
        method = getattr(str if text.dtype.kind == "U" else bytes, "__len__" if name == "str_len" else name)
        items = [method(*row, **options) for row in zip(*(each._flat() for each in (text, *others)), strict=True)]
        keeps_width = name in ("capitalize", "lower", "lstrip", "rstrip", "strip", "title", "upper")
        return from_flat(items, text.shape, _METHODS[name] or (text.dtype if keeps_width else text.dtype.kind))

    return np.add if name == "add" else apply
