"""Differences between neighbouring items."""

from typing import Any

import numpy as np

from ._core import ndarray
from ._create import asarray
from ._errors import bad_value, missing
from ._layout import axes_in


def diff(a: Any, n: int = 1, axis: int = -1, prepend: Any = None, append: Any = None) -> ndarray:
    rows = np.moveaxis(a, axis, 0)
    if prepend is not None or append is not None:
        parts = [asarray(each) for each in (prepend, a, append) if each is not None]
        row = (1, *rows.shape[1:])
        rows = np.concatenate([np.moveaxis(it, axis, 0) if it.ndim else np.broadcast_to(it, row) for it in parts])
    for _ in range(n):
        rows = rows[1:] != rows[:-1] if rows.dtype.kind == "b" else rows[1:] - rows[:-1]
    return np.moveaxis(rows, 0, axis)


def gradient(f: Any, *spacings: Any, axis: Any = None) -> Any:
    given, slopes = np.multiply(f, 1.0), []
    axes = axes_in(axis, given.ndim)
    if any(map(np.ndim, spacings)):
        raise missing("gradient() with coordinates")
    for along, spacing in zip(axes, np.broadcast_to(spacings or 1, len(axes)).tolist(), strict=True):
        rows = given.swapaxes(0, along)
        if len(rows) < 2:
            raise bad_value(
                f"A gradient needs at least 2 items along each axis, but the array has shape {given.shape}."
            )
        parts = [rows[1:2] - rows[:1], (rows[2:] - rows[:-2]) / 2, rows[-1:] - rows[-2:-1]]
        slopes.append((np.concatenate(parts) / spacing).swapaxes(0, along))
    return slopes[0] if len(slopes) == 1 else tuple(slopes)
