"""Where Python itself needs help to find the user's files: patterns, and modules in the folders that were opened."""

import glob
import os
import pathlib
import sys
from collections.abc import Generator, Iterator
from functools import wraps
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

from _rowsplit.aside import runtime
from _rowsplit.bridge.calls import call
from _rowsplit.cells.magics import run_command


def _matching(pattern: str, paths: Iterator[Any]) -> Generator[Any]:
    """Python's `glob` only lists folders, and the disk needs the whole pattern to tell which files are meant."""
    call("records.beforePythonGlob", pattern)
    first = next(paths, None)
    call("records.afterPythonGlob", pattern, first is not None)
    if first is not None:
        yield first
        yield from paths


def _watch_patterns() -> None:
    iglob, path_glob = glob.iglob, pathlib.Path.glob

    @wraps(iglob)
    def watched_iglob(pathname: Any, **options: Any) -> Any:
        paths, root = iglob(pathname, **options), os.fsdecode(options.get("root_dir") or "")
        if options.get("dir_fd") is not None:
            return paths
        return _matching(os.path.join(root, os.fsdecode(pathname)), paths)

    @wraps(path_glob)
    def watched_path_glob(self: pathlib.Path, pattern: Any, **options: Any) -> Any:
        whole = str(self / pattern)
        # It starts to list as soon as it is called.
        call("records.beforePythonGlob", whole)
        return _matching(whole, path_glob(self, pattern, **options))

    runtime.checks_patterns = True
    glob.iglob = watched_iglob
    pathlib.Path.glob = watched_path_glob


def _holds_modules(spec: ModuleSpec) -> bool:
    folders = spec.submodule_search_locations or []
    return any(name.endswith(".py") for top in folders for _, _, names in os.walk(top) for name in names)


def _is_path_finder(finder: object) -> bool:
    return isinstance(finder, type) and issubclass(finder, PathFinder)


class _OpenedModules:
    @staticmethod
    def find_spec(name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if path is not None:
            return None
        finder = next(filter(_is_path_finder, sys.meta_path))
        spec = finder.find_spec(name, None, target)
        if spec and (spec.loader or _holds_modules(spec)):
            return spec
        if name not in sys.stdlib_module_names and (folder := call("records.moduleFolder", name)):
            return finder.find_spec(name, [folder], target)
        if spec:
            # A folder of data such as `wandb` or `datasets`. On the user's machine, that library comes first.
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        return None


def set_script(path: str | None) -> None:
    """Gives cells the `__file__` of the script that they came from, if they did."""
    cells = sys.modules["_rowsplit.cells.notebook"]
    names = vars(vars(sys.modules["__main__"])["__builtins__"])
    names.pop("__file__", None)
    names.update({"__file__": path} if path else {})
    # No cell made this change, so no edit should undo it.
    cells._library.changes()


def install() -> None:
    _watch_patterns()
    os.system = run_command
    sys.meta_path.insert([*map(_is_path_finder, sys.meta_path)].index(True), _OpenedModules)
