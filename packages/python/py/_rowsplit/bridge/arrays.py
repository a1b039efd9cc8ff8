"""Numpy's arrays on their way to and from JavaScript. Numbers cross as the memory that they are."""

from typing import Any

import numpy
from _rowsplit.bridge.calls import op, quiet
from _rowsplit.bridge.encode import EXACT, LITERAL, Encoder
from _rowsplit.failures.errors import refusal
from _rowsplit.values.contents import items_of
from numpy._core import from_data, from_flat
from numpy._dtypes import NUMERIC
from numpy._scalars import boxed

_DTYPES = {name: numpy.dtype(name) for name in NUMERIC}
_MOST_REPEATED = 2**23


def array_of(dtype: str, dims: list[int], contents: Any) -> Any:
    """A tensor's contents as an array."""
    if dtype == "string":
        return from_flat(items_of(dtype, contents), dims, object)
    return from_data(contents, tuple(dims), _DTYPES[dtype])


def value_of(dtype: str, dims: list[int], contents: Any) -> Any:
    """What `numpy()` gives: an array, or the one value of a scalar."""
    if dims:
        return array_of(dtype, dims, contents)
    (item,) = items_of(dtype, contents)
    return item if dtype == "string" else boxed(item, _DTYPES[dtype])


def _tensor(encoder: Encoder, given: Any) -> Any:
    array = numpy.asarray(given, _DTYPES[given.dtype.name])
    return "tensor", array.dtype.name, list(array.shape), encoder.buffer(array._bytes())


def _encode_numbers(encoder: Encoder, array: Any) -> Any:
    dtype = array.dtype
    if encoder.mode != LITERAL:
        return encoder.opaque(array, _tensor(encoder, array))
    if encoder.plain_integers and dtype.kind in "iu":
        # Plain integers of this size make int32s, so a list of images need not become Python's numbers.
        if array.ndim > 1 and array.size and -(2**31) <= int(array.min()) and int(array.max()) < 2**31:
            return "numbers", _tensor(encoder, array.astype("int32", copy=False))
        return encoder.encode(array.tolist())
    if encoder.plain_integers and not array.size:
        return encoder.encode(array.tolist())
    if array.shape == (0,):
        return "empty", dtype.name
    if not array.size or dtype.kind == "c":
        # No list can say the shape of an empty array.
        return _tensor(encoder, array)
    if array.shape:
        return "numbers", _tensor(encoder, array)
    return array.item() if dtype.kind == "b" else ("number", array.item(), dtype.name)


def _refuse_objects(flat: list[Any]) -> None:
    """An array of objects converts only if it holds strings. Core explains one that holds rows."""
    at, item = next((at, item) for at, item in enumerate(flat) if not isinstance(item, (str, bytes)))
    if isinstance(item, (int, float)):
        problem = f"A numpy array of dtype object converts only if it holds strings, but value {at} is {item!r}."
        fix = "Give it one dtype first, with `astype(np.float32)` or `astype(str)`, or keep each column apart."
        raise refusal("ValueError", "object-array", problem, fix, path=[at])


def _encode_strings(encoder: Encoder, array: Any) -> Any:
    flat, shape = array._flat(), list(array.shape)
    are_strings = all(isinstance(item, (str, bytes)) for item in flat)
    if encoder.mode == LITERAL:
        if not are_strings:
            _refuse_objects(flat)
        if shape == [0]:
            return "empty", "string"
        if not are_strings or not shape or (encoder.plain_integers and not flat):
            return encoder.encode(array.tolist())
        if flat:
            return "strings", encoder.items(flat), shape
    with quiet:
        tensor = encoder.temporary(op("constant", flat, {"dtype": "string", "shape": shape}) if are_strings else None)
    return tensor if encoder.mode == LITERAL else encoder.opaque(array, tensor)


def _is_inflated(array: Any) -> bool:
    """Whether it is a view, such as sliding windows, whose copy would be large and take more than the memory it has."""
    return array.size > _MOST_REPEATED and array.size * array.dtype._lanes * array.dtype._unit > len(array._buffer.data)


def encode_array(encoder: Encoder, array: Any) -> Any:
    if encoder.mode == EXACT or (encoder.mode != LITERAL and _is_inflated(array)):
        return encoder.opaque(array)
    return (_encode_strings if array.dtype.kind in "OSU" else _encode_numbers)(encoder, array)
