"""What the encoder needs to know about an object."""

import sys
from typing import Any

from _rowsplit.bridge.handles import references, resolve

LONGEST_REPR = 2000
_VARARGS = 0x04


def short_repr(value: Any) -> str:
    try:
        text = as_base(repr(value), str)
    except Exception as error:
        text = f"<{type(value).__name__}, whose repr raised {type(error).__name__}>"
    return text if len(text) <= LONGEST_REPR else text[:LONGEST_REPR] + "…"


def repr_of_reference(number: int) -> str:
    reference = references.get(number)
    return "<object>" if reference is None else short_repr(reference.target)


def arity_of(function: Any) -> tuple[int, int | None]:
    """The least and the most positional arguments. Unless it is plain Python, the call itself will tell."""
    function = getattr(function, "_rowsplit_function", function)
    code = getattr(function, "__code__", None)
    if code is None:
        return 0, None
    most = code.co_argcount - hasattr(function, "__self__")
    return most - len(function.__defaults__ or ()), None if code.co_flags & _VARARGS else most


def is_numpy(value: Any) -> bool:
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, (numpy.ndarray, numpy.generic))


def dtype_name(kind: type) -> str | None:
    """Python's and numpy's scalar types stand for dtypes."""
    numpy = sys.modules.get("numpy")
    if kind in (bool, int, float, str, bytes) or (numpy is not None and issubclass(kind, numpy.generic)):
        return resolve("_rowsplit.values.dtypes:as_dtype")(kind).name
    return None


def as_base(value: Any, base: type) -> Any:
    # `str(member)` of an enum would give its name.
    return "".join(value) if base is str else base(value) if base in (int, float) else bytes(value)
