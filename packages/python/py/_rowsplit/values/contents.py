"""A tensor's contents, as core sends them: one buffer of numbers, or the offsets and the bytes of strings."""

from itertools import pairwise
from typing import Any

_CODES: dict[str, Any] = {
    "bool": "?",
    **{f"int{8 << size}": code for size, code in enumerate("bhiq")},
    **{f"uint{8 << size}": code for size, code in enumerate("BHIQ")},
    **{"float16": "e", "float32": "f", "float64": "d", "complex64": "f", "complex128": "d"},
}


def items_of(dtype: str, contents: Any) -> list[Any]:
    """The values in row-major order, as Python's own."""
    if dtype == "string":
        offsets, data = contents
        return [data[start:stop] for start, stop in pairwise(memoryview(offsets).cast("i"))]
    if dtype == "bfloat16":
        # It is the upper half of a float32.
        wide = bytearray(2 * len(contents))
        wide[2::4], wide[3::4] = contents[::2], contents[1::2]
        return items_of("float32", wide)
    numbers: list[Any] = memoryview(contents).cast(_CODES[dtype]).tolist()
    return list(map(complex, numbers[::2], numbers[1::2])) if dtype[0] == "c" else numbers
