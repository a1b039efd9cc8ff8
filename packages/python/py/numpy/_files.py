"""numpy's own files: `.npy` for one array, and `.npz` for several."""

from __future__ import annotations

import math
import os
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Self

from . import _dtypes, _engine
from ._core import from_flat, ndarray
from ._create import as_shape, asarray, frombuffer

_MAGIC = b"\x93NUMPY"
_ALIGNMENT = 64
_LONGEST_HEADER = 10_000


def _write(stream: Any, value: Any) -> None:
    array = asarray(value)
    of = array.dtype
    if of.name not in _dtypes.NUMERIC and of.kind not in "US":
        raise _engine.missing(f"save() of dtype {of}")
    order = "|" if of.kind == "S" or of.itemsize == 1 else "<"
    descr = f"{order}{of.kind}{of.width if of.kind == 'U' else of.itemsize}"
    header = f"{{'descr': '{descr}', 'fortran_order': False, 'shape': {array.shape}, }}"
    header += " " * (-(len(_MAGIC) + 5 + len(header)) % _ALIGNMENT) + "\n"
    stream.write(_MAGIC + b"\1\0" + len(header).to_bytes(2, "little") + header.encode())
    if of.kind == "U":
        stream.write("".join(item.ljust(of.width, "\0") for item in array._flat()).encode("utf-32-le"))
    else:
        stream.write(array.tobytes())


def _header(stream: Any) -> tuple[str, tuple[int, ...], bool]:
    from ast import literal_eval

    start = stream.read(len(_MAGIC) + 2)
    if not start:
        raise EOFError("No data left in file: it is empty, or every array in it has been read.")
    if not start.startswith(_MAGIC):
        raise ValueError(f"This is no .npy or .npz file: it starts with {start!r}. Read a pickle with `pickle.load`.")
    length = int.from_bytes(stream.read(2 if start[-2] == 1 else 4), "little")
    try:
        header = literal_eval(stream.read(min(length, _LONGEST_HEADER)).decode())
        descr, shape, is_fortran = header["descr"], header["shape"], header["fortran_order"]
    except (SyntaxError, ValueError, TypeError, KeyError):
        raise ValueError("The header of this .npy file is damaged. Copy or write the file again.") from None
    if not isinstance(descr, str) or descr[:1] == ">":
        raise _engine.missing("load() of structured or big-endian arrays")
    return descr, as_shape(shape), is_fortran


def _read(stream: Any, allow_pickle: bool) -> ndarray:
    descr, shape, is_fortran = _header(stream)
    of = _dtypes.dtype(descr)
    if of.kind == "O" and not allow_pickle:
        raise ValueError("Object arrays cannot be loaded when allow_pickle=False")
    if of.kind == "O":
        raise _engine.missing("load() of pickled object arrays")
    size = math.prod(shape) * of.itemsize
    data = stream.read(size)
    if len(data) < size:
        raise ValueError(f"The file is cut short: an array of {shape} needs {size} bytes, and {len(data)} are left.")
    if of.kind in "US":
        items = (data[at * of.itemsize : (at + 1) * of.itemsize] for at in range(math.prod(shape)))
        texts = [item.decode("utf-32-le").rstrip("\0") if of.kind == "U" else item.rstrip(b"\0") for item in items]
        flat = from_flat(texts, [len(texts)], of)
    else:
        flat = frombuffer(data, of)
    return flat.reshape(shape[::-1]).T if is_fortran else flat.reshape(shape)


class NpzFile(Mapping[str, ndarray]):
    """The arrays of an `.npz` file, each read when it is asked for."""

    def __init__(self, file: Any, allow_pickle: bool) -> None:
        from zipfile import ZipFile

        self.zip = ZipFile(file)
        self.files = [name.removesuffix(".npy") for name in self.zip.namelist()]
        self._allow_pickle = allow_pickle

    def __getitem__(self, key: str) -> ndarray:
        if key not in self:
            raise KeyError(f"{key} is not a file in the archive")
        with self.zip.open(key if key in self.zip.namelist() else f"{key}.npy") as stream:
            return _read(stream, self._allow_pickle)

    def __contains__(self, key: object) -> bool:
        return key in self.files or key in self.zip.namelist()

    def __iter__(self) -> Iterator[str]:
        return iter(self.files)

    def __len__(self) -> int:
        return len(self.files)

    def __repr__(self) -> str:
        keys = ", ".join(self.files[:5]) + ("..." if len(self.files) > 5 else "")
        return f"NpzFile {self.zip.filename or 'object'!r} with keys: {keys}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.zip.close()


def load(file: Any, mmap_mode: str | None = None, allow_pickle: bool = False, *, encoding: str = "ASCII") -> Any:
    """`encoding` is only for pickles. An array that is mapped for reading is read whole."""
    if mmap_mode not in (None, "r", "c"):
        raise _engine.missing(f"load(mmap_mode={mmap_mode!r})")
    with nullcontext(file) if hasattr(file, "read") else open(file, "rb") as stream:
        start = stream.read(2)
        stream.seek(-len(start), os.SEEK_CUR)
        return NpzFile(file, allow_pickle) if start == b"PK" else _read(stream, allow_pickle)


def _target(file: Any, suffix: str) -> AbstractContextManager[Any]:
    return nullcontext(file) if hasattr(file, "write") else open(os.fspath(file).removesuffix(suffix) + suffix, "wb")


def save(file: Any, arr: Any, allow_pickle: bool = True) -> None:
    with _target(file, ".npy") as stream:
        _write(stream, arr)


def _save_all(file: Any, unnamed: tuple[Any, ...], named: dict[str, Any], compress: bool) -> None:
    from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

    numbered = {f"arr_{at}": value for at, value in enumerate(unnamed)}
    for name in numbered.keys() & named.keys():
        raise ValueError(f"Cannot use un-named variables and keyword {name}")
    with _target(file, ".npz") as stream, ZipFile(stream, "w", ZIP_DEFLATED if compress else ZIP_STORED) as archive:
        for name, value in (named | numbered).items():
            with archive.open(f"{name}.npy", "w") as member:
                _write(member, value)


def savez(file: Any, *args: Any, allow_pickle: bool = True, **kwds: Any) -> None:
    _save_all(file, args, kwds, compress=False)


def savez_compressed(file: Any, *args: Any, allow_pickle: bool = True, **kwds: Any) -> None:
    _save_all(file, args, kwds, compress=True)
