"""Dtypes: their names, their layout, and how two of them combine."""

from __future__ import annotations

import builtins
import re
from functools import cache, cached_property, lru_cache, reduce
from typing import Any

from _rowsplit.bridge.handles import resolve

from ._errors import bad_type, missing

# Each name's kind, size, letter in numpy and letter in `struct`.
NUMERIC = {
    "bool": ("b", 1, "?", "?"),
    "int8": ("i", 1, "b", "b"),
    "int16": ("i", 2, "h", "h"),
    "int32": ("i", 4, "i", "i"),
    "int64": ("i", 8, "l", "q"),
    "uint8": ("u", 1, "B", "B"),
    "uint16": ("u", 2, "H", "H"),
    "uint32": ("u", 4, "I", "I"),
    "uint64": ("u", 8, "L", "Q"),
    "bfloat16": ("f", 2, "E", "H"),
    "float16": ("f", 2, "e", "e"),
    "float32": ("f", 4, "f", "f"),
    "float64": ("f", 8, "d", "d"),
    "complex64": ("c", 8, "F", "F"),
    "complex128": ("c", 16, "D", "D"),
}


def pairs(text: str) -> dict[str, str]:
    return {key: value for key, _, value in (pair.partition("=") for pair in text.split())}


ALIASES = pairs("""bool_=bool byte=int8 short=int16 intc=int32 int_=int64 intp=int64 long=int64 longlong=int64
    ubyte=uint8 ushort=uint16 uintc=uint32 uint=uint64 uintp=uint64 half=float16 single=float32 double=float64
    csingle=complex64 cdouble=complex128""")
_NAMES = ALIASES | {"int": "int64", "float": "float64", "complex": "complex128", "q": "int64", "Q": "uint64"}
_NAMES |= {
    "O": "object",
    "O4": "object",
    "O8": "object",
    "object_": "object",
    "str": "U",
    "str_": "U",
    "unicode": "U",
    "bytes": "S",
    "bytes_": "S",
}
_NAMES |= {short: name for name, (kind, size, char, _) in NUMERIC.items() for short in (char, f"{kind}{size}")}
_LACKING = re.compile(r"datetime64|timedelta64|[Mm]8|V\d*$|void|float128|longdouble|T$|.*,")


class dtype:
    """What an array's items are. There is one object for each, so `is` compares them."""

    __module__ = "numpy"
    __hash__ = object.__hash__
    _is_immutable = True
    names = fields = None
    name: builtins.str
    kind: builtins.str
    char: builtins.str
    str: builtins.str
    byteorder: builtins.str
    itemsize: int
    isnative: bool
    # To core an item is `_lanes` numbers of the dtype `_lane`: the parts of a complex value, or the characters of text.
    # Offsets and strides count these, which take `_unit` bytes each.
    _lane: builtins.str
    _lanes: int
    _unit: int
    _native: dtype

    def __new__(cls, spec: Any, align: bool = False, copy: bool = False) -> dtype:
        if type(spec) is dtype:
            return spec
        if spec is None or isinstance(spec, (type, builtins.str)):
            return _parse(spec)
        if type(spec) is bytes:
            return _parse(spec.decode())
        if isinstance(spec, (list, dict, tuple)):
            raise missing("dtype with fields")
        if type(getattr(spec, "dtype", None)) is dtype:
            return spec.dtype
        fix = "Pass its `as_numpy_dtype`." if hasattr(spec, "as_numpy_dtype") else None
        raise bad_type(f"Cannot interpret '{spec!r}' as a data type.", fix)

    def newbyteorder(self, new_order: builtins.str = "S") -> dtype:
        is_big = {"S": self.isnative, "|": not self.isnative}.get(new_order, new_order[0] in ">bB")
        return _parse(">" + self.str[1:]) if is_big else self._native

    def __eq__(self, other: object) -> bool:
        try:
            return self is dtype(getattr(other, "as_numpy_dtype", other))
        except (TypeError, NotImplementedError):
            return False

    def __reduce__(self) -> tuple[Any, ...]:
        return dtype, (str(self),)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        """numpy's pickles give the byte order only after they have made the dtype."""
        if state[1] in (">", b">"):
            raise missing("ndarray with a big-endian dtype in a pickle")

    def __str__(self) -> builtins.str:
        return self.name if self.isnative and self.kind not in "US" else self.str

    def __repr__(self) -> builtins.str:
        return f"dtype('{'O' if self.kind == 'O' else str(self).lstrip('|')}')"

    @cached_property
    def _read(self) -> Any:
        return resolve("numpy._items:reader")(self)

    @cached_property
    def _box(self) -> Any:
        return resolve("numpy._scalars:boxer")(self)

    @property
    def type(self) -> Any:
        return resolve("numpy._scalars:TYPES")[self.kind if self.kind in "USO" else self.name]


