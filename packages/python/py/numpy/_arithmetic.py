"""numpy's ufuncs. Core has a loop of the same name for each, in kernels/numpy/loops.ts."""

import cmath
import math
import operator
from typing import Any

from ._ufunc import ufunc


def _define(names: str, nin: int, rule: str, *pythons: Any, is_exact: bool = False) -> None:
    """`is_exact` says that Python's function gives numpy's result for real numbers, or raises."""
    for name, python in zip(names.split(), pythons or [None] * len(names.split()), strict=True):
        globals()[name] = ufunc(name, nin, rule, python, python if is_exact else math.sqrt if name == "sqrt" else None)


def _of(module: Any, names: str) -> list[Any]:
    return [getattr(module, name) for name in names.split()]


_define("add subtract multiply", 2, "same", *_of(operator, "add sub mul"), is_exact=True)
_define("maximum", 2, "same", lambda a, b: a if a >= b or a != a else b, is_exact=True)
_define("minimum", 2, "same", lambda a, b: a if a <= b or a != a else b, is_exact=True)
_define("fmax fmin", 2, "same")
_define("divide", 2, "ratio", operator.truediv, is_exact=True)
_define("floor_divide remainder", 2, "number", *_of(operator, "floordiv mod"), is_exact=True)
_define("power fmod", 2, "number", operator.pow, None)
_define("arctan2 copysign hypot logaddexp", 2, "float")
_define("equal not_equal less less_equal", 2, "compare", *_of(operator, "eq ne lt le"), is_exact=True)
_define("greater greater_equal", 2, "compare", *_of(operator, "gt ge"), is_exact=True)
_define("bitwise_and bitwise_or bitwise_xor", 2, "bits", *_of(operator, "and_ or_ xor"), is_exact=True)
_define("left_shift right_shift", 2, "bits", *_of(operator, "lshift rshift"))
_define("logical_and logical_or logical_xor", 2, "logic", *_of(operator, "and_ or_ xor"), is_exact=True)

_define("absolute negative positive", 1, "same", *_of(operator, "abs neg pos"), is_exact=True)
_define("floor ceil trunc", 1, "same", *_of(math, "floor ceil trunc"))
_define("sign", 1, "same", lambda x: x and x / abs(x))
_define("square conjugate", 1, "number", lambda x: x * x, lambda x: x.conjugate(), is_exact=True)
_define("invert", 1, "bits", operator.invert)
_define("logical_not", 1, "logic", operator.not_, is_exact=True)
_define("isfinite isinf isnan", 1, "test", *_of(cmath, "isfinite isinf isnan"), is_exact=True)
_define("signbit", 1, "test")
_define("cbrt exp2 expm1 log1p log2", 1, "float")
_define("rint", 1, "float", lambda x: complex(round(x.real, 0), round(x.imag, 0)))
_define("cos cosh exp log log10", 1, "float", *_of(cmath, "cos cosh exp log log10"))
_define("sin sinh sqrt tan tanh", 1, "float", *_of(cmath, "sin sinh sqrt tan tanh"))
_define("arccos arccosh arcsin arcsinh arctan arctanh", 1, "float", *_of(cmath, "acos acosh asin asinh atan atanh"))
