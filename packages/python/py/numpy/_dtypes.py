"""Dtypes: their names, how two of them combine, and how a Python value is stored under each."""

from __future__ import annotations

import math
import struct
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from . import _engine

# Each name's kind, and its code for `struct`.
NUMERIC = {
    "bool": ("b", "?"),
    "int8": ("i", "b"),
    "int16": ("i", "h"),
    "int32": ("i", "i"),
    "int64": ("i", "q"),
    "uint8": ("u", "B"),
    "uint16": ("u", "H"),
    "uint32": ("u", "I"),
    "uint64": ("u", "Q"),
    "float16": ("f", "e"),
    "float32": ("f", "f"),
    "float64": ("f", "d"),
}
_ALIASES = {
    "int": "int64",
    "float": "float64",
    "double": "float64",
    "half": "float16",
    "O": "object",
    "str": "U",
    "bytes": "S",
}
_ALIASES |= {f"{kind}{struct.calcsize('<' + code)}": name for name, (kind, code) in NUMERIC.items()}
_ALIASES |= {"?": "bool", "f": "float32", "d": "float64", "i": "int32", "B": "uint8", "bool_": "bool"}
_ALIASES |= {"complex": "complex128"}
# Arrays of these are only held, indexed and taken apart. Each name has its size in bytes.
COMPLEX = {"complex64": 8, "complex128": 16}
_LACKING = ("datetime64",)


class dtype:
    """What an array's items are. `width` is the most characters in one, for text."""

    __module__ = "numpy"
    name: str
    kind: str
    itemsize: int
    width = 0

    def __new__(cls, spec: Any) -> dtype:
        if isinstance(spec, dtype):
            return spec
        text = "float64" if spec is None else spec.__name__.rstrip("_") if isinstance(spec, type) else spec
        if not isinstance(text, str):
            fix = " Pass its `as_numpy_dtype`." if hasattr(spec, "as_numpy_dtype") else ""
            raise TypeError(f"Cannot interpret '{spec!r}' as a data type.{fix}")
        if text.startswith(">") and dtype(text[1:]).itemsize > 1:
            raise _engine.missing(f"dtype('{text}') outside frombuffer()")
        text = text.lstrip("<>|=")
        name = _ALIASES.get(text, text)
        if name not in _made:
            _made[name] = _make(name)
        return _made[name]

    @property
    def type(self) -> Any:
        from ._scalars import TYPES

        return TYPES[self.kind if self.kind in "USO" else self.name]

    def __eq__(self, other: object) -> bool:
        try:
            return self is dtype(getattr(other, "as_numpy_dtype", other))
        except (TypeError, NotImplementedError):
            return False

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce__(self) -> tuple[Any, ...]:
        return dtype, (str(self),)

    def __str__(self) -> str:
        return {"U": f"<U{self.width}", "S": f"|S{self.width}"}.get(self.kind, self.name)

    def __repr__(self) -> str:
        return f"dtype('{'O' if self.kind == 'O' else str(self).lstrip('|')}')"


_made: dict[str, dtype] = {}


def _make(name: str) -> dtype:
    made = object.__new__(dtype)
    if name in NUMERIC:
        made.name, made.kind, made.itemsize = name, NUMERIC[name][0], struct.calcsize("<" + NUMERIC[name][1])
    elif name == "bfloat16":
        made.name, made.kind, made.itemsize = name, "f", 2
    elif name in COMPLEX:
        made.name, made.kind, made.itemsize = name, "c", COMPLEX[name]
    elif name == "object":
        made.name, made.kind, made.itemsize = name, "O", 8
    elif name[:1] in ("U", "S") and (name[1:] or "0").isdigit():
        made.kind, made.width = name[0], int(name[1:] or 0)
        made.itemsize = made.width * (4 if made.kind == "U" else 1)
        made.name = f"{'str' if made.kind == 'U' else 'bytes'}{made.itemsize * 8 or ''}"
    elif name in _LACKING:
        raise _engine.missing(name)
    else:
        raise TypeError(f"data type '{name}' not understood")
    return made


BOOL, INT64, FLOAT64, OBJECT = dtype("bool"), dtype("int64"), dtype("float64"), dtype("object")


