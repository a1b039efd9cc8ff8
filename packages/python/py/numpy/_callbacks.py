"""Loops in Python over an array's items, rows or indices."""

import functools
import itertools
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ._core import from_flat, ndarray
from ._errors import bad_value, refuse_options
from ._layout import as_shape, axis_in


def ndindex(*shape: Any) -> Iterator[tuple[int, ...]]:
    return itertools.product(*map(range, as_shape(shape[0] if len(shape) == 1 else shape)))


def ndenumerate(arr: Any) -> Iterator[tuple[tuple[int, ...], Any]]:
    return zip(ndindex(np.shape(arr)), np.ravel(arr), strict=True)


def fromfunction(function: Callable[..., Any], shape: Any, *, dtype: Any = float, **kwargs: Any) -> Any:
    return function(*np.indices(shape, dtype), **kwargs)


def apply_along_axis(func1d: Callable[..., Any], axis: int, arr: Any, *args: Any, **kwargs: Any) -> ndarray:
    rows = np.moveaxis(arr, axis, -1)
    results = [np.asarray(func1d(rows[index], *args, **kwargs)) for index in ndindex(rows.shape[:-1])]
    if not results:
        raise bad_value("Cannot apply_along_axis when any iteration dimensions are 0")
    rank, along = results[0].ndim, axis_in(axis, rows.ndim)
    made = np.array(results, results[0].dtype).reshape(rows.shape[:-1] + results[0].shape)
    return np.moveaxis(made, range(-rank, 0), range(along, along + rank))


class vectorize:
    """The first result decides the dtype, unless `otypes` does."""

    def __init__(self, pyfunc: Callable[..., Any], otypes: Any = None, **others: Any) -> None:
        refuse_options("vectorize", others)
        functools.update_wrapper(self, pyfunc)
        self.pyfunc, self.otypes = pyfunc, otypes

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        arrays = np.broadcast_arrays(*args, *kwargs.values())
        rows = zip(*(each._flat() for each in arrays), strict=True)
        results = [self.pyfunc(*row[: len(args)], **dict(zip(kwargs, row[len(args) :], strict=True))) for row in rows]
        if not (results or self.otypes):
            raise bad_value("cannot call `vectorize` on size 0 inputs unless `otypes` is set")
        is_several = len(self.otypes) > 1 if self.otypes else type(results[0]) is tuple
        columns = list(zip(*results, strict=True)) if is_several else [results]
        dtypes = self.otypes or [np.asarray(column[0]).dtype.char for column in columns]
        made = tuple(from_flat(column, arrays[0].shape, of) for column, of in zip(columns, dtypes, strict=True))
        return made if is_several else made[0]
