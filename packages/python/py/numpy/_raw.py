"""An array as the memory that it is: its bytes, its flags, and its items in order."""

from collections.abc import Iterator
from typing import Any

import numpy
from _rowsplit.bridge.handles import resolve

from . import _dtypes, _moves
from ._core import from_data, ndarray, unwrap
from ._create import asarray
from ._errors import bad_type, bad_value, check_choice, check_size, missing


def flags_only(array: ndarray) -> ndarray:
    """Core's kernels take a bool to be 0 or 1."""
    if array.dtype.kind == "b" and array.view("uint8").max(initial=0) > 1:
        return array.view("uint8") != 0
    return array


def frombuffer(buffer: Any, dtype: Any = float, count: int = -1, offset: int = 0) -> ndarray:
    """It shares `bytes`, and copies any buffer that can change."""
    of, data = _dtypes.dtype(dtype), buffer if type(buffer) is bytes else memoryview(buffer).tobytes()
    if of.kind == "O" or of.itemsize == 0:
        raise bad_value(f"Cannot read items of dtype {of} from a buffer: they have no size.")
    if not 0 <= offset <= len(data):
        raise bad_value(f"`offset` is {offset}, but the buffer holds {len(data)} bytes.")
    held, left = divmod(len(data) - int(offset), of.itemsize)
    if count < 0 and left:
        raise bad_value(f"buffer size must be a multiple of element size, but {left} of its bytes are left over.")
    if count > held:
        raise bad_value(f"buffer is smaller than requested size: `count` is {count}, and it holds {held} items.")
    count = held if count < 0 else int(count)
    check_size(count, of.itemsize)
    start, skew = divmod(int(offset), of._unit)
    made = from_data(data[offset : offset + count * of.itemsize] if skew else data, (count,), of)
    made._offset, made._writeable = 0 if skew else start, isinstance(buffer, (bytearray, ndarray))
    return flags_only(made)


def tobytes(a: Any, order: str = "C") -> bytes:
    given = asarray(a)
    if given.dtype.kind == "O":
        raise missing("ndarray.tobytes() of dtype object")
    return bytes((given.T if order == "F" else given)._bytes())


def tofile(a: Any, fid: Any, sep: str = "", format: str = "%s") -> None:
    data = sep.join(format % (item,) for item in asarray(a)._flat()).encode() if sep else tobytes(a)
    with resolve("numpy._files:opened")(fid, "wb") as stream:
        stream.write(data)


