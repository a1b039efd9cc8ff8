"""The types of an array's items, such as `np.int32`."""

from __future__ import annotations

import numbers
from collections.abc import Callable
from typing import Any, ClassVar

import numpy
from _rowsplit.bridge.handles import resolve

from . import _dtypes, _items
from ._operators import Methods


class generic(Methods):
    __module__ = "numpy"
    shape = _shape = ()
    ndim, size = 0, 1
    _is_immutable = True
    dtype: ClassVar[_dtypes.dtype]
    _dtype: ClassVar[_dtypes.dtype]
    _value: Any

    def __new__(cls, value: Any = 0) -> Any:
        if type(value) in (int, float, bool, str):
            return cls.dtype._box(_items.storer(cls.dtype)(value))
        return numpy.array(value, cls.dtype)[()]

    def _flat(self) -> list[Any]:
        return [self._value]

    def item(self) -> Any:
        return self._value

    tolist = item

    def astype(self, dtype: Any, **options: Any) -> Any:
        if self._dtype.kind == "f" and (to := _dtypes.dtype(dtype)).kind == "f":
            return to._box(_items.storer(to)(self._value))
        return numpy.asarray(self).astype(dtype, **options)[()]

    def copy(self) -> Any:
        return self

    T: Any = property(copy)

    def __getitem__(self, key: Any) -> Any:
        return numpy.asarray(self)[key]

    # Otherwise `__getitem__` would make it iterable.
    __iter__: Any = None

    def __bool__(self) -> bool:
        return bool(self._value)

    def __int__(self) -> int:
        return int(self._value)

    def __float__(self) -> float:
        return float(self._value)

    def __hash__(self) -> int:
        return hash(self._value)

    def __reduce__(self) -> tuple[Any, ...]:
        return numpy._pickles.reduce_scalar(self)

    def __round__(self, ndigits: int | None = None) -> Any:
        return round(self._value) if ndigits is None else numpy.round(self, ndigits)

    def __format__(self, spec: str) -> str:
        return format(self._value, spec)

    def __str__(self) -> str:
        return str(self._value)

    def __repr__(self) -> str:
        return f"np.{self!s}_" if self.dtype.kind == "b" else f"np.{self.dtype.name}({str(self).strip('()')})"


class number(generic):
    __module__ = "numpy"

    def is_integer(self) -> bool:
        return self._value.is_integer()


class integer(number):
    __module__ = "numpy"
    numerator, denominator = property(generic.item), 1

    def __index__(self) -> int:
        return self._value


def _family(name: str, base: type) -> Any:
    return type(name, (base,), {"__module__": "numpy"})


signedinteger, unsignedinteger = _family("signedinteger", integer), _family("unsignedinteger", integer)
inexact = _family("inexact", number)


class floating(inexact):
    __module__ = "numpy"

    def as_integer_ratio(self) -> tuple[int, int]:
        return self._value.as_integer_ratio()

    def __str__(self) -> str:
        if self.dtype.name == "bfloat16":
            return f"{self._value:g}"
        return resolve("numpy._floats:scalar_text")(self._value, self.dtype.itemsize)


class complexfloating(inexact):
    __module__ = "numpy"

    def __new__(cls, real: Any = 0, imag: Any = None) -> Any:
        return super().__new__(cls, real if imag is None else complex(real, imag))

    def __complex__(self) -> complex:
        return self._value

    def __str__(self) -> str:
        shortest, value = resolve("numpy._floats:shortest"), self._value
        return str(complex(*(shortest(part, self.dtype.itemsize // 2) for part in (value.real, value.imag))))


numbers.Integral.register(integer)
numbers.Real.register(floating)
numbers.Complex.register(complexfloating)


def _scalar_type(name: str) -> Any:
    own = _dtypes.dtype(name)
    family = {"b": generic, "i": signedinteger, "u": unsignedinteger, "f": floating, "c": complexfloating}[own.kind]
    members = {"dtype": own, "_dtype": own, "itemsize": own.itemsize, "nbytes": own.itemsize, "__module__": "numpy"}
    return type(name, (family, float) if name == "float64" else (family,), members)


class str_(str):
    __module__ = "numpy"
    dtype = property(lambda self: _dtypes.dtype(f"U{len(self)}"))

    def item(self) -> str:
        return str(self)

    tolist = item

    def __repr__(self) -> str:
        return f"np.str_({str(self)!r})"


class bytes_(bytes):
    __module__ = "numpy"
    dtype = property(lambda self: _dtypes.dtype(f"S{len(self)}"))

    def item(self) -> bytes:
        return bytes(self)

    tolist = item

    def __str__(self) -> str:
        return repr(bytes(self))

    def __repr__(self) -> str:
        return f"np.bytes_({self})"


class object_:
    __module__ = "numpy"


TYPES: dict[str, Any] = {name: _scalar_type(name) for name in _dtypes.NUMERIC} | {"U": str_, "S": bytes_, "O": object_}


def _maker(kind: Any) -> Callable[[Any], Any]:
    is_float = issubclass(kind, float)

    def make(item: Any) -> Any:
        made: Any = float.__new__(kind, item) if is_float else object.__new__(kind)
        made._value = item
        return made

    return make


False_, True_ = _BOOLS = tuple(map(_maker(TYPES["bool"]), (False, True)))


def boxer(of: _dtypes.dtype) -> Callable[[Any], Any]:
    if of.kind in "iufc":
        return _maker(TYPES[of.name])
    return _BOOLS.__getitem__ if of.kind == "b" else (lambda item: item) if of.kind == "O" else TYPES[of.kind]


def boxed(item: Any, of: _dtypes.dtype) -> Any:
    """An item as indexing gives it. Expects a value that the dtype holds."""
    return of._box(item)
