"""The types of an array's items, such as `np.int32`."""

from __future__ import annotations

import numbers
from typing import Any, ClassVar

import numpy

from . import _dtypes, _floats
from ._operators import Operators


class generic(Operators):
    __module__ = "numpy"
    shape: ClassVar[tuple[int, ...]] = ()
    ndim, size = 0, 1
    dtype: Any
    _value: Any

    def __new__(cls, value: Any = 0) -> Any:
        if type(value) in (int, float, bool, str):
            return cls._of(_dtypes.storer(cls.dtype)(value))
        return numpy.array(value, cls.dtype)[()]

    @classmethod
    def _of(cls, item: Any) -> Any:
        """Expects an item as this dtype stores it."""
        made: Any = float.__new__(cls, item) if issubclass(cls, float) else object.__new__(cls)
        made._value = item
        return made

    def _flat(self) -> list[Any]:
        return [self._value]

    def item(self) -> Any:
        return self._value

    tolist = item

    def astype(self, dtype: Any) -> Any:
        return numpy.asarray(self).astype(dtype)[()]

    def reshape(self, *shape: Any) -> Any:
        return numpy.asarray(self).reshape(*shape)

    def flatten(self) -> Any:
        return self.reshape(1)

    def tobytes(self) -> bytes:
        return numpy.asarray(self).tobytes()

    def __bool__(self) -> bool:
        return bool(self._value)

    def __int__(self) -> int:
        return int(self._value)

    def __float__(self) -> float:
        return float(self._value)

    def __hash__(self) -> int:
        return hash(self._value)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._value,)

    def __round__(self, ndigits: int | None = None) -> Any:
        return round(self._value) if ndigits is None else numpy.round(self, ndigits)

    def __format__(self, spec: str) -> str:
        return format(self._value, spec)

    def __str__(self) -> str:
        if self.dtype.name == "bfloat16":
            return f"{self._value:g}"
        return _floats.scalar_text(self._value, self.dtype.itemsize) if self.dtype.kind == "f" else str(self._value)

    def __repr__(self) -> str:
        return f"np.{self!s}_" if self.dtype.kind == "b" else f"np.{self.dtype.name}({self!s})"


class number(generic):
    __module__ = "numpy"

    def is_integer(self) -> bool:
        return self._value.is_integer()


class integer(number):
    __module__ = "numpy"

    def __index__(self) -> int:
        return self._value


class floating(number):
    __module__ = "numpy"


class complexfloating(number):
    __module__ = "numpy"
    real = property(lambda self: numpy.real(self))
    imag = property(lambda self: numpy.imag(self))

    def __complex__(self) -> complex:
        return self._value

    def __str__(self) -> str:
        parts = (_floats.shortest(part, self.dtype.itemsize // 2) for part in (self._value.real, self._value.imag))
        return str(complex(*parts))

    def __repr__(self) -> str:
        return f"np.{self.dtype.name}({str(self).strip('()')})"


numbers.Integral.register(integer)
numbers.Real.register(floating)


def _scalar_type(name: str) -> Any:
    own = _dtypes.dtype(name)
    bases = (
        (floating, float)
        if name == "float64"
        else ({"b": generic, "f": floating, "c": complexfloating}.get(own.kind, integer),)
    )
    return type(name, bases, {"dtype": own, "itemsize": own.itemsize, "__module__": "numpy"})


class str_(str):
    __module__ = "numpy"

    def item(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return f"np.str_({str(self)!r})"


class bytes_(bytes):
    __module__ = "numpy"

    def item(self) -> bytes:
        return bytes(self)

    def __str__(self) -> str:
        return repr(bytes(self))

    def __repr__(self) -> str:
        return f"np.bytes_({self})"


class object_:
    __module__ = "numpy"


TYPES: dict[str, Any] = {name: _scalar_type(name) for name in (*_dtypes.NUMERIC, "bfloat16", *_dtypes.COMPLEX)}
TYPES |= {"U": str_, "S": bytes_, "O": object_}
_BOOLS = (TYPES["bool"]._of(False), TYPES["bool"]._of(True))


def isscalar(element: Any) -> bool:
    return isinstance(element, (generic, numbers.Number, str, bytes))


def issubdtype(arg1: Any, arg2: Any) -> bool:
    kinds = [
        each if each in (generic, number, integer, floating) else _dtypes.dtype(each).type for each in (arg1, arg2)
    ]
    return issubclass(*kinds)


def boxed(item: Any, of: _dtypes.dtype) -> Any:
    """An item as indexing gives it."""
    if of.kind in "iufc":
        return TYPES[of.name]._of(item)
    return _BOOLS[item] if of.kind == "b" else item if of.kind == "O" else TYPES[of.kind](item)
