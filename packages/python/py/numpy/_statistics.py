"""Quantiles, histograms and covariance."""

import math
import operator
from typing import Any

import numpy as np

from ._core import ndarray, unwrap
from ._create import asarray
from ._errors import bad_shape, bad_type, bad_value, missing
from ._kernels import run
from ._layout import axes_in

_METHODS = {"linear": None, "midpoint": None, "lower": "floor", "higher": "ceil", "nearest": "rint"}
# A histogram takes this many values at a time, so that it needs little memory beside them.
_CHUNK = 2**20


def _sorted_rows(a: Any, axis: Any, keepdims: bool) -> ndarray:
    """With the axes to reduce as one, the last."""
    given = asarray(a)
    axes = axes_in(axis, given.ndim)
    shape = [1 if at in axes else length for at, length in enumerate(given.shape) if keepdims or at not in axes]
    moved = np.moveaxis(given, axes, range(-len(axes), 0))
    return np.sort(moved.reshape(*shape, math.prod(given.shape[at] for at in axes)))


def _neighbours(rows: ndarray, shares: ndarray, method: str, skip_nan: bool) -> tuple[Any, Any, Any]:
    """For each share and row, the values on both sides of that place, and how far it lies from the lower."""
    if rows.shape[-1] == 0:
        rows = np.full((*rows.shape[:-1], 1), math.nan)
    last = rows.shape[-1] - 1
    ends = np.maximum(np.sum(rows == rows, -1) - 1, 0) if skip_nan else np.full(rows.shape[:-1], last)
    places = asarray(np.multiply.outer(shares.astype(float), ends))
    places = places if _METHODS[method] is None else getattr(np, _METHODS[method] or "")(places)
    # NaN is sorted last, and makes every quantile NaN.
    places = np.where(rows[..., last] == rows[..., last], places, last) if not skip_nan else places
    starts = np.arange(0, rows.size, last + 1).reshape(rows.shape[:-1])
    low, high = (rows.ravel()[starts + side(places).astype(int)] for side in (np.floor, np.ceil))
    return low, high, np.ceil(places % 1) / 2 if method == "midpoint" else places % 1


def _quantile(a: Any, q: Any, whole: int, axis: Any, method: str, keepdims: bool, skip_nan: bool) -> Any:
    if method not in _METHODS:
        raise missing(f"quantile(method={method!r})")
    shares = asarray(np.divide(q, whole))
    if not np.all((shares >= 0) & (shares <= 1)):
        raise bad_value(f"{'Percentiles' if whole > 1 else 'Quantiles'} must be in the range [0, {whole}]")
    low, high, part = _neighbours(_sorted_rows(a, axis, keepdims), shares, method, skip_nan)
    if _METHODS[method] or (whole == 1 and method == "linear" and asarray(q).dtype.kind in "iu"):
        return low
    to = np.result_type(low, 1.0 if type(q) in (int, float) else shares)
    gap = np.subtract(high, low, dtype=to)
    return unwrap(np.where(part < 0.5, low + gap * part.astype(to), high - gap * (1 - part).astype(to)))


def quantile(a: Any, q: Any, axis: Any = None, *, method: str = "linear", keepdims: bool = False) -> Any:
    return _quantile(a, q, 1, axis, method, keepdims, False)


def nanquantile(a: Any, q: Any, axis: Any = None, *, method: str = "linear", keepdims: bool = False) -> Any:
    return _quantile(a, q, 1, axis, method, keepdims, True)


def percentile(a: Any, q: Any, axis: Any = None, *, method: str = "linear", keepdims: bool = False) -> Any:
    return _quantile(a, q, 100, axis, method, keepdims, False)


def nanpercentile(a: Any, q: Any, axis: Any = None, *, method: str = "linear", keepdims: bool = False) -> Any:
    return _quantile(a, q, 100, axis, method, keepdims, True)


