"""Code in a string is rewritten as a cell is, before `eval` or `exec` runs it."""

import ast
import builtins
import linecache
import sys
from functools import lru_cache, partial
from types import CodeType
from typing import Any

from _rowsplit.aside import runtime
from _rowsplit.aside.rewrite import rewrite
from _rowsplit.aside.stop import stop
from _rowsplit.aside.syntax import RUNTIME

_KEPT_SOURCES = 256
_names: list[str] = []


@lru_cache(_KEPT_SOURCES)
def _compiled(text: str, mode: str) -> CodeType:
    tree: Any = ast.parse(text, "<string>", mode)
    name = f"<string {hash(text):x}>"
    linecache.cache[name] = (0, None, text.splitlines(keepends=True), name)
    if name not in _names:
        _names.append(name)
    if len(_names) > 2 * _KEPT_SOURCES:
        linecache.cache.pop(_names.pop(0), None)
    return compile(rewrite(tree), name, mode, dont_inherit=True)


def _run(function: Any, source: Any, /, globals: Any = None, locals: Any = None, **options: Any) -> Any:
    if runtime.is_set_aside(source):
        raise stop(source._origin, "runs {} as code")
    if globals is None:
        frame = sys._getframe(1)
        globals, locals = frame.f_globals, frame.f_locals if locals is None else locals
    own = globals.get("__builtins__") if type(globals) is dict else None
    # A program that takes away the builtins takes away what rewritten code calls.
    if type(source) is str and (RUNTIME in own if type(own) is dict else "__builtins__" not in globals or own):
        source = _compiled(source.lstrip(" \t") if function is builtins.eval else source, function.__name__)
    return function(source, globals, locals, **options)


def evaluating(function: Any) -> Any:
    is_pythons = function is builtins.eval or function is builtins.exec
    return partial(_run, function) if is_pythons else runtime.guarded(function)