def promote(a: dtype, b: dtype) -> dtype:
    """The smallest dtype that holds the values of both."""
    if a is b or b.kind == "b":
        return a
    if a.kind == "b":
        return b
    kinds = {a.kind, b.kind}
    if "c" in kinds:
        raise _engine.missing("result_type() of complex values")
    if "O" in kinds:
        return OBJECT
    if kinds & {"U", "S"}:
        widths = [each.width if each.kind in "US" else 32 if each.kind == "f" else 21 for each in (a, b)]
        return dtype(f"{'U' if 'U' in kinds else 'S'}{max(widths)}")
    # Beside another kind, an integer needs twice its bytes: for its sign, or for an exponent.
    if "bfloat16" in (a.name, b.name) and max(a.itemsize, b.itemsize) == 2:
        return dtype("float32")
    kind = (
        "f" if "f" in kinds or (kinds == {"i", "u"} and "uint64" in (a.name, b.name)) else "i" if "i" in kinds else "u"
    )
    return dtype(f"{kind}{min(8, max(each.itemsize * (1 if each.kind == kind else 2) for each in (a, b)))}")


def bounds(of: dtype) -> tuple[int, int]:
    bits = of.itemsize * 8
    return (0, 2**bits - 1) if of.kind == "u" else (-(2 ** (bits - 1)), 2 ** (bits - 1) - 1)


def _narrowed(code: str, value: Any) -> float:
    number = float(value)
    try:
        return struct.unpack(code, struct.pack(code, number))[0]
    except OverflowError:
        return math.copysign(math.inf, number)


to_float16, to_float32 = partial(_narrowed, "<e"), partial(_narrowed, "<f")


def _to_bfloat16(value: Any) -> float:
    (bits,) = struct.unpack("<I", struct.pack("<f", to_float32(value)))
    return struct.unpack("<f", struct.pack("<I", (bits + 0x7FFF + (bits >> 16 & 1)) & 0xFFFF0000))[0]


def _as_text(value: Any) -> str:
    return value.decode() if isinstance(value, bytes) else str(value)


def _as_bytes(value: Any) -> bytes:
    return value if isinstance(value, bytes) else str(value).encode("ascii")


def storer(to: dtype, wrap: bool = False) -> Callable[[Any], Any]:
    """Turns a Python value into an item. An integer that does not fit is refused, or with `wrap` loses its top bits."""
    if to.kind == "f":
        return _to_bfloat16 if to.name == "bfloat16" else {2: to_float16, 4: to_float32, 8: float}[to.itemsize]
    if to.kind == "c":
        part = to_float32 if to.itemsize == 8 else float
        return lambda value: complex(part(complex(value).real), part(complex(value).imag))
    if to.kind == "U":
        return lambda value: _as_text(value)[: to.width or None].rstrip("\0")
    if to.kind == "S":
        return lambda value: _as_bytes(value)[: to.width or None].rstrip(b"\0")
    if to.kind in "bO":
        return bool if to.kind == "b" else lambda value: value
    low, high = bounds(to)

    def store(value: Any) -> int:
        whole = low if wrap and isinstance(value, float) and not math.isfinite(value) else int(value)
        if low <= whole <= high:
            return whole
        if not wrap:
            raise OverflowError(f"Python integer {whole} out of bounds for {to.name}")
        return (whole - low) % (high - low + 1) + low

    return store


def sized(of: dtype, items: Iterable[Any]) -> dtype:
    """A dtype for text with no width takes that of its longest item."""
    if of.kind not in "US" or of.width > 0:
        return of
    return dtype(f"{of.kind}{max(map(len, items), default=1) or 1}")


class iinfo:
    def __init__(self, int_type: Any) -> None:
        self.dtype = dtype(int_type)
        if self.dtype.kind not in "iu":
            raise ValueError(f"Invalid integer data type '{self.dtype.kind}'.")
        self.bits = self.dtype.itemsize * 8
        self.min, self.max = bounds(self.dtype)


class finfo:
    def __init__(self, float_type: Any) -> None:
        self.dtype = dtype(float_type)
        if self.dtype.kind != "f":
            raise ValueError(f"data type {self.dtype} not inexact")
        self.bits = self.dtype.itemsize * 8
        fraction, exponent = {16: (10, 15), 32: (23, 127), 64: (52, 1023)}[self.bits]
        self.eps = self.dtype.type(2.0**-fraction)
        self.max = self.dtype.type((2 - 2.0**-fraction) * 2.0**exponent)
        self.min = -self.max
        self.tiny = self.dtype.type(2.0 ** (1 - exponent))
