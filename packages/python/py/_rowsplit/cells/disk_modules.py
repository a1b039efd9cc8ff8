"""Modules among the user's files. A file changes with an edit, or is opened anew, so its import is undone too."""

import sys
import zipimport
from importlib.machinery import ModuleSpec, NamespaceLoader
from types import ModuleType
from typing import Any

from _rowsplit.cells.states import Facet

# Python's own modules and ours lie here, apart from the disk that cells see.
_SYSTEM = "/lib/"


def is_from_disk(module: object) -> bool:
    spec = vars(module).get("__spec__") if isinstance(module, ModuleType) else None
    if not isinstance(spec, ModuleSpec):
        return False
    return not str(spec.origin).startswith(_SYSTEM) if spec.has_location else type(spec.loader) is NamespaceLoader


def _read(modules: dict[str, Any]) -> tuple[dict[str, Any]]:
    return ({name: module for name, module in modules.items() if is_from_disk(module)},)


def _write(modules: dict[str, Any], state: tuple[Any, ...]) -> None:
    for name in _read(modules)[0]:
        del modules[name]
    modules.update(*state)


# For `sys.modules`.
DISK_MODULES = Facet(_read, _write, by_value=True)


def forget_listings() -> None:
    """Python remembers what each folder or archive on `sys.path` holds, and which of them are missing."""
    for cache in (sys.path_importer_cache, vars(zipimport)["_zip_directory_cache"]):
        for path in [path for path in cache if not str(path).startswith(_SYSTEM)]:
            del cache[path]
