"""Arrays as text, character for character as numpy 2 writes them."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from . import _engine, _floats

if TYPE_CHECKING:
    from ._core import ndarray

DEFAULTS: dict[str, Any] = {"precision": 8, "threshold": 1000, "edgeitems": 3, "linewidth": 75, "suppress": False}
options = dict(DEFAULTS)
_IMPLIED = ("int64", "float64", "complex128", "bool")


def set_printoptions(
    precision: int | None = None,
    threshold: float | None = None,
    edgeitems: int | None = None,
    linewidth: int | None = None,
    suppress: bool | None = None,
    **others: Any,
) -> None:
    for name in others:
        raise _engine.missing(f"set_printoptions({name}=…)")
    given = zip(DEFAULTS, (precision, threshold, edgeitems, linewidth, suppress), strict=True)
    options.update({name: value for name, value in given if value is not None})


def get_printoptions() -> dict[str, Any]:
    return dict(options)


@contextlib.contextmanager
def printoptions(*args: Any, **kwargs: Any) -> Iterator[dict[str, Any]]:
    before = get_printoptions()
    try:
        set_printoptions(*args, **kwargs)
        yield get_printoptions()
    finally:
        options.update(before)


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


def array2string(a: ndarray, max_line_width: int | None = None, *, separator: str = " ", prefix: str = "") -> str:
    return brackets(a, separator, len(prefix), max_line_width or options["linewidth"])


def array_str(a: ndarray) -> str:
    return str(a[()]) if a.ndim == 0 else array2string(a)


def array_repr(arr: ndarray) -> str:
    extras = []
    if (arr.size == 0 and arr.shape != (0,)) or arr.size > options["threshold"]:
        extras.append(f"shape={arr.shape}")
    if arr.dtype.name not in _IMPLIED or arr.size == 0:
        extras.append(f"dtype='{arr.dtype}'" if arr.dtype.kind in "US" else f"dtype={arr.dtype}")
    text = "array(" + brackets(arr, ", ", 6, options["linewidth"] - 1)
    if not extras:
        return text + ")"
    tail = ", ".join(extras) + ")"
    fits = len(text.rpartition("\n")[2]) + 2 + len(tail) <= options["linewidth"]
    return text + (", " if fits else ",\n      ") + tail
