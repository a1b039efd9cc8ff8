"""Python's own ways to the disk ask core first whether the answer is known, since a system call cannot raise a stop."""

import builtins
import io
import os
import sys
from collections.abc import Callable, Generator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from _rowsplit.aside import runtime
from _rowsplit.bridge.calls import call


def _use_of(name: str, args: tuple[Any, ...], options: dict[str, Any]) -> str | None:
    if name == "open":
        mode = str(options.get("mode", args[1] if len(args) > 1 else "r"))
        return None if "w" in mode or "x" in mode or ("a" in mode and "+" not in mode) else "read"
    return {"listdir": "list", "scandir": "list", "rename": "read", "replace": "read"}.get(name, "probe")


def _is_unchecked() -> bool:
    """`makedirs` looks only to see what it has to do, and in a cell `glob` has asked about its whole pattern."""
    frame = sys._getframe(2)
    while frame.f_back and frame.f_globals.get("__name__") in ("genericpath", "posixpath"):
        frame = frame.f_back
    module = frame.f_globals.get("__name__")
    if module == "glob":
        return runtime.checks_patterns
    return module == "linecache" or (module == "os" and frame.f_code.co_name == "makedirs")


def _asking(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def ask(*args: Any, **options: Any) -> Any:
        if runtime.has_doubted_files and (use := _use_of(function.__name__, args, options)) and not _is_unchecked():
            path = args[0] if args else options.get("path", options.get("file", "."))
            if isinstance(path, str | bytes | os.PathLike) and not os.fsdecode(path).startswith(("/lib/", "/dev/")):
                call("records.checkPath", os.fsdecode(path), use)
        return function(*args, **options)

    return ask


@contextmanager
def unchecked() -> Generator[None]:
    """To see the disk as it is here."""
    outer, runtime.has_doubted_files = runtime.has_doubted_files, False
    try:
        yield
    finally:
        runtime.has_doubted_files = outer


def install() -> None:
    """Before any program runs, since `from os import listdir` keeps what it finds."""
    builtins.open = io.open = _asking(io.open)
    for name in ("listdir", "lstat", "remove", "rename", "replace", "scandir", "stat", "unlink"):
        setattr(os, name, _asking(getattr(os, name)))
