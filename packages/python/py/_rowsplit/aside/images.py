"""An image file's pixels, with the dtype and the axes that a library's reader would give them."""

import os
from typing import Any

from _rowsplit.bridge.calls import op

_GREY = 0
# By a PNG's colour type. Matplotlib makes RGBA of any other.
_MATPLOTLIB_CHANNELS = {_GREY: 1, 2: 3}


class UnknownPixelsError(Exception):
    """Says what kind of file a library reads in a way of its own."""


def _jpeg(library: str, contents: Any) -> Any:
    # Matplotlib makes RGBA of the inks and imageio keeps them. Pillow rounds where TensorFlow truncates.
    if op("io.extractJpegShape", contents)[2] == 4:
        raise UnknownPixelsError("a CMYK JPEG")
    return op("io.decodeJpeg", contents, {"channels": 3 if library == "keras" else 0, "dctMethod": "INTEGER_ACCURATE"})


def _png(library: str, contents: Any, bits: int, colour: int) -> Any:
    is_matplotlib = library in ("matplotlib", "pylab")
    if colour == _GREY and bits < 8:
        raise UnknownPixelsError("a grey PNG of fewer than 8 bits")
    channels = _MATPLOTLIB_CHANNELS.get(colour, 4) if is_matplotlib else int(colour == _GREY)
    is_wide = colour == _GREY and bits == 16
    pixels = op("io.decodePng", contents, {"channels": channels, "dtype": "uint16" if is_wide else "uint8"})
    return op("cast", pixels, "float32") / (65535 if is_wide else 255) if is_matplotlib else pixels


def as_read_by(library: str, path: Any) -> Any:
    contents = op("io.readFile", os.fspath(path))
    with open(path, "rb") as file:
        head = file.read(30)
    if head.startswith(b"\xff\xd8"):
        pixels = _jpeg(library, contents)
    elif library == "keras":
        pixels = op("io.decodeImage", contents, {"channels": 3, "expandAnimations": False})
    elif head.startswith(b"\x89PNG"):
        pixels = _png(library, contents, bits=head[24], colour=head[25])
    elif head.startswith(b"BM") and head[28] == 24:
        pixels = op("io.decodeImage", contents)
    else:
        raise UnknownPixelsError("a GIF" if head.startswith(b"GIF") else "no PNG, JPEG or 24-bit BMP")
    return pixels[..., 0] if pixels.shape[-1] == 1 else pixels
