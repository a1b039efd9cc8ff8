"""Compiles the user's own modules as a cell is compiled."""

import ast
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType
from typing import Any

from _rowsplit.bridge.handles import resolve

_OURS = ("/lib/rowsplit/", "/lib/python")

user_files: set[str] = set()


class UserLoader(SourceFileLoader):
    def source_to_code(self, data: Any, path: Any, *_: Any, **__: Any) -> CodeType:  # pyright: ignore[reportIncompatibleMethodOverride]
        user_files.add(path)
        # The file may have been written anew, and its syntax is read from there.
        resolve("linecache:cache").pop(path, None)
        return compile(
            resolve("_rowsplit.runtime.source:transform")(ast.parse(data, path)), path, "exec", dont_inherit=True
        )


class _Finder(PathFinder):
    @classmethod
    def find_spec(cls, fullname: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(fullname, path, target)
        if spec and spec.origin and type(spec.loader) is SourceFileLoader and not spec.origin.startswith(_OURS):
            spec.loader = UserLoader(fullname, spec.origin)
        return spec


def install() -> None:
    sys.meta_path[:] = [_Finder if finder is PathFinder else finder for finder in sys.meta_path]
