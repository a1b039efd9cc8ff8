"""Tables of numbers or words in text files."""

import csv
import io
import math
import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import chain, islice
from typing import Any

import numpy as np
from _rowsplit.bridge.handles import resolve

from . import _dtypes, _items
from ._core import from_data, from_flat, ndarray
from ._errors import bad_value, check_choice, check_size, missing, refuse_options

_ARCHIVES = {".gz": "gzip", ".bz2": "bz2"}


def _opened(fname: Any, mode: str, encoding: str | None) -> AbstractContextManager[Any]:
    if not isinstance(fname, (str, os.PathLike)):
        return nullcontext(fname)
    return resolve(_ARCHIVES.get(os.path.splitext(fname)[1], "io")).open(fname, mode, encoding=encoding)


def _rows(lines: Any, skip: int, comments: Any, delimiter: Any, quote: Any, encoding: Any) -> Iterator[tuple[int, Any]]:
    """The number and the fields of each line that has any."""
    marks = [comments] if isinstance(comments, str) else comments or []
    for number, line in islice(enumerate(lines, 1), skip, None):
        line = line.decode(encoding) if isinstance(line, bytes) else line
        for mark in () if quote and quote in line else marks:
            line = line.partition(mark)[0]
        if line.strip():
            line = line.rstrip("\r\n")
            yield (
                number,
                next(csv.reader([line], delimiter=delimiter or " ", quotechar=quote))
                if quote
                else line.split(delimiter),
            )


def _parser(of: _dtypes.dtype) -> Callable[[str], Any]:
    return {"f": float, "c": complex, "i": int, "u": int, "b": lambda text: int(text) != 0}.get(of.kind, str)


def _table(rows: Any, of: _dtypes.dtype, usecols: Any, converters: Any, parse: Callable[[str], Any]) -> ndarray:
    """Each row is packed as it is read, so that numbers never take more memory than the array does."""
    columns = None if usecols is None else np.ravel(usecols).tolist()
    data, count, width, parsers = [] if of.kind in "USO" else bytearray(), 0, 0, []
    for number, fields in rows:
        if count == 0:
            places = columns or range(len(fields))
            own = converters if isinstance(converters, dict) else dict.fromkeys(places, converters or parse)
            own = {place % len(fields): convert for place, convert in own.items()}
            width, parsers = len(fields), [own.get(place % len(fields), parse) for place in places]
        if len(fields) != width if columns is None else not -len(fields) <= min(columns) <= max(columns) < len(fields):
            problem = f"Line {number} has {len(fields)} columns, and the first has {width}."
            raise bad_value(problem, "Check `delimiter`, or pick columns that every line has with `usecols`.")
        fields = fields if columns is None else [fields[column] for column in columns]
        try:
            values = [convert(field) for convert, field in zip(parsers, fields, strict=True)]
            data += values if of.kind in "USO" else _items.pack(values, of)[0]  # pyright: ignore
        except (ValueError, OverflowError) as error:
            fix = "Skip a header with `skiprows`, give the `delimiter`, or read missing values with `np.genfromtxt`."
            raise bad_value(f"Line {number} cannot be read as {of}: {error}.", fix) from None
        check_size((count := count + 1) * len(parsers), of.itemsize)
    shape = (count, len(parsers) or len(columns or [0]))
    return from_flat(data, shape, of) if of.kind in "USO" else from_data(data, shape, of)


def _shaped(table: ndarray, ndmin: int, unpack: bool) -> ndarray:
    check_choice("ndmin", ndmin, 0, 1, 2)
    made = table if ndmin == 2 else np.array(table.squeeze(), copy=None, ndmin=ndmin)
    return made.T if unpack else made


