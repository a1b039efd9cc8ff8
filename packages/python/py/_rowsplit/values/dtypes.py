"""`tf.DType`. Core names a dtype by a string."""

import sys
from typing import Any

from _rowsplit.failures.errors import refusal
from _rowsplit.values.printed import Printed

# Each dtype's number in TensorFlow's protocol buffers, and its size in bytes.
_FACTS = {
    "float32": (1, 4),
    "float64": (2, 8),
    "int32": (3, 4),
    "uint8": (4, 1),
    "int16": (5, 2),
    "int8": (6, 1),
    "string": (7, 0),
    "complex64": (8, 8),
    "int64": (9, 8),
    "bool": (10, 1),
    "bfloat16": (14, 2),
    "uint16": (17, 2),
    "complex128": (18, 16),
    "float16": (19, 2),
    "variant": (21, 0),
    "uint32": (22, 4),
    "uint64": (23, 8),
}
_LARGEST_FLOATS = {
    "bfloat16": 3.3895313892515355e38,
    "float16": 65504.0,
    "float32": 3.4028234663852886e38,
    "float64": sys.float_info.max,
}


class DType(Printed):
    """The type of a tensor's values."""

    name: str
    as_datatype_enum: int
    size: int

    def __new__(cls, type_enum: Any) -> "DType":
        return as_dtype(type_enum)

    def _to_core(self) -> str:
        return self.name

    def __eq__(self, other: object) -> bool:
        return self is _find(other)

    def __hash__(self) -> int:
        return self.as_datatype_enum

    def __reduce__(self) -> tuple[Any, ...]:
        return as_dtype, (self.name,)

    def is_compatible_with(self, other: Any) -> bool:
        return self is as_dtype(other)

    is_subtype_of = is_compatible_with
    base_dtype = property(lambda self: self)
    real_dtype = property(lambda self: DTYPES[f"float{4 * self.size}"] if self.is_complex else self)
    is_bool = property(lambda self: self.name == "bool")
    is_complex = property(lambda self: "complex" in self.name)
    is_floating = property(lambda self: "float" in self.name)
    is_integer = property(lambda self: "int" in self.name)
    is_unsigned = property(lambda self: "uint" in self.name)
    is_numeric = property(lambda self: self.name not in ("bool", "string", "variant"))
    is_numpy_compatible = property(lambda self: self.name != "variant")
    is_quantized = False

    @property
    def as_numpy_dtype(self) -> Any:
        return __import__("numpy").dtype("object" if self.name == "string" else self.name).type

    @property
    def max(self) -> int | float:
        if self.is_integer:
            return 2 ** (8 * self.size - (not self.is_unsigned)) - 1
        if self.name in _LARGEST_FLOATS:
            return _LARGEST_FLOATS[self.name]
        raise refusal("TypeError", "wrong-dtype", f"The dtype {self.name} has no least or greatest value.")

    @property
    def min(self) -> int | float:
        return 0 if self.is_unsigned else -self.max - self.is_integer


def _make(name: str) -> DType:
    dtype = object.__new__(DType)
    dtype.name = name
    dtype.as_datatype_enum, dtype.size = _FACTS[name]
    return dtype


DTYPES = {name: _make(name) for name in _FACTS}
DTYPES.update(half=DTYPES["float16"], double=DTYPES["float64"])

_SPELLINGS: dict[Any, DType] = {
    **DTYPES,
    **{dtype.as_datatype_enum: dtype for dtype in DTYPES.values()},
    **{kind: DTYPES[name] for kind, name in {bool: "bool", int: "int64", float: "float32", "float": "float32"}.items()},
    **dict.fromkeys((str, bytes, object), DTYPES["string"]),
}


def _find(value: Any) -> DType | None:
    if isinstance(value, DType):
        return value
    if type(value) in (str, int, type) and value in _SPELLINGS:
        return _SPELLINGS[value]
    numpy: Any = sys.modules.get("numpy")
    if numpy and (isinstance(value, numpy.dtype) or (isinstance(value, type) and issubclass(value, numpy.generic))):
        dtype = numpy.dtype(value)
        return DTYPES.get("string" if dtype.kind in "OSU" else dtype.name)
    return None


def as_dtype(type_value: Any) -> DType:
    dtype = _find(type_value)
    if dtype is None:
        raise refusal("TypeError", "not-a-dtype", f"{type_value!r} is not a dtype.", "Use one such as `tf.int32`.")
    return dtype
