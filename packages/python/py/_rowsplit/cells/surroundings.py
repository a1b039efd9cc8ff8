"""What a cell finds around it: its streams, its imports and IPython's `display`."""

import ast
import builtins
import importlib
import io
import sys
import warnings
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any

from _rowsplit.cells.frames import is_users
from _rowsplit.cells.library import Library
from _rowsplit.cells.magics import IPython
from _rowsplit.failures.errors import refusal
from _rowsplit.runtime.source import transform

_LONGEST_LINE = 4000
_PAGE = "Cells run in a sandbox, apart from the page."
_REFUSED = {
    **dict.fromkeys(["js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core"], _PAGE),
    "micropip": "Nothing can be installed.",
}


class Stream(io.TextIOBase):
    """Hands over whole lines. A flood costs no memory, since only the start of a long line is kept."""

    def __init__(self, write_line: Callable[[str], object]) -> None:
        self._write_line = write_line
        self._line = ""

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        *lines, rest = (self._line + text).split("\n")
        self._line = rest[:_LONGEST_LINE]
        for line in lines:
            self._write_line(line[:_LONGEST_LINE])
        return len(text)

    def finish(self) -> None:
        if self._line:
            self.write("\n")


def _check_allowed(name: str) -> None:
    if reason := _REFUSED.get(name.partition(".")[0]):
        raise refusal("ModuleNotFoundError", "unsupported-module", f"`{name}` is not available. {reason}")


def _no_input(_prompt: object = "") -> str:
    raise RuntimeError("`input` cannot ask for anything, since a cell runs again with every edit. Use a variable.")


def _format_warning(message: Warning | str, category: type[Warning], *_place: object, **_line: object) -> str:
    return f"{category.__name__}: {message}\n"


def install(library: Library, display: Callable[..., None]) -> ModuleType:
    """Gives the cells' own `builtins`: a copy, so that nothing a cell does to it can break ours."""
    own = ModuleType("builtins")

    def watching_import(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        _check_allowed(name)
        if name == "builtins":
            return own
        module = builtins.__import__(name, globals, locals, fromlist, level)
        for each in (module, sys.modules.get(name), *(vars(module).get(item) for item in fromlist or ())):
            if isinstance(each, ModuleType):
                library.watch(each)
        return module

    def watching_import_module(name: str, package: str | None = None) -> ModuleType:
        if not is_users(sys._getframe(1).f_code):
            return import_module(name, package)
        _check_allowed(name)
        library.watch(module := import_module(name, package))
        return module

    importlib.import_module = watching_import_module
    # The first use of `transform` adds its helpers to `builtins`.
    transform(ast.Module([], []))
    vars(own).update(vars(builtins), __import__=watching_import, display=display, input=_no_input, get_ipython=IPython)
    warnings.formatwarning = _format_warning
    library.watch(own)
    return own
