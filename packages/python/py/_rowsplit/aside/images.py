"""An image file's pixels, with the dtype and the axes that a library's reader would give them."""

import os
from typing import Any

from _rowsplit.bridge.calls import op

_GREY = 0
# By a PNG's colour type. Matplotlib makes RGBA of any other.
_MATPLOTLIB_CHANNELS = {_GREY: 1, 2: 3}


def _png(library: str, contents: Any, bits: int, colour: int) -> Any:
    is_matplotlib = library in ("matplotlib", "pylab")
    if colour == _GREY and bits < 8:
        return None
    channels = _MATPLOTLIB_CHANNELS.get(colour, 4) if is_matplotlib else int(colour == _GREY)
    is_wide = colour == _GREY and bits == 16
    pixels = op("io.decodePng", contents, {"channels": channels, "dtype": "uint16" if is_wide else "uint8"})
    return op("cast", pixels, "float32") / (65535 if is_wide else 255) if is_matplotlib else pixels


def as_read_by(library: str, path: Any) -> Any:
    """None where that is not known, as for a GIF."""
    contents = op("io.readFile", os.fspath(path))
    with open(path, "rb") as file:
        head = file.read(30)
    if library == "keras":
        return op("io.decodeImage", contents, {"channels": 3, "expandAnimations": False})
    if head.startswith(b"\x89PNG"):
        pixels = _png(library, contents, bits=head[24], colour=head[25])
    elif head.startswith(b"\xff\xd8"):
        pixels = op("io.decodeJpeg", contents, {"dctMethod": "INTEGER_ACCURATE"})
    else:
        pixels = op("io.decodeImage", contents) if head.startswith(b"BM") and head[28] == 24 else None
    return pixels[..., 0] if pixels is not None and pixels.shape[-1] == 1 else pixels
