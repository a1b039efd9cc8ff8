"""The array: a buffer, and the strides that say where in it each item lies."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import Any

import numpy
from _rowsplit.runtime.buffers import Buffer

from . import _dtypes, _indexing, _items, _moves
from ._errors import MAX_ITEMS, bad_type, bad_value, check_size, missing
from ._layout import Shape, dense_strides, is_dense
from ._operators import ArrayMethods

_WRITABLE, _STRIDES = 0x1, 0x18


class ndarray(ArrayMethods):
    __module__ = "numpy"
    __slots__ = ("_buffer", "_dtype", "_offset", "_shape", "_strides", "_writeable", "base")
    __hash__: Any = None
    _buffer: Buffer
    _dtype: _dtypes.dtype
    _offset: int
    _shape: Shape
    _strides: Shape
    _writeable: bool
    base: ndarray | None

    def __new__(cls, shape: Any, dtype: Any = float, buffer: Any = None, offset: int = 0) -> Any:
        if cls is not ndarray:
            raise missing("ndarray as a base class")
        if buffer is None:
            return numpy.empty(shape, dtype)
        return numpy.frombuffer(buffer, dtype, math.prod(numpy.broadcast_shapes(shape)), offset).reshape(shape)

    def __class_getitem__(cls, item: Any) -> type:
        return cls

    def _view(self, shape: Shape, strides: Shape, offset: int, of: _dtypes.dtype | None = None) -> ndarray:
        view = object.__new__(ndarray)
        view._buffer, view._dtype, view._writeable = self._buffer, of or self._dtype, self._writeable
        view._shape, view._strides, view._offset = shape, strides, offset
        view.base = self if self.base is None else self.base
        return view

    def _is_dense(self) -> bool:
        return is_dense(self._shape, self._strides, self._dtype._lanes)

    def _bytes(self) -> memoryview:
        """The items in row-major order. They are the array's own if they lie so."""
        dense = self if self._is_dense() else self.copy()
        start = dense._offset * dense._dtype._unit
        return memoryview(dense._buffer.data)[start : start + dense.nbytes]

    def _flat(self) -> list[Any]:
        """The items in row-major order, as Python's own values."""
        dense = self if self._is_dense() else self.copy()
        return _items.unpack(dense._buffer.data, dense._offset, dense.size, dense._dtype)

    def _at(self, place: int) -> Any:
        return self._dtype._read(self._buffer.data, place * self._dtype._unit)[0]

    def _item(self, cell: int) -> Any:
        place = self._offset
        for length, stride in zip(reversed(self._shape), reversed(self._strides), strict=True):
            cell, index = divmod(cell, length)
            place += index * stride
        return self._at(place)

    def _set_shape(self, shape: Any) -> None:
        view = numpy.reshape(self, shape, copy=False)
        self._shape, self._strides = view._shape, view._strides

    shape: Any = property(operator.attrgetter("_shape"), _set_shape)
    dtype: Any = property(operator.attrgetter("_dtype"))
    ndim: Any = property(lambda self: len(self._shape))
    size: Any = property(lambda self: math.prod(self._shape))
    itemsize: Any = property(lambda self: self._dtype.itemsize)
    nbytes: Any = property(lambda self: math.prod(self._shape) * self._dtype.itemsize)
    strides = property(lambda self: tuple(n * self.itemsize // self._dtype._lanes for n in self._strides))
    data = property(memoryview)

    def tolist(self) -> Any:
        items, shape = self._flat(), self._shape
        for axis in range(len(shape) - 1, 0, -1):
            length = shape[axis]
            items = [items[row * length : (row + 1) * length] for row in range(math.prod(shape[:axis]))]
        return items if shape else items[0]

    def item(self, *index: Any) -> Any:
        key = index[0] if len(index) == 1 else index
        if index:
            return (self if type(key) is tuple else self.reshape(-1))[
                *(key if type(key) is tuple else index), ...
            ].item()
        if self.size != 1:
            raise bad_value("can only convert an array of size 1 to a Python scalar")
        return self._at(self._offset)

    def astype(self, dtype: Any, order: str = "K", casting: str = "unsafe", *, copy: bool = True) -> ndarray:
        to = _dtypes.dtype(dtype)
        _dtypes.check_cast(self._dtype, to, casting)
        if order == "F":
            return self.T.astype(to).T
        return _moves.converted(self, to) if copy or to is not self._dtype else self

    def copy(self, order: str = "C") -> ndarray:
        return self.T.copy().T if order == "F" else _moves.converted(self, self._dtype)

    __getitem__, __setitem__ = _indexing.get, _indexing.put

    def __len__(self) -> int:
        if not self._shape:
            raise bad_type("len() of unsized object")
        return self._shape[0]

    def __iter__(self) -> Iterator[Any]:
        if not self._shape:
            raise bad_type("iteration over a 0-d array")
        step, shape, strides, of = self._strides[0], self._shape[1:], self._strides[1:], self._dtype
        places = islice(count(self._offset, step), self._shape[0])
        if shape:
            return (self._view(shape, strides, place) for place in places)
        return (of._box(of._read(self._buffer.data, place * of._unit)[0]) for place in places)

    def __buffer__(self, flags: int) -> memoryview:
        # A reader that could take strides, as `bytes` can, gets a copy.
        if self._dtype.kind == "O" or not (self._is_dense() or flags & (_STRIDES | _WRITABLE) == _STRIDES):
            raise bad_value("ndarray is not C-contiguous, or holds objects.", "Use its `tobytes()`.")
        if flags & _WRITABLE:
            _moves.prepare_write(self)
        raw, code = self._bytes(), _dtypes.NUMERIC.get(self._dtype.name, "B")[-1]
        has_format = self.size and self._dtype.isnative and self._dtype._lanes == 1
        view = raw.cast(code, self._shape) if has_format else raw  # pyright: ignore
        # A notebook must hear of each write.
        return view if flags & _WRITABLE else view.toreadonly()

    def __reduce__(self) -> tuple[Any, ...]:
        return numpy._pickles.reduce_array(self)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        numpy._pickles.restore(self, state)


def from_data(data: Any, shape: Shape, of: _dtypes.dtype) -> ndarray:
    """Takes over `data`, which holds the items in row-major order."""
    made = object.__new__(ndarray)
    made._buffer, made._dtype, made._writeable, made.base = Buffer(data), of, True, None
    made._shape, made._strides, made._offset = shape, dense_strides(shape, of._lanes), 0
    return made


def allocate(shape: Shape, of: _dtypes.dtype) -> ndarray:
    """Zeros, empty strings or `None`s."""
    of, size = of if of.itemsize else _dtypes.dtype(of.kind + "1"), math.prod(shape)
    if not 0 < size * of.itemsize <= MAX_ITEMS:
        check_size(size or max(shape), of.itemsize)
    return from_data([None] * size if of.kind == "O" else bytearray(size * of.itemsize), shape, of)


def from_flat(values: Sequence[Any], shape: Sequence[int], dtype: Any) -> ndarray:
    data, of = _items.pack(values, dtype if type(dtype) is _dtypes.dtype else _dtypes.dtype(dtype))
    return from_data(data, tuple(shape), of)


def unwrap(array: ndarray) -> Any:
    """The scalar in an array with no axes, and any other array as it is."""
    return array if array._shape else array._dtype._box(array._at(array._offset))


def from_rows(rows: Sequence[ndarray], values: ndarray) -> ndarray:
    """What a ragged tensor's `numpy()` gives: an array of arrays, unless the rows have one length."""
    if len(set(map(len, rows))) > 1:
        return from_flat(rows, (len(rows),), object)
    return values.reshape(len(rows), len(rows[0]) if rows else 0, *values.shape[1:])
