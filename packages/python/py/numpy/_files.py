"""numpy's own files: `.npy` for one array, and `.npz` for several."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Self

import numpy

from . import _dtypes
from ._core import allocate, ndarray
from ._create import asarray
from ._errors import bad_value, missing
from ._layout import as_shape
from ._raw import flags_only, frombuffer

_MAGIC = b"\x93NUMPY"
_ALIGNMENT = 64
# The header leaves room for the first size to grow to this many digits.
_SPARE_DIGITS = 21
_LONGEST_HEADER = 10_000
# A member of an archive is unpacked into a copy of what is asked for, so this much is asked for at a time.
_PIECE = 2**20


def opened(file: Any, mode: str, suffix: str = "") -> AbstractContextManager[Any]:
    if hasattr(file, "read" if "r" in mode else "write"):
        return nullcontext(file)
    return open(os.fsdecode(file).removesuffix(suffix) + suffix, mode)


def _write(stream: Any, value: Any, allow_pickle: bool) -> None:
    array = asarray(value)
    if array.dtype.name == "bfloat16":
        raise missing("save() of dtype bfloat16")
    if array.dtype.kind == "O" and not allow_pickle:
        raise bad_value("Object arrays cannot be saved when allow_pickle=False")
    is_fortran = array.T._is_dense() and not array._is_dense()
    header = f"{{'descr': '{array.dtype.str}', 'fortran_order': {is_fortran}, 'shape': {array.shape}, }}"
    header += " " * (_SPARE_DIGITS - len(str(array.shape[-is_fortran])) if array.ndim else 0)
    header += " " * (_ALIGNMENT - (len(_MAGIC) + 5 + len(header)) % _ALIGNMENT) + "\n"
    stream.write(_MAGIC + b"\1\0" + len(header).to_bytes(2, "little") + header.encode())
    if array.dtype.kind == "O":
        return __import__("pickle").dump(array, stream, protocol=4)
    data = (array.T if is_fortran else array)._bytes()
    for start in range(0, len(data), _PIECE):
        stream.write(bytes(data[start : start + _PIECE]))


def _header(stream: Any) -> tuple[_dtypes.dtype, tuple[int, ...], bool]:
    from ast import literal_eval

    start = stream.read(len(_MAGIC) + 2)
    if not start:
        raise EOFError("No data left in file: it is empty, or every array in it has been read.")
    if not start.startswith(_MAGIC):
        problem = f"This is no .npy or .npz file: it starts with {start!r}."
        raise bad_value(problem, "If it is a pickle, pass `allow_pickle=True`.")
    length = int.from_bytes(stream.read(2 if start[-2] == 1 else 4), "little")
    try:
        # Python 2 wrote long integers with an L.
        header = literal_eval(re.sub(r"(?<=\d)L", "", stream.read(min(length, _LONGEST_HEADER)).decode()))
        return _dtypes.dtype(header["descr"]), as_shape(header["shape"]), header["fortran_order"]
    except (SyntaxError, ValueError, TypeError, KeyError):
        raise bad_value("The header of this .npy file is damaged.", "Copy or write the file again.") from None


def _read(stream: Any, pickling: dict[str, str] | None) -> ndarray:
    of, shape, is_fortran = _header(stream)
    if of.kind == "O" and pickling is None:
        raise bad_value("Object arrays cannot be loaded when allow_pickle=False")
    if of.kind == "O":
        return __import__("pickle").load(stream, **pickling or {})
    made = allocate(shape[::-1] if is_fortran else shape, of)
    data, done = made._bytes(), 0
    while done < len(data):
        if not (piece := stream.read(min(_PIECE, len(data) - done))):
            problem = f"The file is cut short: an array of {shape} needs {len(data)} bytes, and {done} are left."
            raise bad_value(problem, "Copy or write the file again.")
        data[done : (done := done + len(piece))] = piece
    return flags_only(made.T if is_fortran else made)


class NpzFile(Mapping[str, ndarray]):
    """The arrays of an `.npz` file, each read when it is asked for."""

    def __init__(self, file: Any, pickling: dict[str, str] | None) -> None:
        from zipfile import BadZipFile, ZipFile

        try:
            self.zip = ZipFile(file)
        except BadZipFile as error:
            error.add_note("It starts as an .npz file does, so it is probably cut short. Copy or write it again.")
            raise
        self.files = [name.removesuffix(".npy") for name in self.zip.namelist()]
        self._pickling = pickling

    def __getitem__(self, key: str) -> ndarray:
        if key not in self:
            raise KeyError(f"{key} is not a file in the archive")
        with self.zip.open(key if key in self.zip.namelist() else f"{key}.npy") as stream:
            return _read(stream, self._pickling)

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
        raise missing(f"load(mmap_mode={mmap_mode!r})")
    pickling = {"encoding": encoding} if allow_pickle else None
    with opened(file, "rb") as stream:
        start = stream.read(2)
        stream.seek(stream.tell() - len(start))
        if start == b"PK":
            return NpzFile(file, pickling)
        if start and not _MAGIC.startswith(start) and pickling:
            return __import__("pickle").load(stream, **pickling)
        made = _read(stream, pickling)
    made.setflags(write=mmap_mode != "r")
    return made


def fromfile(file: Any, dtype: Any = float, count: int = -1, sep: str = "", offset: int = 0) -> ndarray:
    of = _dtypes.dtype(dtype)
    with opened(file, "rb") as stream:
        stream.read(offset)
        data = stream.read(count * of.itemsize if count >= 0 and not sep else -1)
    if sep:
        return numpy.fromstring(data, of, count, sep=sep)
    made = frombuffer(data, of, len(data) // (of.itemsize or 1))
    made.setflags(write=True)
    return made


def save(file: Any, arr: Any, allow_pickle: bool = True) -> None:
    array = asarray(arr)
    with opened(file, "wb", ".npy") as stream:
        _write(stream, array, allow_pickle)


def _save_all(file: Any, unnamed: tuple[Any, ...], named: dict[str, Any], compress: bool, allow_pickle: bool) -> None:
    from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

    numbered = {f"arr_{at}": value for at, value in enumerate(unnamed)}
    for name in numbered.keys() & named.keys():
        raise bad_value(f"Cannot use un-named variables and keyword {name}")
    arrays = {name: asarray(value) for name, value in (named | numbered).items()}
    with (
        opened(file, "wb", ".npz") as stream,
        ZipFile(stream, "w", ZIP_DEFLATED if compress else ZIP_STORED) as archive,
    ):
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                _write(member, array, allow_pickle)


def savez(file: Any, *args: Any, allow_pickle: bool = True, **kwds: Any) -> None:
    _save_all(file, args, kwds, False, allow_pickle)


def savez_compressed(file: Any, *args: Any, allow_pickle: bool = True, **kwds: Any) -> None:
    _save_all(file, args, kwds, True, allow_pickle)
