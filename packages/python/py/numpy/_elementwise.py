"""Functions that work item by item, and are made of ufuncs."""

import math
from typing import Any

import numpy as np

from ._core import ndarray, unwrap
from ._create import asarray
from ._dtypes import bounds, dtype
from ._folds import delivered


def _part(val: Any, lane: int) -> Any:
    given = asarray(val)
    if given.dtype.kind == "c":
        of = dtype(f"{given.dtype.byteorder}f{given.itemsize // 2}")
        given = given._view(given._shape, given._strides, given._offset + lane, of)
    elif lane:
        given = np.zeros_like(given)
    return given if type(val) is ndarray else unwrap(given)


def real(val: Any) -> Any:
    return _part(val, 0)


def imag(val: Any) -> Any:
    return _part(val, 1)


def angle(z: Any, deg: bool = False) -> Any:
    return np.arctan2(imag(z), real(z)) * (180 / math.pi if deg else 1)


def _floats(x: Any) -> ndarray:
    given = asarray(x)
    return given.astype(np.promote_types(given.dtype, "float16"), copy=False)


def deg2rad(x: Any) -> Any:
    return _floats(x) * (math.pi / 180)


def rad2deg(x: Any) -> Any:
    return _floats(x) * (180 / math.pi)


def fabs(x: Any) -> Any:
    return abs(_floats(x))


def modf(x: Any) -> tuple[Any, Any]:
    given = _floats(x)
    return np.copysign(np.where(np.isinf(given), 0, np.fmod(given, 1)), given), np.trunc(given)


def reciprocal(x: Any) -> Any:
    return np.divide(1, x).astype(asarray(x).dtype)


def divmod(x1: Any, x2: Any) -> tuple[Any, Any]:
    return np.floor_divide(x1, x2), np.remainder(x1, x2)


def round(a: Any, decimals: int = 0, out: Any = None) -> Any:
    given, scale = asarray(a), 10.0 ** abs(decimals)
    if given.dtype.kind in "iu" and decimals >= 0:
        return delivered(unwrap(given.copy()), out)
    if decimals == 0:
        return np.rint(given, out)
    there, back = (np.multiply, np.divide) if decimals > 0 else (np.divide, np.multiply)
    scaled = asarray(there(given, scale))
    back(np.rint(scaled, scaled), scale, scaled)
    return delivered(unwrap(scaled.astype(given.dtype, copy=False)), out)


def clip(a: Any, a_min: Any = None, a_max: Any = None, out: Any = None, *, min: Any = None, max: Any = None) -> Any:
    given, low, high = asarray(a), min if a_min is None else a_min, max if a_max is None else a_max
    if given.dtype.kind in "iu":
        least, most = bounds(given.dtype)
        low = None if type(low) is int and low <= least else low
        high = None if type(high) is int and high >= most else high
    if high is None:
        return np.maximum(given, given if low is None else low, out=out)
    raised = given if low is None else np.maximum(given, low)
    is_room = (
        raised is not given and type(raised) is ndarray and type(high) in (int, float) and raised.dtype.kind == "f"
    )
    return np.minimum(raised, high, out=raised if out is None and is_room else out)


def isposinf(x: Any) -> Any:
    return np.equal(x, math.inf)


def isneginf(x: Any) -> Any:
    return np.equal(x, -math.inf)


def nan_to_num(x: Any, copy: bool = True, nan: float = 0.0, posinf: Any = None, neginf: Any = None) -> Any:
    made = np.array(x, copy=copy or None)
    for part in [made.real, made.imag] if made.dtype.kind == "c" else [made] if made.dtype.kind == "f" else []:
        limits = np.finfo(part.dtype)
        fills = (nan, limits.max if posinf is None else posinf, limits.min if neginf is None else neginf)
        for fill, mask in zip(fills, (np.isnan(part), isposinf(part), isneginf(part)), strict=True):
            np.copyto(part, fill, where=mask)
    return unwrap(made)


def isclose(a: Any, b: Any, rtol: Any = 1e-5, atol: Any = 1e-8, equal_nan: bool = False) -> Any:
    b = b if type(b) in (int, float) else np.multiply(b, 1.0)
    near = (abs(np.subtract(a, float(b) if type(b) is int else b)) <= atol + rtol * abs(b)) & np.isfinite(b)
    near |= np.equal(a, b)
    return near | (np.isnan(a) & np.isnan(b)) if equal_nan else near


def allclose(a: Any, b: Any, rtol: Any = 1e-5, atol: Any = 1e-8, equal_nan: bool = False) -> bool:
    return bool(np.all(isclose(a, b, rtol, atol, equal_nan)))


def array_equal(a1: Any, a2: Any, equal_nan: bool = False) -> bool:
    try:
        left, right = asarray(a1), asarray(a2)
    except ValueError:
        return False
    if left.shape != right.shape:
        return False
    return bool(np.all((left == right) | ((left != left) & (right != right)) if equal_nan else left == right))
