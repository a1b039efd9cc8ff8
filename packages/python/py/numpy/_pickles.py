"""The functions that numpy's pickles call. They name them under one of `MODULES`, by the version that wrote them."""

from typing import Any

import numpy

from . import _core, _dtypes, _items
from ._errors import bad_value, check_size

MODULES = ["numpy.core", *(f"numpy.{core}.{name}" for core in ("core", "_core") for name in ("multiarray", "numeric"))]


def _reconstruct(kind: type, shape: tuple[int, ...], code: Any) -> Any:
    return _core.allocate((0,), _dtypes.UINT8)


def _frombuffer(data: Any, of: _dtypes.dtype, shape: tuple[int, ...], order: str) -> Any:
    made = numpy.frombuffer(data, of).reshape(shape, order=order)
    made.setflags(write=True)
    return made


def scalar(of: _dtypes.dtype, data: Any) -> Any:
    return _frombuffer(data.encode("latin-1") if type(data) is str else data, of, (), "C")[()]


def restore(array: Any, state: tuple[Any, ...]) -> None:
    shape, of, is_fortran, data = state[-4:]
    if of.kind == "O":
        check_size(len(data))
        made = _core.from_flat(data, (len(data),), of).reshape(shape)
    elif type(data) is list:
        raise bad_value(f"This pickle is damaged: it gives a list for an array of {of}.")
    else:
        made = _frombuffer(data.encode("latin-1") if type(data) is str else data, of, shape, "CF"[is_fortran])
    for name in _core.ndarray.__slots__:
        setattr(array, name, None if name == "base" else getattr(made, name))


def reduce_array(array: Any) -> tuple[Any, ...]:
    data = array._flat() if array.dtype.kind == "O" else array.tobytes()
    return _reconstruct, (_core.ndarray, (0,), b"b"), (1, array.shape, array.dtype, False, data)


def reduce_scalar(value: Any) -> tuple[Any, ...]:
    return scalar, (value.dtype, _items.pack([value.item()], value.dtype)[0])


_reconstruct.__module__ = scalar.__module__ = "numpy._core.multiarray"
