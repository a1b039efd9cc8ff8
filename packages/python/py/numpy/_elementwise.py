"""Arithmetic item by item. Numpy's rules pick the dtype, and core's ops compute."""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable
from typing import Any

from _rowsplit.failures.errors import refusal

from . import _dtypes, _engine
from ._core import from_flat, ndarray, unwrap
from ._create import asarray
from ._dtypes import BOOL, FLOAT64, INT64
from ._scalars import boxed, generic
from ._shapes import broadcast_arrays, expand_dims, nonzero

_RANKS = {bool: 0, int: 1, float: 2}
_KIND_RANKS = {"b": 0, "i": 1, "u": 1, "f": 2}


def common_dtype(*operands: Any) -> _dtypes.dtype:
    """A Python number takes the dtype of the arrays beside it, unless it is of a higher kind."""
    dtypes = [each.dtype for each in operands if type(each) not in _RANKS]
    common = functools.reduce(_dtypes.promote, dtypes) if dtypes else BOOL
    rank = max((_RANKS.get(type(each), 0) for each in operands), default=0)
    return common if rank <= _KIND_RANKS.get(common.kind, 2) else (INT64, FLOAT64)[rank - 1]


def _operand(given: Any) -> Any:
    return given if type(given) in _RANKS or isinstance(given, generic) else asarray(given)


def widened(given: ndarray) -> ndarray:
    """Core has every op for these dtypes, whose results round or wrap to the narrower ones."""
    return given if given.dtype.name == "uint64" else asarray(given, FLOAT64 if given.dtype.kind == "f" else INT64)


def _not_booleans(op: str, symbol: str) -> BaseException:
    fix = f"Use `{symbol}`, or convert them with `astype(int)`."
    return refusal("TypeError", "wrong-dtype", f"numpy's `{op}` does not take booleans.", fix)


def _binary(op: str | None, python: Callable[[Any, Any], Any], gives: str = "same") -> Callable[[Any, Any], Any]:
    """`python` serves two scalars, which are not worth a trip to core, and what core has no dtype or op for."""

    def apply(x1: Any, x2: Any) -> Any:
        pair = (_operand(x1), _operand(x2))
        common = common_dtype(*pair)
        if gives == "float" and common.kind in "biu":
            common = FLOAT64
        elif gives == "bool" and common.kind in "iu":
            common = INT64
        elif op == "subtract" and common is BOOL:
            raise _not_booleans(op, "^")
        result = BOOL if gives == "bool" else common
        if common.kind in "biuf" and all(type(each) in _RANKS or isinstance(each, generic) for each in pair):
            first, second = map(_dtypes.storer(common), pair)
            if op != "pow" and (second != 0 or op not in ("divide", "floordiv", "floormod")):
                return boxed(_dtypes.storer(result, wrap=True)(python(first, second)), result)
        if op is None or common.kind in "USO":
            left, right = broadcast_arrays(*pair)
            items = list(map(python, left._flat(), right._flat()))
            made = from_flat(items, left.shape, object)
            return unwrap(made.astype(result.kind if result.kind in "US" else result))
        # Core has no power of unsigned integers, but a signed one has the same bits.
        operands = [asarray(each, INT64 if op == "pow" and common.kind == "u" else common) for each in pair]
        return unwrap(asarray(_engine.run(f"math.{op}", *map(widened, operands)), result))

    return apply


def _unary(op: str, gives: str) -> Callable[[Any], Any]:
    def apply(x: Any) -> Any:
        given = asarray(x)
        if given.dtype.kind in "USO":
            raise TypeError(f"`{op}` needs numbers, but the array has dtype {given.dtype}.")
        if given.dtype is BOOL and op == "negative":
            raise _not_booleans(op, "~")
        if given.dtype.kind == "c" and op == "abs":
            return unwrap(_engine.run("math.abs", given))
        if gives == "whole" and given.dtype.kind != "f":
            return unwrap(given.astype(given.dtype))
        result = {"bool": BOOL, "float": _dtypes.promote(given.dtype, _dtypes.dtype("float32"))}.get(gives, given.dtype)
        if op in ("abs", "sign") and given.dtype.kind == "u":
            return unwrap(given.copy()) if op == "abs" else minimum(given, 1)
        operand = asarray(given, INT64 if gives == "same" and given.dtype.kind != "f" else FLOAT64)
        return unwrap(asarray(_engine.run(f"math.{op}", operand), result))

    return apply