@lru_cache(256)
def _parse(spec: Any) -> dtype:
    text = "float64" if spec is None else spec.__name__ if isinstance(spec, type) else spec
    bare = text.lstrip("<>|=")
    name = _NAMES.get(bare, bare)
    if name in NUMERIC or name == "object":
        return _make(name, 0, False) if text[0] != ">" or name == "object" else _make(name, 0, True)
    if re.fullmatch(r"[US]\d*", name):
        return _make(name[0], int(name[1:] or 0), text[0] == ">")
    if isinstance(spec, type):
        if spec.__module__ == "numpy" and spec.__name__ != "ndarray":
            raise bad_type(f"`np.{text}` is a family of dtypes.", "Name one of them, such as `np.float32`.")
        return OBJECT
    raise missing(name) if _LACKING.match(name) else bad_type(f"data type '{text}' not understood")


@cache
def _make(name: str, width: int, is_big: bool) -> dtype:
    made = object.__new__(dtype)
    if name in ("U", "S"):
        made._lane, made._unit = ("uint32", 4) if name == "U" else ("uint8", 1)
        made.kind, made.char, made.itemsize, made._lanes = name, name, width * made._unit, width
        made.name = f"{'str' if name == 'U' else 'bytes'}{made.itemsize * 8 or ''}"
    else:
        made.name, (made.kind, made.itemsize, made.char, _) = name, NUMERIC.get(name, ("O", 8, "O", ""))
        made._lane, made._lanes = (f"float{made.itemsize * 4}", 2) if made.kind == "c" else (name, 1)
        made._unit = 1 if name == "object" else made.itemsize // made._lanes
    if is_big and made._unit == 1:
        return _make(name, width, False)
    made.isnative, made._native = not is_big, _make(name, width, False) if is_big else made
    made.byteorder = "|" if made._unit == 1 else ">" if is_big else "="
    made.str = made.byteorder.replace("=", "<") + made.kind + str("" if name == "object" else width or made.itemsize)
    return made


BOOL, UINT8, INT32, INT64, UINT64 = map(dtype, ("bool", "uint8", "int32", "int64", "uint64"))
FLOAT16, FLOAT32, FLOAT64, COMPLEX128, OBJECT = map(dtype, ("float16", "float32", "float64", "complex128", "object"))
PYTHON_TYPES: dict[Any, dtype] = {bool: BOOL, int: INT64, float: FLOAT64, complex: COMPLEX128}
_RANKS = {"b": 0, "u": 1, "i": 1, "f": 2, "c": 3}


def text_width(of: dtype) -> int:
    """The most characters that an item needs as text."""
    if of.kind in "iu":
        return {1: 3, 2: 5, 4: 10, 8: 20}[of.itemsize] + (of.kind == "i")
    return {"b": 5, "f": 32, "c": 64}.get(of.kind, of._lanes)


@lru_cache(1024)
def promote(a: dtype, b: dtype) -> dtype:
    """The smallest dtype that holds the values of both."""
    a, b, kinds = a._native, b._native, {a.kind, b.kind}
    if a is b or "O" in kinds:
        return a if a is b else OBJECT
    if kinds & {"U", "S"}:
        return dtype(f"{'U' if 'U' in kinds else 'S'}{max(text_width(a), text_width(b))}")
    if "b" in kinds:
        return a if b is BOOL else b
    if "c" in kinds:
        return dtype(f"c{2 * promote(dtype(a._lane), dtype(b._lane)).itemsize}")
    if "bfloat16" in (a.name, b.name) and max(a.itemsize, b.itemsize) == 2:
        return FLOAT32
    kind = "f" if "f" in kinds or ("i" in kinds and (a is UINT64 or b is UINT64)) else "i" if "i" in kinds else "u"
    # Beside another kind, an integer needs twice its bytes: for its sign, or for an exponent.
    return dtype(f"{kind}{min(8, max(each.itemsize * (1 if each.kind == kind else 2) for each in (a, b)))}")


def common_dtype(*operands: Any) -> dtype:
    """Of dtypes and Python's number types. Those take the dtype beside them, unless they are of a higher kind."""
    common = reduce(promote, [each._native for each in operands if type(each) is dtype] or [BOOL])
    for own in [PYTHON_TYPES[each] for each in operands if type(each) is not dtype]:
        if common.kind not in _RANKS or _RANKS[own.kind] > _RANKS[common.kind]:
            common = promote(common, dtype("complex64") if common.kind == "f" else own)
    return common


def bounds(of: dtype) -> tuple[int, int]:
    bits = of.itemsize * 8
    return (0, 2**bits - 1) if of.kind == "u" else (-(2 ** (bits - 1)), 2 ** (bits - 1) - 1)


def can_cast(from_: Any, to: Any, casting: str = "safe") -> bool:
    source, target = dtype(from_), dtype(to)
    if casting in ("no", "equiv"):
        return source is target or (casting == "equiv" and source._native is target._native)
    is_safe = promote(source, target) is target._native or (target.itemsize == 0 and source.kind != "O")
    keeps_kind = "buifcSUO".index(source.kind) <= "buifcSUO".index(target.kind)
    return is_safe or casting == "unsafe" or (casting == "same_kind" and keeps_kind)


def check_cast(source: dtype, target: dtype, casting: str) -> None:
    if source is not target and casting != "unsafe" and not can_cast(source, target, casting):
        problem = f"Cannot cast from {source!r} to {target!r} with casting rule '{casting}'."
        raise bad_type(problem, "Convert with `astype` first. Unlike `x /= y`, `x = x / y` may change the dtype.")
