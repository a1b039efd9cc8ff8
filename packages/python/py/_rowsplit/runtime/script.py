"""Runs a file as `python FILE` would, and gives the datasets that it made. Backs `rowsplit check`."""

import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import ExitStack
from types import FrameType, ModuleType
from typing import Any

from _rowsplit.aside.modules import UserLoader, user_files
from _rowsplit.aside.places import user_frames
from _rowsplit.aside.runtime import as_stop, looking, running
from _rowsplit.bridge.handles import ReferenceScope, context
from _rowsplit.cells import user_files as own_modules
from _rowsplit.data.datasets import Dataset, observers
from _rowsplit.failures.errors import message_of
from _rowsplit.failures.hints import explain
from _rowsplit.runtime.recursion import limited_stack

# How far into lists, dicts and objects a dataset is looked for: `data.splits["train"]`.
_DEEPEST_NAME = 2
# A longer list holds data.
_LONGEST_CONTAINER = 1000

# Each dataset with the file and line that made it. Keeping it keeps the functions that it calls.
_made: list[tuple[Dataset, str, int]] = []
# A frame that is kept keeps its variables, so those of `main` can be read after it has returned.
_frames: dict[FrameType, None] = {}
_afterwards = ExitStack()


def _note(dataset: Dataset) -> None:
    # Deeper calls come from a function that a pipeline runs.
    if context.depth == 1 and not context.tracing and (frames := list(user_frames())):
        _made.append((dataset, frames[0].f_code.co_filename, frames[0].f_lineno))
        _frames.update(dict.fromkeys(reversed(frames)))


def _parts(name: str, value: Any) -> list[tuple[str, Any]]:
    kind = type(value)
    if issubclass(kind, dict) and len(value) <= _LONGEST_CONTAINER:
        return [(f"{name}[{key!r}]", item) for key, item in dict.items(value)]
    if issubclass(kind, list | tuple) and len(value) <= _LONGEST_CONTAINER:
        return [(f"{name}[{at}]", item) for at, item in enumerate(value)]
    is_users = getattr(sys.modules.get(kind.__module__), "__file__", None) in user_files
    return [(f"{name}.{key}", item) for key, item in getattr(value, "__dict__", {}).items()] if is_users else []


def _named() -> Iterator[tuple[str, Dataset]]:
    """The datasets that variables hold. Outer and shorter names come first."""
    for frame in _frames:
        level = list(frame.f_locals.items())
        for _ in range(_DEEPEST_NAME + 1):
            yield from ((name, value) for name, value in level if issubclass(type(value), Dataset))
            level = [part for name, value in level for part in _parts(name, value)]


def _failure(error: BaseException) -> dict[str, object]:
    explain(error)
    places = [(each.filename, each.lineno) for each in traceback.extract_tb(error.__traceback__)]
    places += [(error.filename, error.lineno)] if isinstance(error, SyntaxError) else []
    file, line = next((place for place in reversed(places) if place[0] in user_files), (None, None))
    message = error.msg if isinstance(error, SyntaxError) else message_of(error)
    return {"name": type(error).__name__, "message": message, "file": file, "line": line}


def _execute(path: str) -> dict[str, object] | None:
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = path
    try:
        code = UserLoader("__main__", path).get_code("__main__")
        with limited_stack(), running():
            exec(code or "", vars(main))
    except BaseException as error:
        is_success = isinstance(error, SystemExit) and error.code in (0, None)
        return None if is_success else _failure(as_stop(error))
    finally:
        sys.stdout.flush()
    return None


def run(path: str, argv: list[str], environment: dict[str, str], module_folders: list[str]) -> dict[str, object]:
    """Afterwards Python stays as a running script has it, since the datasets may call its functions."""
    os.environ.update(environment)
    sys.argv[:] = argv
    # After ours, so that a `tensorflow` on PYTHONPATH is not imported.
    sys.path[1:1] = module_folders
    own_modules.install()
    observers.append(_note)
    failure = _execute(path)
    observers.remove(_note)
    names: dict[int, str] = {}
    with looking:
        for name, dataset in _named():
            names.setdefault(id(dataset), name)
    for each in (ReferenceScope(), limited_stack(), running()):
        _afterwards.enter_context(each)
    holders = [(vars(dataset).get("_holder", dataset), file, line) for dataset, file, line in _made]
    made = [[dataset, names.get(id(dataset)), file, line] for dataset, file, line in holders]
    return {"made": made, "failure": failure}
