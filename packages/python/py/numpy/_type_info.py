"""Questions about dtypes."""

import numbers
from typing import Any

from ._create import asarray
from ._dtypes import PYTHON_TYPES, bounds, common_dtype, dtype, promote
from ._errors import bad_value
from ._scalars import generic


class iinfo:
    def __init__(self, int_type: Any) -> None:
        self.dtype = dtype(int_type)
        if self.dtype.kind not in "iu":
            raise bad_value(f"Invalid integer data type '{self.dtype.kind}'.")
        self.bits = self.dtype.itemsize * 8
        self.min, self.max = bounds(self.dtype)

    def __repr__(self) -> str:
        return f"iinfo(min={self.min}, max={self.max}, dtype={self.dtype})"


class finfo:
    def __init__(self, float_type: Any) -> None:
        given = dtype(type(float_type) if type(float_type) is float else float_type)
        if given.kind not in "fc":
            raise bad_value(f"data type {given} not inexact")
        self.dtype = dtype(given._lane)
        self.bits = self.dtype.itemsize * 8
        self.nmant, exponent = {"e": (10, 15), "E": (7, 127), "f": (23, 127), "d": (52, 1023)}[self.dtype.char]
        self.precision = int(self.nmant * 0.30103)
        self.eps = self.dtype.type(2.0**-self.nmant)
        self.resolution = self.dtype.type(10.0**-self.precision)
        self.max = self.dtype.type((2 - 2.0**-self.nmant) * 2.0**exponent)
        self.min = -self.max
        self.tiny = self.smallest_normal = self.dtype.type(2.0 ** (1 - exponent))


def result_type(*arrays_and_dtypes: Any) -> dtype:
    return common_dtype(*(type(each) if type(each) in PYTHON_TYPES else dtype(each) for each in arrays_and_dtypes))


def promote_types(type1: Any, type2: Any) -> dtype:
    return promote(dtype(type1), dtype(type2))


def isscalar(element: Any) -> bool:
    return isinstance(element, (generic, numbers.Number, str, bytes))


def iscomplexobj(x: Any) -> bool:
    return asarray(x).dtype.kind == "c"


def iterable(y: Any) -> bool:
    try:
        iter(y)
    except TypeError:
        return False
    return True


def issubdtype(arg1: Any, arg2: Any) -> bool:
    one, other = (it if isinstance(it, type) and issubclass(it, generic) else dtype(it).type for it in (arg1, arg2))
    return other is generic or issubclass(one, other)