def _logical(function: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda x1, x2: function(asarray(x1, bool), asarray(x2, bool))


add = _binary("add", operator.add)
subtract = _binary("subtract", operator.sub)
multiply = _binary("multiply", operator.mul)
divide = _binary("divide", operator.truediv, "float")
_floored_quotient = _binary("floordiv", operator.floordiv)
mod = _binary("floormod", operator.mod)
power = _binary("pow", operator.pow)
maximum = _binary("maximum", lambda a, b: a if a >= b or a != a else b)
minimum = _binary("minimum", lambda a, b: a if a <= b or a != a else b)
equal = _binary("equal", operator.eq, "bool")
not_equal = _binary("not_equal", operator.ne, "bool")
less = _binary("less", operator.lt, "bool")
less_equal = _binary("less_equal", operator.le, "bool")
greater = _binary("greater", operator.gt, "bool")
greater_equal = _binary("greater_equal", operator.ge, "bool")
bitwise_and = _binary(None, operator.and_)
bitwise_or = _binary(None, operator.or_)
bitwise_xor = _binary(None, operator.xor)
left_shift = _binary(None, operator.lshift)
right_shift = _binary(None, operator.rshift)
logical_and, logical_or, logical_xor = map(_logical, (bitwise_and, bitwise_or, bitwise_xor))

negative, abs, square, sign = (_unary(op, "same") for op in ("negative", "abs", "square", "sign"))
floor, ceil, rint = (_unary(op, "whole") for op in ("floor", "ceil", "round"))
sqrt, exp, log, sin, cos, tanh = (_unary(op, "float") for op in ("sqrt", "exp", "log", "sin", "cos", "tanh"))
isnan, isinf, isfinite = (_unary(op, "bool") for op in ("is_nan", "is_inf", "is_finite"))


def _part(op: str) -> Callable[[Any], Any]:
    return lambda val: unwrap(_engine.run(f"math.{op}", asarray(val)))


real, imag, angle, conj = map(_part, ("real", "imag", "angle", "conj"))


def floor_divide(x1: Any, x2: Any) -> Any:
    """Unlike TensorFlow's, it agrees with `mod`: 0.1 is a little over a tenth, so `1 // 0.1` is 9."""
    quotient = _floored_quotient(x1, x2)
    if quotient.dtype.kind != "f" or not quotient.ndim:
        return quotient
    left, right = broadcast_arrays(asarray(x1, quotient.dtype), asarray(x2, quotient.dtype))
    store, rows = _dtypes.storer(quotient.dtype), zip(left._flat(), right._flat(), quotient._flat(), strict=True)
    return from_flat([store(a // b) if b else rough for a, b, rough in rows], quotient.shape, quotient.dtype)


def logical_not(x: Any) -> Any:
    return equal(asarray(x, bool), False)


def invert(x: Any) -> Any:
    given = asarray(x)
    return logical_not(given) if given.dtype is BOOL else bitwise_xor(given, asarray(-1).astype(given.dtype))


def round(a: Any, decimals: int = 0) -> Any:
    given = asarray(a)
    if decimals < 0:
        return multiply(rint(divide(given, 10**-decimals)), 10**-decimals).astype(given.dtype)
    return divide(rint(multiply(given, 10**decimals)), 10**decimals) if given.dtype.kind == "f" else rint(given)


def clip(a: Any, a_min: Any = None, a_max: Any = None) -> Any:
    raised = asarray(a) if a_min is None else maximum(a, a_min)
    return raised if a_max is None else minimum(raised, a_max)


def where(condition: Any, *choices: Any) -> Any:
    if not choices:
        return nonzero(condition)
    common = common_dtype(*map(_operand, choices))
    mask, x, y = broadcast_arrays(asarray(condition, bool), *(asarray(each, common) for each in choices))
    rows = zip(mask._flat(), x._flat(), y._flat(), strict=True)
    return from_flat([first if chosen else second for chosen, first, second in rows], mask.shape, common)


def matmul(x1: Any, x2: Any) -> Any:
    left, right = asarray(x1), asarray(x2)
    if not left.ndim or not right.ndim or left.shape[-1] != right.shape[-min(right.ndim, 2)]:
        raise ValueError(f"Cannot multiply matrices of shapes {left.shape} and {right.shape}: the inner sizes differ.")
    _engine.check_size(left.size * (right.shape[-1] if right.ndim > 1 else 1))
    if right.ndim == 1:
        products, axis = multiply(left, right), -1
    else:
        products, axis = multiply(expand_dims(left, -1), expand_dims(right, -3) if left.ndim > 1 else right), -2
    return products.sum(axis).astype(products.dtype)


def dot(a: Any, b: Any) -> Any:
    left, right = asarray(a), asarray(b)
    if right.ndim > 2:
        raise _engine.missing("dot() of more than two axes")
    return matmul(left, right) if left.ndim and right.ndim else multiply(a, b)


def isclose(a: Any, b: Any, rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = False) -> Any:
    left, right = asarray(a, float), asarray(b, float)
    near = less_equal(abs(subtract(left, right)), add(atol, multiply(rtol, abs(right)))) & isfinite(right)
    return near | equal(left, right) | (isnan(left) & isnan(right) & equal_nan)


def allclose(a: Any, b: Any, rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = False) -> bool:
    return all(isclose(a, b, rtol, atol, equal_nan)._flat())


def array_equal(a1: Any, a2: Any) -> bool:
    left, right = asarray(a1), asarray(a2)
    return left.shape == right.shape and all(equal(left, right)._flat())
