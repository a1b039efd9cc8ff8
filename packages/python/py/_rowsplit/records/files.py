"""`tf.io.gfile`: core's functions, for Python's paths and keywords."""

import os
import posixpath
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Self

from _rowsplit.bridge.calls import call, construct, invoke
from _rowsplit.bridge.handles import Handle
from _rowsplit.failures.errors import refusal
from _rowsplit.text.words import kind_of
from _rowsplit.values.tensors import Tensor


def file_name(path: Any) -> str:
    if isinstance(path, (str, bytes, os.PathLike)):
        return os.fsdecode(path)
    problem = f"A file's name must be a string or a path, but it is {kind_of(path)}."
    fix = "Pass its `numpy()`. In a `map`, use `tf.io.read_file`." if isinstance(path, Tensor) else "Pass one name."
    raise refusal("TypeError", "wrong-argument-kind", problem, fix)


def _on_path(name: str) -> Callable[..., Any]:
    def function(path: Any) -> Any:
        return call(f"tf.io.gfile.{name}", file_name(path))

    function.__name__ = function.__qualname__ = name
    return function


exists, isdir, listdir, makedirs, mkdir, remove, rmtree = map(
    _on_path, "exists isdir listdir makedirs mkdir remove rmtree".split()
)
join = posixpath.join


def glob(pattern: Any) -> list[str]:
    is_list = hasattr(pattern, "__iter__") and not isinstance(pattern, (str, Tensor))
    return call("tf.io.gfile.glob", [file_name(each) for each in (pattern if is_list else [pattern])])


def copy(src: Any, dst: Any, overwrite: bool = False) -> None:
    call("tf.io.gfile.copy", file_name(src), file_name(dst), {"overwrite": bool(overwrite)})


def rename(src: Any, dst: Any, overwrite: bool = False) -> None:
    call("tf.io.gfile.rename", file_name(src), file_name(dst), {"overwrite": bool(overwrite)})


def walk(top: Any, topdown: bool = True, onerror: Any = None) -> Iterator[tuple[str, list[str], list[str]]]:
    """Python's own walk, since the caller may prune each list of folders."""
    try:
        listdir(top)
    except Exception as error:
        if not hasattr(error, "error_code"):
            raise
        if onerror:
            onerror(error)
        return
    given = file_name(top)
    # To Python, an address such as `gs://bucket` lies under a folder `/gs:`.
    local = re.sub(r"^(?:file://|(\w+:)/(?=/))", lambda found: f"/{found[1]}" if found[1] else "", given)
    for folder, folders, files in os.walk(local, topdown):
        yield given + folder[len(local) :], folders, files


class FileStatistics(NamedTuple):
    length: int
    mtime_nsec: int
    is_directory: bool


def stat(path: Any) -> FileStatistics:
    facts = call("tf.io.gfile.stat", file_name(path))
    return FileStatistics(facts["length"], int(facts["mtimeNsec"]), facts["isDirectory"])


class Closing(Handle):
    """A writer that is closed by `with`, or when nothing refers to it any more."""

    def close(self) -> None:
        invoke(self, "close")

    def flush(self) -> None:
        invoke(self, "flush")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __del__(self) -> None:  # pyright: ignore[reportIncompatibleMethodOverride]
        try:
            if self._number:
                self.close()
        finally:
            super().__del__()


class GFile(Closing):
    """A file that is read or written piece by piece."""

    def __init__(self, name: Any, mode: str = "r") -> None:
        self.name, self.mode = file_name(name), mode
        # Python decodes the text, so that a fault is the `UnicodeDecodeError` that programs expect.
        self._take(construct("tf.io.gfile.GFile", self.name, {"mode": f"{mode}b"}))

    def _contents(self, data: bytes) -> Any:
        return data if "b" in self.mode else data.decode()

    def read(self, n: int = -1) -> Any:
        return self._contents(invoke(self, "read", n))

    def readline(self) -> Any:
        return self._contents(invoke(self, "readline"))

    def readlines(self) -> list[Any]:
        return [self._contents(line) for line in invoke(self, "readlines")]

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        if line := self.readline():
            return line
        raise StopIteration

    next = __next__

    def write(self, file_content: Any) -> None:
        invoke(self, "write", file_content)

    def seek(self, offset: int, whence: int = 0) -> None:
        invoke(self, "seek", offset, {"whence": whence})

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return invoke(self, "tell")

    def size(self) -> int:
        return invoke(self, "size")
