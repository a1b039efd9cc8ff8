"""A packed value as one string of bytes, as core's `serializeValue` writes it."""

import marshal
import struct
from collections.abc import Callable
from typing import Any

_VERSION = 1
# Later versions of `marshal` add references and short forms, which core does not read.
_MARSHAL_VERSION = 2
_LONGEST_INLINE = 1024


def _with_buffers_apart(packed: Any, buffers: list[bytes]) -> Any:
    if type(packed) in (list, tuple):
        return type(packed)(_with_buffers_apart(item, buffers) for item in packed)
    if type(packed) is bytes and len(packed) > _LONGEST_INLINE:
        buffers.append(packed)
        return "buffer", len(buffers) - 1
    return packed


def serialize(packed: Any) -> bytes:
    buffers: list[bytes] = []
    parts = [marshal.dumps(_with_buffers_apart(packed, buffers), _MARSHAL_VERSION), *buffers]
    whole = bytearray(struct.pack(f"<4s{len(parts) + 2}I", b"RSPL", _VERSION, len(parts), *map(len, parts)))
    for part in parts:
        whole += bytes(-len(whole) % 8) + part
    return bytes(whole)


def record(**fields: Any) -> Any:
    """A dict whose values are packed already."""
    return "dict", list(fields), list(fields.values())


def plain(data: Any, pack_other: Callable[[Any], Any] = repr) -> Any:
    """Lists, dicts and named tuples as JavaScript's own, in which a float is only a number."""
    if hasattr(data, "_asdict"):
        return plain(data._asdict(), pack_other)
    if isinstance(data, dict):
        return record(**{key: plain(item, pack_other) for key, item in data.items()})
    if isinstance(data, (list, tuple)):
        return [plain(item, pack_other) for item in data]
    return data if data is None or type(data) in (bool, int, float, str) else pack_other(data)