def loadtxt(
    fname: Any,
    dtype: Any = float,
    comments: Any = "#",
    delimiter: str | None = None,
    converters: Any = None,
    skiprows: int = 0,
    usecols: Any = None,
    unpack: bool = False,
    ndmin: int = 0,
    encoding: str | None = None,
    max_rows: int | None = None,
    *,
    quotechar: str | None = None,
) -> ndarray:
    of, encoding = _dtypes.dtype(dtype), encoding or "utf-8-sig"
    with _opened(fname, "rt", encoding) as lines:
        rows = islice(_rows(lines, skiprows, comments, delimiter, quotechar, encoding), max_rows)
        return _shaped(_table(rows, of, usecols, converters, _parser(of)), ndmin, unpack)


def genfromtxt(
    fname: Any,
    dtype: Any = float,
    comments: Any = "#",
    delimiter: str | None = None,
    skip_header: int = 0,
    skip_footer: int = 0,
    converters: Any = None,
    *,
    filling_values: Any = None,
    usecols: Any = None,
    unpack: bool = False,
    ndmin: int = 0,
    encoding: str | None = None,
    max_rows: int | None = None,
    **others: Any,
) -> ndarray:
    """As `loadtxt`, but a field that is no number becomes `filling_values`."""
    refuse_options("genfromtxt", others)
    if (
        dtype is None
        or not (delimiter is None or isinstance(delimiter, str))
        or np.ndim(filling_values)
        or type(filling_values) is dict
    ):
        raise missing("genfromtxt() with a dtype, a width or a filling for each column")
    of, encoding = _dtypes.dtype(dtype), encoding or "utf-8-sig"
    strict = {"i": lambda text: int(float(text)) if "." in text else int(text)}.get(of.kind, _parser(of))
    if of.kind == "b":
        strict = lambda text: text.strip().upper() == "TRUE"  # noqa: E731
    filling = (math.nan if of.kind in "fc" else -1) if filling_values is None else filling_values

    def parse(text: str) -> Any:
        try:
            return strict(text)
        except ValueError:
            return filling

    with _opened(fname, "rt", encoding) as lines:
        rows = islice(_rows(lines, skip_header, comments, delimiter, None, encoding), max_rows)
        table = _table(list(rows)[:-skip_footer] if skip_footer else rows, of, usecols, converters, parse)
    return _shaped(table, ndmin, unpack)


def fromstring(string: Any, dtype: Any = float, count: int = -1, *, sep: str = "") -> ndarray:
    if not sep:
        raise bad_value("The binary mode of fromstring is removed, use frombuffer instead")
    text, of = string.decode() if isinstance(string, bytes) else string, _dtypes.dtype(dtype)
    fields = text.replace(sep.strip() or " ", " ").split()[: None if count < 0 else count]
    return _table([(1, fields)], of, None, None, _parser(of))[0, : len(fields)] if fields else np.zeros(0, of)


def savetxt(
    fname: Any,
    X: Any,
    fmt: Any = "%.18e",
    delimiter: str = " ",
    newline: str = "\n",
    header: str = "",
    footer: str = "",
    comments: str = "# ",
    encoding: str | None = None,
) -> None:
    table = np.asarray(X)
    if table.ndim not in (1, 2):
        raise bad_value(f"Expected 1D or 2D array, got {table.ndim}D array instead")
    if table.dtype.kind == "c":
        raise missing("savetxt() of complex numbers")
    table = table if table.ndim == 2 else table[:, None]
    if not isinstance(fmt, str) or fmt.count("%") == 1:
        fmt = delimiter.join([fmt] * table.shape[1] if isinstance(fmt, str) else fmt)
    # A float32 has fewer digits than the Python float that holds it.
    is_narrow = table.dtype.kind == "f" and "s" in fmt
    before, after = ([comments + text.replace("\n", "\n" + comments)] if text else [] for text in (header, footer))
    with _opened(fname, "wt", encoding) as stream:
        is_binary = isinstance(stream, (io.RawIOBase, io.BufferedIOBase))
        for line in chain(before, (fmt % tuple(row if is_narrow else row.tolist()) for row in table), after):
            stream.write((line + newline).encode(encoding or "latin-1") if is_binary else line + newline)
