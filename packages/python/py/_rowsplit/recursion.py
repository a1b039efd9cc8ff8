"""Deep recursion. A call that passes through C uses the engine's stack, which has room for only about 200."""

import sys
from collections.abc import Generator
from contextlib import contextmanager
from importlib import import_module

from _rowsplit.handles import resolve


@contextmanager
def limited_stack() -> Generator[None]:
    """For running the user's code. Compiling it takes more of Python's stack, and far less of the engine's."""
    limit = resolve("_rowsplit_host:limitStack")
    limit(True)
    try:
        yield
    finally:
        limit(False)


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
