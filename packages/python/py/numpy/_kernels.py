"""Calls core's kernels, which work on the arrays where they lie. The other end is src/arrays/kernel-calls.ts."""

from struct import pack
from typing import Any

from _rowsplit.bridge.handles import resolve

_host = resolve("_rowsplit_host:runKernel")
_NUMBERS = {name: number for number, name in enumerate(resolve("_rowsplit_host:kernelWords")().split())}
_INTEGER, _WORD, _VIEW, _SWAPPED_VIEW = range(4)


def run(kernel: str, *args: Any) -> Any:
    """Takes arrays of anything but objects, names and integers."""
    words = [_NUMBERS[kernel]]
    for arg in args:
        if type(arg) is str:
            words += (_WORD, _NUMBERS[arg])
        elif type(arg) is int:
            words += (_INTEGER, arg)
        else:
            of, shape, strides = arg._dtype, arg._shape, arg._strides
            if of._lanes > 1:
                shape, strides = (*shape, of._lanes), (*strides, 1)
            kind = _VIEW if of.isnative else _SWAPPED_VIEW
            # An address is a multiple of 4, and only a quarter of it fits an int32.
            words += (kind, id(arg._buffer.data) >> 2, _NUMBERS[of._lane], arg._offset, len(shape), *shape, *strides)
    message = pack(f"{len(words)}i", *words)
    return _host(id(message) >> 2)
