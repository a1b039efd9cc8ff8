"""Numpy's arrays on their way to JavaScript."""

from typing import Any

from _rowsplit.bridge.calls import op, quiet
from _rowsplit.bridge.encode import EXACT, LITERAL, Encoder
from _rowsplit.failures.errors import refusal


def _dtype_of(array: Any) -> str:
    return "string" if array.dtype.kind in "OSU" else array.dtype.name


def tensor_of(array: Any) -> Any:
    with quiet:
        return op("constant", array._flat(), {"dtype": _dtype_of(array), "shape": list(array.shape)})


def _refuse_objects(flat: list[Any]) -> None:
    """An array of objects converts only if it holds strings. Core explains one that holds rows."""
    at, item = next((at, item) for at, item in enumerate(flat) if not isinstance(item, (str, bytes)))
    if isinstance(item, (int, float)):
        problem = f"A numpy array of dtype object converts only if it holds strings, but value {at} is {item!r}."
        fix = "Give it one dtype first, with `astype(np.float32)` or `astype(str)`, or keep each column apart."
        raise refusal("ValueError", "object-array", problem, fix, path=[at])


def encode_array(encoder: Encoder, array: Any) -> Any:
    if encoder.mode == EXACT:
        return encoder.opaque(array)
    flat, dtype = array._flat(), _dtype_of(array)
    is_plain = array.dtype.kind in "biufc" or (
        dtype == "string" and all(isinstance(item, (str, bytes)) for item in flat)
    )
    if encoder.mode != LITERAL:
        return encoder.opaque(array, encoder.temporary(tensor_of(array)) if is_plain else None)
    if dtype == "string" and not is_plain:
        _refuse_objects(flat)
    if (dtype == "string" and not is_plain) or (encoder.plain_integers and "int" in dtype and is_plain):
        return encoder.encode(array.tolist())
    if is_plain and array.shape == (0,):
        return ("empty", dtype)
    if not flat and encoder.plain_integers:
        return encoder.encode(array.tolist())
    if not flat or not is_plain or array.dtype.kind == "c":
        # No list can say the shape of an empty array.
        return encoder.temporary(tensor_of(array))
    return ("array", encoder.items(flat), list(array.shape), dtype)
