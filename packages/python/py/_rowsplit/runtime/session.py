"""Backs `startPython().run`."""

import ast
import io
import itertools
import linecache
import sys
from collections import deque
from contextlib import redirect_stdout
from typing import Any

from _rowsplit.aside.runtime import as_stop, running
from _rowsplit.bridge.encode import shown
from _rowsplit.bridge.handles import Reference, context
from _rowsplit.failures.tracebacks import described
from _rowsplit.runtime.recursion import limited_stack
from _rowsplit.runtime.source import transform, without_prompts

_PREFIX = "<run "
_runs = itertools.count(1)
# Tracebacks quote the lines of this many runs.
_KEPT_SOURCES = 200
_files: deque[str] = deque()


# The references of values that JavaScript still has, by ticket. Those of the last value are under 0.
_kept: dict[int, set[Reference]] = {}


def keep_last(ticket: int) -> None:
    _kept[ticket] = _kept[0]


def forget(ticket: int) -> None:
    del _kept[ticket]


def _remember(source: str) -> str:
    name = f"{_PREFIX}{next(_runs)}>"
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    _files.append(name)
    if len(_files) > _KEPT_SOURCES:
        linecache.cache.pop(_files.popleft(), None)
    return name


def _evaluate(source: str) -> Any:
    text, _ = without_prompts(source)
    name = _remember(text)
    tree = ast.parse(text, name)
    ends_in_expression = bool(tree.body) and isinstance(tree.body[-1], ast.Expr)
    transform(tree)
    last = tree.body[-1] if ends_in_expression else None
    scope = vars(sys.modules["__main__"])
    if isinstance(last, ast.Expr):
        tree.body.pop()
    code = compile(tree, name, "exec")
    result = compile(ast.Expression(last.value), name, "eval") if isinstance(last, ast.Expr) else None
    with limited_stack(), running():
        exec(code, scope)
        return result and eval(result, scope)


def run(source: str) -> list[Any]:
    """The last expression, what was printed, and what was raised."""
    with redirect_stdout(io.StringIO()) as printed:
        try:
            value = _evaluate(source)
        except BaseException as error:
            return [None, printed.getvalue(), described(as_stop(error), _PREFIX)]
    # Sending the value fills this set with the references that it needs.
    _kept[0] = context.references
    return [shown(value), printed.getvalue(), None]
