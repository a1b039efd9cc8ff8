"""Moving items about. Core's ops move the numbers of the cells, which serves every dtype."""

from __future__ import annotations

import functools
import math
import operator
from collections.abc import Sequence
from typing import Any

from . import _dtypes, _engine
from ._core import from_flat, ndarray
from ._create import array, as_shape, asarray


def axis_in(axis: int, rank: int) -> int:
    if -rank <= axis < rank:
        return operator.index(axis) % rank
    raise _engine.AxisError(f"axis {axis} is out of bounds for array of dimension {rank}")


def _cells(of: ndarray, first: int = 0) -> ndarray:
    return from_flat(list(range(first, first + of.size)), of.shape, "int32")


def _moved(op: str, a: ndarray, *args: Any, **options: Any) -> ndarray:
    """A view of `a`."""
    cells = _engine.run(op, _cells(a), *args, **options)
    return a._view([a._places[cell] for cell in cells._flat()], cells.shape)


def shape(a: Any) -> tuple[int, ...]:
    return asarray(a).shape


def ndim(a: Any) -> int:
    return asarray(a).ndim


def size(a: Any) -> int:
    return asarray(a).size


def reshape(a: Any, shape: Any) -> ndarray:
    given = asarray(a)
    sizes = [shape] if type(shape) is int else list(map(operator.index, asarray(shape, int).flat))
    known = math.prod(each for each in sizes if each != -1)
    filled = [given.size // known if each == -1 and known else each for each in sizes]
    if sizes.count(-1) > 1 or min(filled, default=0) < 0 or math.prod(filled) != given.size:
        raise ValueError(f"cannot reshape array of size {given.size} into shape {tuple(sizes)}")
    return given._view(given._places, filled)


def ravel(a: Any) -> ndarray:
    return reshape(a, -1)


def expand_dims(a: Any, axis: int) -> ndarray:
    sizes = list(shape(a))
    sizes.insert(axis_in(axis, len(sizes) + 1), 1)
    return reshape(a, sizes)


def squeeze(a: Any, axis: Any = None) -> ndarray:
    return _moved("squeeze", asarray(a), axis=axis)


def transpose(a: Any, axes: Sequence[int] | None = None) -> ndarray:
    given = asarray(a)
    return _moved("transpose", given, perm=None if axes is None else [axis_in(axis, given.ndim) for axis in axes])


def swapaxes(a: Any, axis1: int, axis2: int) -> ndarray:
    axes = list(range(ndim(a)))
    first, second = axis_in(axis1, len(axes)), axis_in(axis2, len(axes))
    axes[first], axes[second] = second, first
    return transpose(a, axes)


def broadcast_to(array: Any, shape: Any) -> ndarray:
    given, sizes = asarray(array), as_shape(shape)
    if given.shape == sizes:
        return given
    if given.ndim == 0:
        return given._view([given._places[0]] * math.prod(sizes), sizes)
    return _moved("broadcast_to", given, list(sizes))


def broadcast_arrays(*args: Any) -> tuple[ndarray, ...]:
    arrays = [asarray(each) for each in args]
    shapes = list(dict.fromkeys(each.shape for each in arrays if each.ndim > 0)) or [()]
    common = shapes[0]
    for other in shapes[1:]:
        common = _engine.run(
            "add", *(from_flat([0] * math.prod(each), each, "int32") for each in (common, other))
        ).shape
    return tuple(broadcast_to(each, common) for each in arrays)


def _joined(op: str, parts: Any, axis: int) -> ndarray:
    arrays = [asarray(part) for part in parts]
    if not arrays:
        raise ValueError("need at least one array to join")
    common = functools.reduce(_dtypes.promote, (each.dtype for each in arrays))
    items, numbered = [], []
    for each in arrays:
        numbered.append(_cells(each, len(items)))
        items += asarray(each, common)._flat()
    cells = _engine.run(op, numbered, axis=axis_in(axis, arrays[0].ndim + (op == "stack")))
    return from_flat([items[cell] for cell in cells._flat()], cells.shape, common)


def concatenate(arrays: Any, axis: int | None = 0) -> ndarray:
    return _joined("concat", map(ravel, arrays) if axis is None else arrays, axis or 0)


def stack(arrays: Any, axis: int = 0) -> ndarray:
    return _joined("stack", arrays, axis)


def vstack(tup: Any) -> ndarray:
    return concatenate([array(each, ndmin=2) for each in tup])


def hstack(tup: Any) -> ndarray:
    arrays = [array(each, ndmin=1) for each in tup]
    return concatenate(arrays, int(any(each.ndim > 1 for each in arrays)))


def column_stack(tup: Any) -> ndarray:
    return concatenate([reshape(each, (size(each), 1)) if ndim(each) < 2 else each for each in tup], 1)


class _Columns:
    def __getitem__(self, key: Any) -> ndarray:
        parts = key if isinstance(key, tuple) else (key,)
        if any(isinstance(part, (slice, str)) for part in parts):
            raise _engine.missing("c_ with a slice or a string")
        return concatenate([column_stack([part]) for part in parts], -1)


c_ = _Columns()


def append(arr: Any, values: Any, axis: int | None = None) -> ndarray:
    return concatenate([arr, values], axis)


def tile(A: Any, reps: Any) -> ndarray:
    times = as_shape(reps)
    given = array(A, ndmin=len(times))
    return array(_moved("tile", given, [1] * (given.ndim - len(times)) + list(times)))


def repeat(a: Any, repeats: Any, axis: int | None = None) -> ndarray:
    return array(_moved("repeat", asarray(a), asarray(repeats).tolist(), axis=axis))


def take(a: Any, indices: Any, axis: int | None = None) -> Any:
    given = ravel(a) if axis is None else asarray(a)
    return given[(slice(None),) * axis_in(axis or 0, given.ndim) + (asarray(indices, int),)]


def array_split(ary: Any, indices_or_sections: Any, axis: int = 0) -> list[ndarray]:
    given, cuts = asarray(ary), asarray(indices_or_sections, int).tolist()
    along = axis_in(axis, given.ndim)
    if isinstance(cuts, int):
        if cuts < 1:
            raise ValueError("number sections must be larger than 0.")
        length, longer = divmod(given.shape[along], cuts)
        cuts = [length * at + min(at, longer) for at in range(1, cuts)]
    ends = zip([0, *cuts], [*cuts, None], strict=True)
    return [given[(slice(None),) * along + (slice(start, stop),)] for start, stop in ends]


def split(ary: Any, indices_or_sections: Any, axis: int = 0) -> list[ndarray]:
    parts = array_split(ary, indices_or_sections, axis)
    if ndim(indices_or_sections) == 0 and parts[0].shape != parts[-1].shape:
        raise ValueError("array split does not result in an equal division")
    return parts


def pad(array: Any, pad_width: Any, mode: str = "constant", *, constant_values: Any = 0) -> ndarray:
    if mode != "constant":
        raise _engine.missing(f"pad(mode={mode!r})")
    given = asarray(array)
    cells = _engine.run("pad", _cells(given, 1), broadcast_to(pad_width, (given.ndim, 2)).tolist())
    items = [asarray(constant_values, given.dtype).item(), *given._flat()]
    return from_flat([items[cell] for cell in cells._flat()], cells.shape, given.dtype)


def nonzero(a: Any) -> tuple[ndarray, ...]:
    return tuple(argwhere(a).T)


def argwhere(a: Any) -> ndarray:
    return _engine.run("where", asarray(a, bool))
