"""Joining arrays along an axis, and splitting one."""

from typing import Any

import numpy as np

from . import _dtypes, _moves
from ._core import allocate, ndarray
from ._create import asarray
from ._errors import bad_shape, bad_type, bad_value, missing
from ._folds import delivered
from ._layout import axis_in


def _arrays(parts: Any) -> list[ndarray]:
    if not hasattr(parts, "__getitem__"):
        raise bad_type('arrays to join must be passed as a "sequence" type such as list or tuple.')
    arrays = [asarray(part) for part in parts]
    if not arrays:
        raise bad_value("need at least one array to concatenate")
    return arrays


def concatenate(arrays: Any, axis: int | None = 0, out: Any = None, *, dtype: Any = None) -> ndarray:
    parts = [np.ravel(each) for each in _arrays(arrays)] if axis is None else _arrays(arrays)
    first = parts[0]._shape
    if not first:
        raise bad_shape("zero-dimensional arrays cannot be concatenated", "Use `np.array` or `np.stack`.")
    along = axis_in(axis or 0, len(first))
    before, after = first[:along], first[along + 1 :]
    for at, part in enumerate(parts):
        if len(part._shape) != len(first) or part._shape[:along] != before or part._shape[along + 1 :] != after:
            problem = f"Array 0 has shape {first} and array {at} has {part._shape}, so they cannot be concatenated."
            raise bad_shape(problem, f"All sizes but that of axis {along} must match exactly.")
    dtypes = {part._dtype for part in parts}
    to = _dtypes.dtype(dtype) if dtype is not None else _dtypes.common_dtype(*dtypes)
    for own in dtypes:
        _dtypes.check_cast(own, to, "same_kind")
    made, start = allocate((*before, sum([part._shape[along] for part in parts]), *after), to), 0
    for part in parts:
        _moves.copy(made._view(part._shape, made._strides, start * made._strides[along]), part)
        start += part._shape[along]
    return delivered(made, out)


def stack(arrays: Any, axis: int = 0, out: Any = None, *, dtype: Any = None) -> ndarray:
    parts = _arrays(arrays)
    first = parts[0]._shape
    for at, part in enumerate(parts):
        if part._shape != first:
            raise bad_shape(
                f"all input arrays must have the same shape, but array 0 has {first} and array {at} has {part._shape}."
            )
    if axis == 0 and dtype is None:
        return delivered(asarray(parts), out)
    return concatenate([np.expand_dims(part, axis) for part in parts], axis, out, dtype=dtype)


def vstack(tup: Any, *, dtype: Any = None) -> ndarray:
    return concatenate([each if each.ndim > 1 else np.atleast_2d(each) for each in _arrays(tup)], dtype=dtype)


def hstack(tup: Any, *, dtype: Any = None) -> ndarray:
    parts = [np.atleast_1d(each) for each in _arrays(tup)]
    return concatenate(parts, int(parts[0].ndim > 1), dtype=dtype)


def dstack(tup: Any) -> ndarray:
    return concatenate([np.atleast_3d(each) for each in _arrays(tup)], 2)


def column_stack(tup: Any) -> ndarray:
    return concatenate([each.reshape(each.size, 1) if each.ndim < 2 else each for each in _arrays(tup)], 1)


def append(arr: Any, values: Any, axis: int | None = None) -> ndarray:
    return concatenate([arr, values], axis)


class _Joiner:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getitem__(self, key: Any) -> ndarray:
        given = key if isinstance(key, tuple) else (key,)
        if any(isinstance(part, str) for part in given):
            raise missing(f"{self._name} with a string")
        parts = [np.mgrid[it] if type(it) is slice else it if type(it) in (int, float) else asarray(it) for it in given]
        to = np.result_type(*parts)
        parts = [np.array(part, to, copy=None, ndmin=1) for part in parts]
        return concatenate(parts) if self is r_ else concatenate([column_stack([part]) for part in parts], -1)


r_, c_ = _Joiner("r_"), _Joiner("c_")


def array_split(ary: Any, indices_or_sections: Any, axis: int = 0) -> list[ndarray]:
    given, cuts = asarray(ary), asarray(indices_or_sections, int).tolist()
    along = axis_in(axis, given.ndim)
    if isinstance(cuts, int):
        if cuts < 1:
            raise bad_value("number sections must be larger than 0.")
        length, longer = divmod(given.shape[along], cuts)
        cuts = [length * at + min(at, longer) for at in range(1, cuts)]
    ends = zip([0, *cuts], [*cuts, None], strict=True)
    return [given[(slice(None),) * along + (slice(start, stop),)] for start, stop in ends]


def split(ary: Any, indices_or_sections: Any, axis: int = 0) -> list[ndarray]:
    parts = array_split(ary, indices_or_sections, axis)
    if np.ndim(indices_or_sections) == 0 and parts[0].shape != parts[-1].shape:
        raise bad_shape("array split does not result in an equal division.", "Use `np.array_split`.")
    return parts


def vsplit(ary: Any, indices_or_sections: Any) -> list[ndarray]:
    return split(ary, indices_or_sections, 0)


def hsplit(ary: Any, indices_or_sections: Any) -> list[ndarray]:
    return split(ary, indices_or_sections, int(np.ndim(ary) > 1))


def dsplit(ary: Any, indices_or_sections: Any) -> list[ndarray]:
    return split(ary, indices_or_sections, 2)


def unstack(x: Any, *, axis: int = 0) -> tuple[Any, ...]:
    return tuple(np.moveaxis(x, axis, 0))
