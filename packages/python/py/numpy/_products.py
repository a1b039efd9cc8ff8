"""Products of vectors and matrices."""

import math
from typing import Any

import numpy as np

from . import _moves
from ._core import allocate, ndarray, unwrap
from ._create import asarray
from ._dtypes import FLOAT64, INT64
from ._errors import bad_shape, bad_value, check_choice
from ._folds import delivered
from ._kernels import run
from ._layout import axes_in, common_shape


def _stacks(left: ndarray, right: ndarray) -> ndarray:
    to, stack = np.result_type(left, right), common_shape(left.shape[:-2], right.shape[:-2])
    if to.kind not in "biuf":
        return np.sum(left[..., None] * right[..., None, :, :], -2)
    made = allocate((*stack, left.shape[-2], right.shape[-1]), FLOAT64 if to.kind == "f" else INT64)
    right = _moves.dense(right, made._dtype)
    run("matmul", made, *(_moves.stretched(each, stack + each.shape[-2:]) for each in (left, right)))
    return made.astype(to, copy=False)


def matmul(x1: Any, x2: Any, out: Any = None) -> Any:
    left, right = asarray(x1), asarray(x2)
    if not left.ndim or not right.ndim or left.shape[-1] != right.shape[-min(right.ndim, 2)]:
        raise bad_shape(f"Cannot multiply matrices of shapes {left.shape} and {right.shape}: the inner sizes differ.")
    made = _stacks(left if left.ndim > 1 else left[None], right if right.ndim > 1 else right[:, None])
    return delivered(unwrap(made[..., slice(None) if left.ndim > 1 else 0, slice(None) if right.ndim > 1 else 0]), out)


def tensordot(a: Any, b: Any, axes: Any = 2) -> ndarray:
    left, right = asarray(a), asarray(b)
    own, other = (range(-axes, 0), range(axes)) if np.isscalar(axes) else axes
    count = len(axes_in(own, left.ndim))
    left, right = np.moveaxis(left, own, range(-count, 0)), np.moveaxis(right, other, range(count))
    rows, inner, columns = left.shape[: left.ndim - count], right.shape[:count], right.shape[count:]
    if left.shape[left.ndim - count :] != inner:
        raise bad_shape(f"shapes {np.shape(a)} and {np.shape(b)} not aligned: the sizes to sum over differ.")
    flat = left.reshape(math.prod(rows), math.prod(inner)), right.reshape(math.prod(inner), math.prod(columns))
    return _stacks(*flat).reshape(rows + columns)


def dot(a: Any, b: Any, out: Any = None) -> Any:
    left, right = asarray(a), asarray(b)
    if not (left.ndim and right.ndim):
        return np.multiply(left, right, out)
    return matmul(left, right, out) if right.ndim < 3 else delivered(tensordot(left, right, (-1, -2)), out)


def inner(a: Any, b: Any) -> Any:
    return unwrap(tensordot(a, b, (-1, -1))) if np.ndim(a) and np.ndim(b) else np.multiply(a, b)


def outer(a: Any, b: Any) -> ndarray:
    return np.multiply.outer(np.ravel(a), np.ravel(b))


def kron(a: Any, b: Any) -> ndarray:
    rank = max(np.ndim(a), np.ndim(b))
    left, right = (np.array(each, copy=None, ndmin=rank) for each in (a, b))
    products = left[(slice(None), None) * rank] * right[(None, slice(None)) * rank]
    return products.reshape([one * other for one, other in zip(left.shape, right.shape, strict=True)])


def trace(a: Any, offset: int = 0, axis1: int = 0, axis2: int = 1, dtype: Any = None) -> Any:
    return np.diagonal(a, offset, axis1, axis2).sum(-1, dtype)


def convolve(a: Any, v: Any, mode: str = "full") -> ndarray:
    check_choice("mode", mode, "full", "same", "valid")
    short, long = sorted(np.atleast_1d(v, a), key=len)
    if short.ndim != 1 or long.ndim != 1 or short.size == 0:
        raise bad_value(f"This takes two vectors with items, but they have shapes {np.shape(a)} and {np.shape(v)}.")
    reach = len(short) - 1
    padded = np.pad(long, {"full": reach, "same": (len(short) // 2, reach // 2), "valid": 0}[mode])
    return np.lib.stride_tricks.sliding_window_view(padded, len(short)) @ short[::-1]


def correlate(a: Any, v: Any, mode: str = "valid") -> ndarray:
    if len(v) > len(a):
        return np.conj(correlate(v, a, mode))[::-1]
    return convolve(a, np.conj(v)[::-1], mode)
