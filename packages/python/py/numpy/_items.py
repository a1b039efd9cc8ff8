"""Python's values as the items of a dtype, and as its bytes."""

import math
import struct
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from _rowsplit.failures.errors import refusal

from ._dtypes import NUMERIC, bounds, dtype
from ._errors import bad_type, bad_value, check_size


def _narrower(layout: struct.Struct) -> Callable[[float], float]:
    def narrowed(number: float) -> float:
        try:
            return layout.unpack(layout.pack(number))[0]
        except OverflowError:
            return math.copysign(math.inf, number)

    return narrowed


to_float16, to_float32 = _narrower(struct.Struct("<e")), _narrower(struct.Struct("<f"))


def _bfloat16_bits(number: float) -> int:
    (bits,) = struct.unpack("<I", struct.pack("<f", to_float32(number)))
    return (bits + 0x7FFF + (bits >> 16 & 1)) >> 16


def _bfloat16_of(bits: int) -> float:
    return struct.unpack("<f", struct.pack("<I", bits << 16))[0]


def _converted(convert: Callable[[Any], Any], value: Any) -> Any:
    try:
        return convert(value)
    except ValueError as error:
        raise bad_value(str(error)) from None
    except TypeError as error:
        is_row = hasattr(value, "__len__")
        raise bad_value("setting an array element with a sequence.") if is_row else bad_type(str(error)) from None


def _integer_storer(to: dtype, wrap: bool) -> Callable[[Any], int]:
    low, high = bounds(to)

    def store(value: Any) -> int:
        whole = value if type(value) is int else _converted(int, value)
        if low <= whole <= high:
            return whole
        if wrap:
            return (whole - low) % (high - low + 1) + low
        problem = f"Python integer {whole} out of bounds for {to.name}."
        raise refusal("OverflowError", "out-of-range", problem, "Use a wider dtype.")

    return store


@lru_cache(256)
def storer(to: dtype, wrap: bool = False) -> Callable[[Any], Any]:
    """Turns a Python value into an item. An integer that does not fit is refused, or with `wrap` loses its top bits."""
    width = to._lanes or None
    if to.char == "d":
        return lambda it: it if type(it) is float else math.nan if it is None else _converted(float, it)
    if to.kind == "f":
        rounded = {"e": to_float16, "f": to_float32}.get(to.char, lambda x: _bfloat16_of(_bfloat16_bits(x)))
        return lambda it: rounded(it if type(it) is float else math.nan if it is None else _converted(float, it))
    if to.kind == "c":
        part = storer(dtype(to._lane))
        return lambda it: complex(part((number := _converted(complex, it)).real), part(number.imag))
    if to.kind == "U":
        return lambda it: (it.decode("ascii") if isinstance(it, bytes) else str(it))[:width].rstrip("\0")
    if to.kind == "S":
        return lambda it: (it if isinstance(it, bytes) else str(it).encode("ascii"))[:width].rstrip(b"\0")
    return bool if to.kind == "b" else (lambda it: it) if to.kind == "O" else _integer_storer(to, wrap)


@lru_cache(256)
def _format(of: dtype, count: int) -> str:
    return f"{'<' if of.isnative else '>'}{count}{NUMERIC[of.name][3]}"


def _codec(of: dtype) -> tuple[str, str]:
    return "utf-32-le" if of.isnative else "utf-32-be", "surrogatepass"


def pack(values: Sequence[Any], of: dtype) -> tuple[Any, dtype]:
    """The data of an array, and its dtype: one for text with no width takes that of the longest item."""
    if of.kind == "O":
        return list(values), of
    if of.kind in "US":
        items = list(map(storer(of), values))
        of = of if of._lanes else dtype(f"{of.str[:2]}{max(map(len, items), default=1) or 1}")
        check_size(len(items), of.itemsize)
        if of.kind == "S":
            return b"".join([item.ljust(of._lanes, b"\0") for item in items]), of
        return "".join([item.ljust(of._lanes, "\0") for item in items]).encode(*_codec(of)), of
    if of.name == "bfloat16":
        values = list(map(_bfloat16_bits, map(storer(of), values)))
    try:
        return struct.pack(_format(of, len(values)), *values), of
    except (struct.error, OverflowError, TypeError):
        return struct.pack(_format(of, len(values)), *map(storer(of), values)), of


def unpack(data: Any, offset: int, count: int, of: dtype) -> list[Any]:
    start, width = offset * of._unit, of._lanes
    if of.kind == "O":
        return data[start : start + count]
    if of.kind in "US":
        raw = memoryview(data)[start : start + count * of.itemsize]
        text, padding = (str(raw, *_codec(of)), "\0") if of.kind == "U" else (bytes(raw), b"\0")
        return [text[at : at + width].rstrip(padding) for at in range(0, len(text), width)]  # pyright: ignore
    items = struct.unpack_from(_format(of, count), data, start) if count else ()
    return list(map(_bfloat16_of, items) if of.char == "E" else items)


def reader(of: dtype) -> Callable[[Any, int], Sequence[Any]]:
    """Reads the one item that starts at a byte."""
    if of.kind in "USO" or of.char == "E":
        return lambda data, start: unpack(data, start // of._unit, 1, of)
    return struct.Struct(_format(of, 1)).unpack_from
