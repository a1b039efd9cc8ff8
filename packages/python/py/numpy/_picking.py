"""Reading and writing the items that indices or a condition pick."""

import math
from typing import Any

import numpy as np

from . import _dtypes, _moves
from ._core import allocate, ndarray, unwrap
from ._create import asarray
from ._dtypes import PYTHON_TYPES
from ._errors import bad_index, bad_shape, bad_type, bad_value, check_choice
from ._folds import delivered
from ._indexing import masked_places
from ._kernels import run
from ._layout import axis_in, common_shape, dense_strides, integers


def copyto(dst: ndarray, src: Any, casting: str = "same_kind", where: Any = True) -> None:
    source = asarray(src, _dtypes.common_dtype(dst.dtype, type(src)) if type(src) in PYTHON_TYPES else None)
    _dtypes.check_cast(source.dtype, dst.dtype, casting)
    if where is True:
        return _moves.assign(dst, source)
    mask, source = (_moves.stretched(_moves.apart_from(dst, it), dst.shape) for it in (asarray(where, bool), source))
    if dst.dtype.kind in "biuf" and source.dtype.kind in "biuf":
        _moves.prepare_write(dst)
        run("copyMasked", dst, source, mask)
    else:
        dst[mask] = source[mask]


def where(condition: Any, *choices: Any) -> Any:
    if len(choices) != 2:
        if choices:
            raise bad_value("either both or neither of x and y should be given")
        return nonzero(condition)
    given = [each if type(each) in PYTHON_TYPES else asarray(each) for each in choices]
    to = np.result_type(*given)
    mask, x, y = asarray(condition, bool), *(asarray(each, to if type(each) is not ndarray else None) for each in given)
    _moves.copy(made := allocate(common_shape(mask._shape, x._shape, y._shape), to), y)
    copyto(made, x, "unsafe", mask)
    return made


def select(condlist: Any, choicelist: Any, default: Any = 0) -> ndarray:
    if len(condlist) != len(choicelist) or len(condlist) == 0:
        raise bad_value("list of cases must be same length as list of conditions")
    for condition, choice in zip(condlist[::-1], choicelist[::-1], strict=True):
        default = where(condition, choice, default)
    return default


def choose(a: Any, choices: Any) -> Any:
    indices, *options = np.broadcast_arrays(a, *choices)
    if indices.size and not 0 <= indices.min() <= indices.max() < len(options):
        raise bad_value("invalid entry in choice array")
    return take_along_axis(asarray(options), indices[None].astype(int), 0)[0]


def flatnonzero(a: Any) -> ndarray:
    mask = asarray(a, bool)
    return masked_places(mask, dense_strides(mask._shape, 1)).astype(int)


def nonzero(a: Any) -> tuple[ndarray, ...]:
    mask = asarray(a, bool)
    if mask.ndim == 0:
        raise bad_value("Calling nonzero on 0d arrays is not allowed.", "Use `np.atleast_1d` first.")
    # Where only one axis has a stride, an item's place is its index along that axis.
    strides = [tuple(int(at == axis) for at in range(mask.ndim)) for axis in range(mask.ndim)]
    return tuple(masked_places(mask, each).astype(int) for each in strides)


def argwhere(a: Any) -> ndarray:
    return np.stack(nonzero(np.atleast_1d(a)), 1)[:, : np.ndim(a)]


def _indices(indices: Any, length: int, mode: str) -> ndarray:
    check_choice("mode", mode, "raise", "wrap", "clip")
    given = asarray(indices)
    if given is indices and given.dtype.kind not in "biu":
        raise bad_type(f"Indices must be integers, but these have dtype {given.dtype}.", "Use `astype(int)`.")
    given = given if given.dtype.kind in "iu" else given.astype(int)
    return given if mode == "raise" else given % length if mode == "wrap" else given.clip(0, length - 1)


def take(a: Any, indices: Any, axis: int | None = None, out: Any = None, mode: str = "raise") -> Any:
    given = np.ravel(a) if axis is None else asarray(a)
    along = axis_in(axis or 0, given.ndim)
    key = _indices(indices, given.shape[along], mode)
    taken = given[(slice(None),) * along + (key,)]
    return delivered(taken.copy() if key.ndim == 0 and type(taken) is ndarray else taken, out)


def put(a: ndarray, ind: Any, v: Any, mode: str = "raise") -> None:
    a.flat[_indices(ind, a.size, mode)] = v


def putmask(a: ndarray, mask: Any, values: Any) -> None:
    copyto(a, np.resize(values, a.shape), "unsafe", np.reshape(mask, a.shape))


def compress(condition: Any, a: Any, axis: int | None = None) -> ndarray:
    return take(a, flatnonzero(condition), axis)


def extract(condition: Any, arr: Any) -> ndarray:
    return compress(condition, arr)


def _along_axis(array: ndarray, indices: ndarray, axis: int) -> tuple[ndarray, ...]:
    if indices.dtype.kind not in "iu":
        raise bad_index("`indices` must be an integer array")
    if indices.ndim != array.ndim:
        raise bad_shape("`indices` and `arr` must have the same number of dimensions")
    along = axis_in(axis, array.ndim)
    return tuple(indices if at == along else each for at, each in enumerate(np.indices(array.shape, sparse=True)))


def take_along_axis(arr: Any, indices: Any, axis: int | None = -1) -> ndarray:
    given = np.ravel(arr) if axis is None else asarray(arr)
    return given[_along_axis(given, asarray(indices), axis or 0)]


def put_along_axis(arr: ndarray, indices: Any, values: Any, axis: int) -> None:
    arr[_along_axis(arr, asarray(indices), axis)] = values


def fill_diagonal(a: ndarray, val: Any) -> None:
    places = np.arange(min(a.shape))
    a[(places,) * max(a.ndim, 2)] = np.resize(val, len(places))


def ix_(*args: Any) -> tuple[ndarray, ...]:
    vectors = [flatnonzero(each) if each.dtype.kind == "b" else each for each in map(asarray, args)]
    return np.meshgrid(*vectors, indexing="ij", sparse=True)


def unravel_index(indices: Any, shape: Any) -> tuple[Any, ...]:
    flat, sizes = _indices(asarray(indices), 0, "raise").astype(int), integers(shape)
    if flat.size and not 0 <= flat.min() <= flat.max() < math.prod(sizes):
        raise bad_value(f"An index is out of bounds for an array of size {math.prod(sizes)}.")
    return tuple(flat // stride % length for length, stride in zip(sizes, dense_strides(sizes, 1), strict=True))


def ravel_multi_index(multi_index: Any, dims: Any) -> Any:
    flat = asarray(0)
    for indices, length in zip(map(asarray, multi_index), integers(dims), strict=True):
        if np.any((indices < 0) | (indices >= length)):
            raise bad_value("invalid entry in coordinates array")
        flat = asarray(flat * length + indices)
    return unwrap(flat)


class _Keys:
    def __getitem__(self, key: Any) -> Any:
        return key


s_ = _Keys()
