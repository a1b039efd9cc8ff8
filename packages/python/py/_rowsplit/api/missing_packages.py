"""Refuses the import of a well-known package by name, in place of Pyodide's advice to install it."""

import sys
from typing import Any

from _rowsplit.bridge.handles import resolve


class _Absent:
    def find_spec(self, name: str, path: Any = None, target: Any = None) -> None:
        if path is None and name in resolve("_rowsplit.api.advice:PACKAGES"):
            raise resolve("_rowsplit.api.missing:missing_module")(name)


sys.meta_path.append(_Absent())