def median(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return np.mean(_neighbours(_sorted_rows(a, axis, keepdims), asarray(0.5), "linear", False)[:2], 0)


def nanmedian(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return np.mean(_neighbours(_sorted_rows(a, axis, keepdims), asarray(0.5), "linear", True)[:2], 0)


def bincount(x: Any, weights: Any = None, minlength: int = 0) -> ndarray:
    ids = asarray(x)
    if ids.ndim != 1 or (weights is not None and np.shape(weights) != ids.shape):
        raise bad_shape(f"`bincount` takes a vector and a weight for each item, but `x` has shape {ids.shape}.")
    if ids.size and ids.dtype.kind not in "biu":
        raise bad_type(f"`bincount` counts integers, but the array has dtype {ids.dtype}.", "Use `astype(int)`.")
    if ids.size and ids.min() < 0:
        raise bad_value("`bincount` counts no negative numbers.")
    counts = np.zeros(max(minlength, int(ids.max()) + 1 if ids.size else 0), int if weights is None else float)
    shares = np.broadcast_to(1, ids.shape) if weights is None else asarray(weights, float)
    run("reduceAt", "add", counts.dtype.name, counts._view((), (), 0), ids.astype("int32"), shares)
    return counts


def histogram_bin_edges(a: Any, bins: Any = 10, range: Any = None) -> ndarray:
    if isinstance(bins, str):
        raise missing(f"histogram(bins={bins!r})")
    if np.ndim(bins):
        if np.ndim(bins) > 1 or np.any(np.diff(bins) < 0):
            raise bad_value("`bins` must increase monotonically, when an array")
        return asarray(bins)
    if operator.index(bins) < 1:
        raise bad_value("`bins` must be positive, when an integer")
    given = asarray(a)
    low, high = range if range is not None else (given.min(), given.max()) if given.size else (0, 1)
    if not (math.isfinite(low) and math.isfinite(high) and low <= high):
        raise bad_value(f"The range of a histogram must be finite and rise, but it is [{low}, {high}].")
    low, high = (low - 0.5, high + 0.5) if low == high else (low, high)
    return np.linspace(low, high, bins + 1, dtype=np.result_type(low, high, given, 1.0))


def histogram(a: Any, bins: Any = 10, range: Any = None, density: Any = None, weights: Any = None) -> tuple[Any, Any]:
    values, shares = np.ravel(a), None if weights is None else np.ravel(weights)
    edges = histogram_bin_edges(values, bins, range)
    counts = np.zeros(len(edges) + 1, int if shares is None else float)
    for start in np.arange(0, len(values), _CHUNK).tolist():
        part = values[start : start + _CHUNK]
        # The last bin includes its upper edge.
        places = np.searchsorted(edges, part, "right") - (part == edges[-1])
        counts += bincount(places, None if shares is None else shares[start : start + _CHUNK], len(counts))
    counts = counts[1:-1].astype(int if shares is None else shares.dtype)
    return counts / np.diff(edges).astype(float) / counts.sum() if density else counts, edges


def interp(x: Any, xp: Any, fp: Any, left: Any = None, right: Any = None) -> Any:
    x, xp, fp = (asarray(each, float) for each in (x, xp, fp))
    if xp.ndim != 1 or xp.shape != fp.shape or xp.size == 0:
        raise bad_shape(f"`xp` and `fp` must be vectors of one length, but they have shapes {xp.shape} and {fp.shape}.")
    before = np.maximum(np.searchsorted(xp, x, "right") - 1, 0)
    slopes = np.append(np.diff(fp) / np.diff(xp), 0)
    within = np.where(x == xp[before], fp[before], slopes[before] * (x - xp[before]) + fp[before])
    within = np.where(x < xp[0], fp[0] if left is None else left, within)
    return unwrap(np.where(x > xp[-1], fp[-1] if right is None else right, within))


def cov(m: Any, y: Any = None, rowvar: bool = True, bias: bool = False, ddof: int | None = None) -> ndarray:
    parts = [asarray(each, float) for each in (m, y) if each is not None]
    rows = np.vstack([each if rowvar else each.T for each in parts])
    rows -= rows.mean(1, keepdims=True)
    return np.squeeze(rows @ rows.T * np.divide(1, rows.shape[1] - (not bias if ddof is None else ddof)))


def corrcoef(x: Any, y: Any = None, rowvar: bool = True) -> Any:
    covariance = np.atleast_2d(cov(x, y, rowvar))
    spread = np.sqrt(covariance.diagonal())
    return unwrap(np.squeeze(np.clip(covariance / spread[:, None] / spread, -1, 1)))
