"""Norms, and systems of linear equations."""

import math
from typing import Any

import numpy as np

from ._core import ndarray, unwrap
from ._errors import missing, missing_attribute
from ._kernels import run
from ._layout import axes_in

__all__ = ["LinAlgError", "det", "inv", "norm", "solve"]


class LinAlgError(ValueError):
    diagnosis: dict[str, Any] = {"code": "bad-argument"}


def norm(x: Any, ord: Any = None, axis: Any = None, keepdims: bool = False) -> Any:
    sizes = np.abs(np.multiply(x, 1.0))
    if ord is None or ord == ("fro" if len(axes_in(axis, sizes.ndim)) == 2 else 2):
        return np.sqrt(np.sum(sizes * sizes, axis, keepdims=keepdims))
    if len(axes_in(axis, sizes.ndim)) != 1 or isinstance(ord, str):
        raise missing(f"linalg.norm(ord={ord!r}) of a matrix")
    if math.isinf(ord):
        return (np.max if ord > 0 else np.min)(sizes, axis, keepdims=keepdims)
    return np.sum(sizes**ord if ord else np.sign(sizes), axis, keepdims=keepdims) ** (1 / ord if ord else 1)


def _eliminate(a: Any, b: Any) -> tuple[ndarray, ndarray, list[Any]]:
    """The solutions and the determinants, of which a singular matrix has none."""
    left, right = np.asarray(a), np.asarray(b)
    if left.ndim < 2 or left.shape[-1] != left.shape[-2] or left.shape[-1] != right.shape[-2]:
        raise LinAlgError(f"This needs a square matrix with a row for each right side, but has the shape {left.shape}.")
    to = np.result_type(left, right, np.float32 if left.dtype.kind == "f" else np.float64)
    if to.kind != "f":
        raise missing(f"linalg of dtype {to}")
    stack = np.broadcast_shapes(left.shape[:-2], right.shape[:-2])
    left, right = (np.broadcast_to(each, stack + each.shape[-2:]).astype(float) for each in (left, right))
    found = [run("solve", left[index], right[index]) for index in np.ndindex(stack)]
    found = [each if isinstance(each, (int, float)) else None for each in found]
    return right.astype(to), np.array([each or 0 for each in found], to).reshape(stack), found


def solve(a: Any, b: Any) -> ndarray:
    solutions, _, found = _eliminate(a, np.asarray(b)[:, None] if np.ndim(b) == 1 else b)
    if None in found:
        raise LinAlgError("Singular matrix")
    return solutions[..., 0] if np.ndim(b) == 1 else solutions


def inv(a: Any) -> ndarray:
    return solve(a, np.eye(np.shape(a)[-1], dtype=bool))


def det(a: Any) -> Any:
    return unwrap(_eliminate(a, np.zeros((np.shape(a)[-1], 0), bool))[1])


def __getattr__(name: str) -> Any:
    raise missing_attribute("linalg", name)
