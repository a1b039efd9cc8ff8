"""Deep recursion. A call that passes through C uses the engine's stack, which has room for only 100 to 200."""

import sys
from collections.abc import Generator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from _rowsplit.bridge.handles import resolve

_set_limit = resolve("_rowsplit_host:limitStack")
_limits = [False]


@contextmanager
def limited_stack(is_on: bool = True) -> Generator[None]:
    """For running the user's code. Compiling takes more of Python's stack, and far less of the engine's."""
    _limits.append(is_on)
    _set_limit(is_on)
    try:
        yield
    finally:
        _limits.pop()
        _set_limit(_limits[-1])


def _lift_limit_for_imports() -> None:
    """Every module here is compiled as it is imported."""
    machinery: Any = import_module("importlib._bootstrap")
    machinery._find_and_load = limited_stack(False)(machinery._find_and_load)


def _use_cache_written_in_python() -> None:
    """`functools` has one for where its C part is missing. With it, a memoised recursion stays within Python."""
    loaded = {name: import_module(name) for name in ("functools", "_functools")}
    del sys.modules["functools"]
    try:
        sys.modules["_functools"] = None  # pyright: ignore[reportArgumentType]
        loaded["functools"].__dict__["_lru_cache_wrapper"] = import_module("functools")._lru_cache_wrapper
    finally:
        sys.modules.update(loaded)


_use_cache_written_in_python()
_lift_limit_for_imports()
