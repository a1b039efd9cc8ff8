"""Version 1 of Rowsplit's links, as packages/notebook/src/link/compact.ts reads them."""

import base64
import zlib
from typing import Literal, NamedTuple

# Of the text, and again of the fragment.
MOST_BYTES = 2_000_000
_RAW_DEFLATE = -15


class Cell(NamedTuple):
    kind: Literal["code", "markdown"]
    source: str


def link_to(base: str, cells: list[Cell]) -> str:
    sources = [cell.source.encode(errors="backslashreplace").decode() for cell in cells]
    # A cell's length is counted as JavaScript counts it.
    parts = [f"{cell.kind[0]}{len(it.encode('utf-16-le')) // 2}\n{it}" for cell, it in zip(cells, sources, strict=True)]
    text = f"python\n{''.join(parts)}".encode()
    packer = zlib.compressobj(9, zlib.DEFLATED, _RAW_DEFLATE)
    packed = zlib.crc32(text).to_bytes(4, "big") + packer.compress(text) + packer.flush()
    payload = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    if max(len(text), len(payload)) > MOST_BYTES:
        raise ValueError(f"This is {len(text):,} bytes of text, and a link holds {MOST_BYTES:,}. Use `save` instead.")
    return f"{base.partition('#')[0]}#v1={payload}"
