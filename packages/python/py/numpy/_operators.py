"""The operators and methods of arrays and scalars. Most are numpy's functions under another name."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

import numpy
from _rowsplit.bridge.handles import resolve

from ._errors import bad_type, bad_value, missing
from ._names import member

_METHODS = """all any argmax argmin argpartition argsort choose clip conj conjugate cumprod cumsum diagonal dot max mean
min nonzero prod put ravel repeat round searchsorted squeeze std sum swapaxes take trace var"""
_LACKING = "ctypes device dump dumps getfield resize setfield to_device".split()
_PLAIN = frozenset({int, float, bool})


def forwarded(path: str) -> Callable[..., Any]:
    return lambda self, *args, **options: resolve(path)(self, *args, **options)


def _defers(self: Any, other: Any, function: str) -> bool:
    """A tensor answers for itself, with a tensor. So does a list that is repeated."""
    if function == "multiply" and isinstance(other, (list, tuple, str, bytes)):
        return isinstance(self, numpy.number)
    return getattr(type(other), "__array_priority__", 0) >= 100


def _operator(function: str, is_reflected: bool = False, in_place: bool = False) -> Any:
    # What serves two scalars, by their types. Only numpy's and Python's own are kept.
    forms: dict[tuple[type, type], Any] = {}

    def apply(self: Any, other: Any) -> Any:
        types = (type(other), type(self)) if is_reflected else (type(self), type(other))
        if (form := forms.get(types, False)) is False:
            if type(other) not in _PLAIN and not isinstance(other, Methods):
                return NotImplemented if _defers(self, other, function) else compute(self, other)
            form = forms[types] = resolve("numpy._ufunc:scalar_form")(function, *types)
        value = form and (form(other, self) if is_reflected else form(self, other))
        return compute(self, other) if value is None else value

    def compute(self: Any, other: Any) -> Any:
        if in_place:
            return member(function)(self, other, out=self)
        return member(function)(other, self) if is_reflected else member(function)(self, other)

    return apply


def _both_ways(function: str) -> tuple[Any, Any]:
    return _operator(function), _operator(function, is_reflected=True)


def _in_place(functions: str) -> list[Any]:
    return [_operator(function, in_place=True) for function in functions.split()]


def _method(function: str) -> Any:
    return lambda *args, **options: member(function)(*args, **options)


class Methods:
    """What arrays and scalars share."""

    __slots__ = ()
    T: Any = property(lambda self: numpy.transpose(self))
    real: Any = property(lambda self: numpy.real(self), lambda self, value: self.real.__setitem__(..., value))
    imag: Any = property(lambda self: numpy.imag(self), lambda self, value: self.imag.__setitem__(..., value))
    view, byteswap, tobytes, tofile = (
        forwarded(f"numpy._raw:{name}") for name in ("view", "byteswap", "tobytes", "tofile")
    )
    __add__, __radd__ = _both_ways("add")
    __sub__, __rsub__ = _both_ways("subtract")
    __mul__, __rmul__ = _both_ways("multiply")
    __truediv__, __rtruediv__ = _both_ways("divide")
    __floordiv__, __rfloordiv__ = _both_ways("floor_divide")
    __mod__, __rmod__ = _both_ways("remainder")
    __divmod__, __rdivmod__ = _both_ways("divmod")
    __pow__, __rpow__ = _both_ways("power")
    __matmul__, __rmatmul__ = _both_ways("matmul")
    __and__, __rand__ = _both_ways("bitwise_and")
    __or__, __ror__ = _both_ways("bitwise_or")
    __xor__, __rxor__ = _both_ways("bitwise_xor")
    __lshift__, __rlshift__ = _both_ways("left_shift")
    __rshift__, __rrshift__ = _both_ways("right_shift")
    __eq__, __ne__, __lt__, __le__ = map(_operator, ("equal", "not_equal", "less", "less_equal"))
    __gt__, __ge__ = map(_operator, ("greater", "greater_equal"))
    __neg__, __pos__, __abs__, __invert__ = map(_method, ("negative", "positive", "absolute", "invert"))

    def reshape(self, *shape: Any, **options: Any) -> Any:
        return member("reshape")(self, shape[0] if len(shape) == 1 else shape, **options)

    def transpose(self, *axes: Any) -> Any:
        return member("transpose")(self, axes[0] if len(axes) == 1 else axes or None)

    def flatten(self, order: str = "C") -> Any:
        return numpy.ravel(numpy.array(self, order="C" if order == "K" else order), order)

    def __getattr__(self, name: str) -> Any:
        if name in _LACKING:
            raise missing(f"ndarray.{name}", attribute=True)
        raise AttributeError(f"'numpy.{type(self).__name__}' object has no attribute '{name}'")


class ArrayMethods(Methods):
    __slots__ = ()
    flat: Any = property(forwarded("numpy._raw:flatiter"), lambda self, value: self.flat.__setitem__(..., value))
    flags: Any = property(forwarded("numpy._raw:flagsobj"))
    mT = property(lambda self: self.swapaxes(-1, -2))
    __str__, __repr__ = forwarded("numpy._printing:array_str"), forwarded("numpy._printing:array_repr")
    __iadd__, __isub__, __imul__, __itruediv__ = _in_place("add subtract multiply divide")
    __ifloordiv__, __imod__, __ipow__, __imatmul__ = _in_place("floor_divide remainder power matmul")
    __iand__, __ior__, __ixor__ = _in_place("bitwise_and bitwise_or bitwise_xor")
    __ilshift__, __irshift__ = _in_place("left_shift right_shift")

    def setflags(self: Any, write: bool | None = None) -> None:
        self._writeable = self._writeable if write is None else bool(write)

    def fill(self: Any, value: Any) -> None:
        self[...] = resolve("numpy._create:from_lists")(value, self.dtype, 0)

    def sort(self: Any, axis: int = -1, kind: str | None = None, *, stable: bool | None = None) -> None:
        self[...] = numpy.sort(self, operator.index(axis))

    def partition(self: Any, kth: Any, axis: int = -1) -> None:
        self[...] = numpy.partition(self, kth, axis)

    def compress(self, condition: Any, axis: int | None = None) -> Any:
        return numpy.compress(condition, self, axis)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return numpy.asarray(self, dtype, copy=copy)

    def __contains__(self, value: Any) -> bool:
        return bool(numpy.any(self == value))

    def __bool__(self: Any) -> bool:
        if self.size != 1:
            subject = "an array with more than one element" if self.size else "an empty array"
            raise bad_value(f"The truth value of {subject} is ambiguous. Use a.any() or a.all()")
        return bool(self.item())

    def _scalar(self: Any) -> Any:
        if self.shape:
            raise bad_type("only 0-dimensional arrays can be converted to Python scalars")
        return self.item()

    def __int__(self) -> int:
        return int(self._scalar())

    def __float__(self) -> float:
        return float(self._scalar())

    def __complex__(self) -> complex:
        return complex(self._scalar())

    def __index__(self: Any) -> int:
        if self.shape or self.dtype.kind not in "iu":
            raise bad_type("only integer scalar arrays can be converted to a scalar index")
        return self.item()

    def __copy__(self) -> Any:
        return self.copy()

    def __format__(self: Any, spec: str) -> str:
        return object.__format__(self, spec) if self.shape else format(self.item(), spec)


for _name in _METHODS.split():
    setattr(Methods, _name, _method(_name))
