"""Arrays as text, character for character as numpy 2 writes them."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from . import _floats
from ._errors import refuse_options
from ._scalars import boxed
from ._settings import options, printoptions

if TYPE_CHECKING:
    from ._core import ndarray

_IMPLIED = ("int64", "float64", "complex128", "bool")
# The keys of `formatter` that cover each kind, the most particular first.
_FORMATTERS = {"b": "bool", "i": "int int_kind", "u": "int int_kind", "f": "float float_kind", "O": "object"}
_FORMATTERS |= {"c": "complexfloat complex_kind", "U": "numpystr str_kind", "S": "numpystr str_kind"}


def shown_places(length: int, edge: float) -> list[int | None]:
    """The places along an axis that are printed. None stands for those left out."""
    if length <= 2 * edge:
        return list(range(length))
    return [*range(int(edge)), None, *range(length - max(int(edge), 1), length)]


def _complex_writer(items: list[complex], itemsize: int) -> Callable[[complex], str]:
    settings = (itemsize, options["precision"], options["suppress"])
    real = _floats.column([item.real for item in items], *settings)
    size = _floats.column([abs(item.imag) for item in items], *settings)

    def write(item: complex) -> str:
        text = size(abs(item.imag))
        signed = f"{'-' if math.copysign(1, item.imag) < 0 else '+'}{text.strip()}j"
        return real(item.real) + signed.rjust(len(text.rstrip()) + 2).ljust(len(text) + 2)

    return write


def _item_writer(array: ndarray, items: list[Any]) -> Callable[[Any], str]:
    kind = array.dtype.kind
    for key in (*_FORMATTERS[kind].split(), "all"):
        if own := (options["formatter"] or {}).get(key):
            return lambda item: own(boxed(item, array.dtype))
    if array.dtype.name == "bfloat16":
        return "{:g}".format
    if kind == "f":
        return _floats.column(items, array.itemsize, options["precision"], options["suppress"])
    if kind == "c":
        return _complex_writer(items, array.itemsize // 2)
    if kind in "iub":
        width = 5 if kind == "b" and array.ndim > 0 else max(len(str(item)) for item in items)
        return lambda item: str(item).rjust(width)
    return lambda item: f"list({item!r})" if type(item) is list else repr(item)


def _wrapped(words: list[str], separator: str, indent: str, width: int) -> str:
    """One innermost row. A word of several lines, which an array of arrays has, keeps its left edge."""
    lines = [indent]
    for at, word in enumerate(words):
        first, *rest = word.split("\n")
        longest = max(map(len, (first, *rest)))
        if len(lines[-1]) + longest > width - 1 and len(lines[-1]) > len(indent):
            lines[-1] = lines[-1].rstrip()
            lines.append(indent)
        edge = " " * len(lines[-1])
        lines[-1] += first
        if rest:
            lines[-1] = lines[-1].rstrip()
            lines += [edge + line for line in rest]
            lines[-1] = lines[-1].ljust(len(edge) + longest)
        lines[-1] += separator if at < len(words) - 1 else ""
    return "\n".join(lines)[len(indent) :]


def brackets(array: ndarray, separator: str, margin: int, width: int, write: Callable[[Any], str] | None = None) -> str:
    """The items between their brackets, for a place `margin` characters into a line."""
    if array.size == 0:
        return "[]"
    edge = options["edgeitems"] if array.size > options["threshold"] else math.inf
    places = [shown_places(length, edge) for length in array.shape]
    cells = [0]
    for length, shown in zip(array.shape, places, strict=True):
        cells = [cell * length + at for cell in cells for at in shown if at is not None]
    write = write or _item_writer(array, [array._item(cell) for cell in cells])

    def block(axis: int, start: int) -> str:
        if axis == array.ndim:
            return write(array._item(start))
        parts = ["..." if at is None else block(axis + 1, start * array.shape[axis] + at) for at in places[axis]]
        indent, inner = " " * (margin + axis + 1), array.ndim - axis - 1
        if inner == 0:
            return f"[{_wrapped(parts, separator, indent, width - axis)}]"
        return "[" + (separator.rstrip() + "\n" * inner + indent).join(parts) + "]"

    return block(0, 0)


def array2string(
    a: ndarray,
    max_line_width: int | None = None,
    precision: int | None = None,
    suppress_small: bool | None = None,
    separator: str = " ",
    prefix: str = "",
    *,
    formatter: dict[str, Any] | None = None,
    threshold: float | None = None,
    edgeitems: int | None = None,
    **others: Any,
) -> str:
    refuse_options("array2string", others)
    settings = (precision, threshold, edgeitems, max_line_width, suppress_small)
    with printoptions(*settings, formatter=formatter or options["formatter"]):
        return brackets(a, separator, len(prefix), options["linewidth"])


def array_str(a: ndarray, *args: Any, **settings: Any) -> str:
    if a.ndim == 0:
        return str(a[()])
    return array2string(a, *args, **settings) if args or settings else brackets(a, " ", 0, options["linewidth"])


def array_repr(arr: ndarray) -> str:
    extras = []
    if (arr.size == 0 and arr.shape != (0,)) or arr.size > options["threshold"]:
        extras.append(f"shape={arr.shape}")
    if str(arr.dtype) not in _IMPLIED or arr.size == 0:
        extras.append(
            f"dtype='{arr.dtype}'" if arr.dtype.kind in "US" or not arr.dtype.isnative else f"dtype={arr.dtype}"
        )
    text = "array(" + brackets(arr, ", ", 6, options["linewidth"] - 1)
    if not extras:
        return text + ")"
    tail = ", ".join(extras) + ")"
    fits = len(text.rpartition("\n")[2]) + 2 + len(tail) <= options["linewidth"]
    return text + (", " if fits else ",\n      ") + tail
