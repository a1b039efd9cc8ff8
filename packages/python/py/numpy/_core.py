"""The array: a list of Python values, and the places in it that this view shows."""

from __future__ import annotations

import math
import operator
import struct
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy

from . import _dtypes, _engine, _indexing, _printing
from ._operators import Operators
from ._scalars import boxed


class ndarray(Operators):
    __module__ = "numpy"
    __slots__ = ("_data", "_places", "dtype", "shape")
    __hash__: Any = None
    _data: list[Any]
    _places: Sequence[int]
    dtype: _dtypes.dtype
    shape: tuple[int, ...]

    def __init__(self, shape: Any, dtype: Any = float) -> None:
        zeros = numpy.zeros(shape, dtype)
        self._data, self._places, self.dtype, self.shape = zeros._data, zeros._places, zeros.dtype, zeros.shape

    def __class_getitem__(cls, item: Any) -> type:
        return cls

    def _view(self, places: Sequence[int], shape: Sequence[int]) -> ndarray:
        view = from_flat(self._data, shape, self.dtype)
        view._places = places
        return view

    def _flat(self) -> list[Any]:
        data, places = self._data, self._places
        if isinstance(places, range) and places.step == 1:
            return data[places.start : places.start + len(places)]
        return [data[place] for place in places]

    def _item(self, cell: int) -> Any:
        return self._data[self._places[cell]]

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return len(self._places)

    @property
    def itemsize(self) -> int:
        return self.dtype.itemsize

    @property
    def nbytes(self) -> int:
        return self.size * self.itemsize

    @property
    def T(self) -> ndarray:
        return numpy.transpose(self)

    real = property(lambda self: numpy.real(self))
    imag = property(lambda self: numpy.imag(self))

    @property
    def flat(self) -> ndarray:
        return self.reshape(-1)

    def tolist(self) -> Any:
        items = self._flat()
        for axis in range(self.ndim - 1, 0, -1):
            length = self.shape[axis]
            items = [items[row * length : (row + 1) * length] for row in range(math.prod(self.shape[:axis]))]
        return items if self.shape else items[0]

    def item(self, *index: int) -> Any:
        if not index and self.size != 1:
            raise ValueError("can only convert an array of size 1 to a Python scalar")
        return _indexing.select(self if len(index) > 1 else self.flat, index or 0)[0]._item(0)

    def tobytes(self) -> bytes:
        if self.dtype.kind == "S":
            return b"".join(item.ljust(self.itemsize, b"\0") for item in self._flat())
        if self.dtype.kind in "UO":
            raise _engine.missing(f"ndarray.tobytes() of dtype {self.dtype}")
        return struct.pack(f"<{self.size}{_dtypes.NUMERIC[self.dtype.name][1]}", *self._flat())

    def astype(self, dtype: Any, copy: bool = True) -> ndarray:
        to = _dtypes.dtype(dtype)
        if to is self.dtype:
            return from_flat(self._flat(), self.shape, to) if copy else self
        if self.dtype.kind == "c" and to.kind not in "cO":
            raise _engine.missing("ndarray arithmetic on complex values")
        as_text = to.kind in "US" and self.dtype.kind in "iufb"
        items = list(map(_dtypes.storer(to, wrap=self.dtype.kind in "iuf"), self.flat if as_text else self._flat()))
        if as_text and to.width == 0:
            to = _dtypes.promote(to, self.dtype)
        return from_flat(items, self.shape, _dtypes.sized(to, items))

    def reshape(self, *shape: Any) -> ndarray:
        return numpy.reshape(self, shape[0] if len(shape) == 1 else shape)

    def transpose(self, *axes: Any) -> ndarray:
        return numpy.transpose(self, axes[0] if len(axes) == 1 else axes or None)

    def flatten(self) -> ndarray:
        return from_flat(self._flat(), (self.size,), self.dtype)

    def fill(self, value: Any) -> None:
        self[...] = value

    def sort(self, axis: int = -1) -> None:
        self[...] = numpy.sort(self, axis)

    def __getitem__(self, key: Any) -> Any:
        view, kind = _indexing.select(self, key)
        return unwrap(view) if kind == "item" else view if kind == "view" else view.astype(view.dtype)

    def __setitem__(self, key: Any, value: Any) -> None:
        view, kind = _indexing.select(self, key)
        if kind == "item" and self.dtype.kind == "O":
            items = [value]
        else:
            given = numpy.array(value, self.dtype)
            while given.ndim > view.ndim and given.shape[0] == 1:
                given = given.reshape(given.shape[1:])
            items = numpy.broadcast_to(given, view.shape)._flat()
        for place, item in zip(view._places, items, strict=True):
            self._data[place] = item

    def __len__(self) -> int:
        if not self.shape:
            raise TypeError("len() of unsized object")
        return self.shape[0]

    def __iter__(self) -> Iterator[Any]:
        if not self.shape:
            raise TypeError("iteration over a 0-d array")
        if self.ndim == 1:
            return (boxed(self._data[place], self.dtype) for place in self._places)
        return (self[row] for row in range(len(self)))

    def __contains__(self, value: Any) -> bool:
        return any(numpy.asarray(self == value)._flat())

    def __bool__(self) -> bool:
        if self.size != 1:
            subject = "an array with more than one element" if self.size else "an empty array"
            raise ValueError(f"The truth value of {subject} is ambiguous. Use a.any() or a.all()")
        return bool(self._item(0))

    def _scalar(self) -> Any:
        if self.shape:
            raise TypeError("only 0-dimensional arrays can be converted to Python scalars")
        return self._item(0)

    def __int__(self) -> int:
        return int(self._scalar())

    def __float__(self) -> float:
        return float(self._scalar())

    def __index__(self) -> int:
        return operator.index(self._scalar())

    def __copy__(self) -> ndarray:
        return self.astype(self.dtype)

    def __format__(self, spec: str) -> str:
        return object.__format__(self, spec) if self.shape else format(self._item(0), spec)

    def __str__(self) -> str:
        return _printing.array_str(self)

    def __repr__(self) -> str:
        return _printing.array_repr(self)


def _in_place(name: str) -> Callable[[ndarray, Any], ndarray]:
    def update(self: ndarray, other: Any) -> ndarray:
        result = numpy.asarray(getattr(operator, f"__{name}__")(self, other))
        if self.dtype.kind in "biu" and result.dtype.kind != self.dtype.kind:
            raise TypeError(f"Cannot store a result of dtype {result.dtype} in place in an array of {self.dtype}.")
        self[...] = result
        return self

    return update


for _name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "and", "or", "xor"):
    setattr(ndarray, f"__i{_name}__", _in_place(_name))


def from_flat(items: list[Any], shape: Sequence[int], dtype: Any) -> ndarray:
    """Takes over `items`, which are in row-major order and as `dtype` stores them."""
    made = object.__new__(ndarray)
    made._data, made._places, made.dtype, made.shape = items, range(len(items)), _dtypes.dtype(dtype), tuple(shape)
    return made


def unwrap(array: ndarray) -> Any:
    """The scalar in an array with no axes, and any other array as it is."""
    return array if array.shape else boxed(array._item(0), array.dtype)


def from_rows(rows: Sequence[ndarray], values: ndarray | None = None) -> ndarray:
    """What a ragged tensor's `numpy()` gives: an array of arrays, unless the rows have one length."""
    if not rows:
        return numpy.zeros((0, 0), "float32") if values is None else values.reshape(0, 0, *values.shape[1:])
    if len({len(row) for row in rows}) > 1:
        return from_flat(list(rows), (len(rows),), object)
    return numpy.array(list(rows), rows[0].dtype)