def view(a: Any, dtype: Any = None) -> Any:
    given = asarray(a)
    own, to = given.dtype, given.dtype if dtype in (None, ndarray) else _dtypes.dtype(dtype)
    if to is not own and ("O" in (own.kind, to.kind) or to.itemsize == 0):
        raise bad_type(f"Cannot view an array of dtype {own} as {to}.", "Convert it with `astype`.")
    shape, strides, start = list(given.shape), [n * own._unit for n in given._strides], given._offset * own._unit
    if to.itemsize != own.itemsize:
        if not shape or (shape[-1] > 1 and strides[-1] != own.itemsize) or shape[-1] * own.itemsize % to.itemsize:
            raise bad_value(f"To be viewed as {to}, the last axis must be contiguous and hold whole items of it.")
        shape[-1], strides[-1] = shape[-1] * own.itemsize // to.itemsize, to.itemsize
    if any(n % to._unit for n in (start, *(step for step, length in zip(strides, shape, strict=True) if length > 1))):
        # Core reads only aligned items, and a copy must not be taken for a view that writes through.
        made = view(given.copy(), to)
        made._writeable = False
        return made
    made = given._view(tuple(shape), tuple(n // to._unit for n in strides), start // to._unit, to)
    made = made if to is own else flags_only(made)
    return made if given is a else unwrap(made)


def byteswap(a: Any, inplace: bool = False) -> Any:
    swapped = a.astype(a.dtype.newbyteorder()).view(a.dtype) if a.shape else byteswap(a.reshape(1))[0]
    if inplace:
        a[...] = swapped
    return a if inplace else swapped


def may_share_memory(a: Any, b: Any) -> bool:
    return _moves.overlaps(asarray(a), asarray(b))


def shares_memory(a: Any, b: Any) -> bool:
    if not may_share_memory(a, b):
        return False
    if a.itemsize != b.itemsize or a.dtype._unit != b.dtype._unit:
        raise missing("shares_memory() of dtypes that differ in size")
    return bool(numpy.isin(_moves.places_of(a), _moves.places_of(b)).any())


def _bit_values(bitorder: str) -> ndarray:
    check_choice("bitorder", bitorder, "big", "little")
    return asarray([1 << bit for bit in range(8)], "uint8")[:: -1 if bitorder == "big" else 1]


def packbits(a: Any, axis: int | None = None, bitorder: str = "big") -> ndarray:
    bits = numpy.moveaxis(numpy.ravel(a) if axis is None else a, axis or 0, -1) != 0
    bits = numpy.pad(bits, [(0, 0)] * (bits.ndim - 1) + [(0, -bits.shape[-1] % 8)])
    packed = (bits.reshape(*bits.shape[:-1], bits.shape[-1] // 8, 8) * _bit_values(bitorder)).sum(-1, "uint8")
    return numpy.moveaxis(packed, -1, axis or 0)


def unpackbits(a: Any, axis: int | None = None, count: int | None = None, bitorder: str = "big") -> ndarray:
    packed = numpy.moveaxis(numpy.ravel(a) if axis is None else a, axis or 0, -1)
    if packed.dtype != "uint8":
        raise bad_type("Expected an input array of unsigned byte data type")
    bits = (packed[..., None] & _bit_values(bitorder) != 0).view("uint8")
    bits = bits.reshape(*packed.shape[:-1], 8 * packed.shape[-1])[..., :count]
    return numpy.moveaxis(
        numpy.pad(bits, [(0, 0)] * (bits.ndim - 1) + [(0, max((count or 0) - bits.shape[-1], 0))]), -1, axis or 0
    )


class flagsobj:
    def __init__(self, array: ndarray) -> None:
        self._array = array

    c_contiguous = contiguous = property(lambda self: self._array._is_dense())
    f_contiguous = property(lambda self: self._array.T._is_dense())
    owndata = property(lambda self: self._array.base is None)
    writeable = property(lambda self: self._array._writeable, lambda self, flag: self._array.setflags(flag))

    def __getitem__(self, name: str) -> bool:
        return getattr(self, {"C": "c_contiguous", "F": "f_contiguous", "W": "writeable"}.get(name, name.lower()))

    def __setitem__(self, name: str, flag: bool) -> None:
        setattr(self, "writeable" if name == "W" else name.lower(), flag)


class flatiter:
    """An array's items in row-major order."""

    def __init__(self, array: ndarray) -> None:
        self.base = array
        self._items: Iterator[Any] | None = None

    def __array__(self, dtype: Any = None, copy: Any = None) -> ndarray:
        return asarray(self.base.flatten(), dtype)

    def __len__(self) -> int:
        return self.base.size

    def __iter__(self) -> Iterator[Any]:
        self._items = self._items or iter(self.base.reshape(-1))
        return self._items

    def __next__(self) -> Any:
        return next(iter(self))

    def __getitem__(self, key: Any) -> Any:
        picked = self.base.reshape(-1)[key]
        return picked.copy() if isinstance(picked, ndarray) and isinstance(key, slice) else picked

    def __setitem__(self, key: Any, value: Any) -> None:
        items = self.base.reshape(-1)
        items[key] = numpy.resize(value, numpy.shape(items[key])) if numpy.ndim(value) else value
        if items._buffer is not self.base._buffer:
            self.base[...] = items.reshape(self.base.shape)
