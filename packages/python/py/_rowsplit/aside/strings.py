"""Code in a string is rewritten as a cell is, before `eval` or `exec` runs it, also by way of `compile`."""

import __future__

import ast
import builtins
import linecache
import sys
import weakref
from collections.abc import Iterator
from functools import lru_cache, partial
from importlib.util import decode_source
from types import CodeType
from typing import Any

from _rowsplit.aside import runtime
from _rowsplit.aside.places import is_users
from _rowsplit.aside.rewrite import rewrite
from _rowsplit.aside.stop import stop
from _rowsplit.aside.syntax import RUNTIME
from _rowsplit.bridge.handles import resolve

_KEPT_SOURCES = 256
_names: list[str] = []
# By the id of code that `compile` gave, the arguments for `_compiled`.
_sources: dict[int, tuple[str, str, int, int]] = {}


@lru_cache(_KEPT_SOURCES)
def _compiled(text: str, mode: str, flags: int = 0, optimize: int = -1) -> CodeType:
    tree: Any = ast.parse(text, "<string>", mode)
    name = f"<string {hash(text):x}>"
    linecache.cache[name] = (0, None, text.splitlines(keepends=True), name)
    if name not in _names:
        _names.append(name)
    if len(_names) > 2 * _KEPT_SOURCES:
        linecache.cache.pop(_names.pop(0), None)
    return compile(rewrite(tree), name, mode, flags, dont_inherit=True, optimize=optimize)


def _text_of(source: Any) -> str:
    if isinstance(source, ast.AST):
        return f"{ast.unparse(source)}\n"
    return source if isinstance(source, str) else decode_source(bytes(source))


def _compile(source: Any, filename: Any, mode: str, *args: Any, **options: Any) -> Any:
    """The program gets Python's own code, since it may look inside."""
    if runtime.is_set_aside(source):
        raise stop(source._origin, "runs {} as code")
    code = compile(source, filename, mode, *args, **options)
    if type(code) is CodeType:
        flags = code.co_flags & __future__.annotations.compiler_flag
        _sources[id(code)] = _text_of(source), mode, flags, args[2] if len(args) > 2 else options.get("optimize", -1)
        weakref.finalize(code, _sources.pop, id(code))
    return code


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for each in code.co_consts:
        yield from _names_in(each) if type(each) is CodeType else ()


def _refuse_set_aside(code: CodeType, *scopes: Any) -> None:
    values = [scope[name] for name in _names_in(code) for scope in scopes if scope and name in scope]
    if (found := resolve("_rowsplit.aside.value:find")(values)) is not None:
        raise stop(found._origin, "runs compiled code whose source is not known, and which reads {}")


def _run(function: Any, source: Any, /, globals: Any = None, locals: Any = None, **options: Any) -> Any:
    if runtime.is_set_aside(source):
        raise stop(source._origin, "runs {} as code")
    if globals is None:
        frame = sys._getframe(1)
        globals, locals = frame.f_globals, frame.f_locals if locals is None else locals
    own = globals.get("__builtins__") if type(globals) is dict else None
    # A program that takes away the builtins takes away what rewritten code calls.
    can_rewrite = RUNTIME in own if type(own) is dict else "__builtins__" not in globals or own
    if can_rewrite and type(source) in (str, bytes):
        text = _text_of(source)
        source = _compiled(text.lstrip(" \t") if function is builtins.eval else text, function.__name__)
    elif can_rewrite and id(source) in _sources:
        source = _compiled(*_sources[id(source)])
    elif runtime.is_active and type(source) is CodeType and not is_users(source):
        _refuse_set_aside(source, globals, locals)
    return function(source, globals, locals, **options)


def evaluating(function: Any) -> Any:
    if function is builtins.compile:
        return _compile
    is_pythons = function is builtins.eval or function is builtins.exec
    return partial(_run, function) if is_pythons else runtime.guarded(function)
