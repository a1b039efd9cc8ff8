"""Rewrites an import so that it binds what stands for its library, if that is lacking."""

import ast
from typing import Any

from _rowsplit.aside.syntax import RUNTIME, last_name

_ALWAYS_THERE = {"__future__", "tensorflow", "numpy", "os", "sys"}


def catches_import(node: ast.Try) -> bool:
    """A bare `except` counts, but not one that only raises again."""
    catching = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}
    handlers = [each for each in node.handlers if not isinstance(each.body[-1], ast.Raise)]
    return any(not it.type or catching & {last_name(each) for each in ast.walk(it.type)} for it in handlers)


def _attempt(node: ast.stmt, module: str, names: tuple[str, ...], bound: list[str], has_fallback: bool) -> ast.stmt:
    """`try` the import, and if its library is lacking, bind what stands for it."""
    ask = f"{RUNTIME}.lacking_import({module!r}, {names!r}, {has_fallback})"
    bind = f"{', '.join(bound)}, = {ask}" if bound else "pass"
    attempt: Any = ast.parse(f"try: pass\nexcept ImportError:\n if {ask} is None: raise\n {bind}").body[0]
    for each in ast.walk(attempt):
        ast.copy_location(each, node)
    attempt.body = [node]
    return attempt


def guarded_imports(node: ast.Import | ast.ImportFrom, has_fallback: bool) -> list[ast.stmt]:
    if isinstance(node, ast.ImportFrom):
        if node.level or not node.module or node.module == "__future__":
            return [node]
        bound = [each.asname or each.name for each in node.names if each.name != "*"]
        return [_attempt(node, node.module, tuple(each.name for each in node.names), bound, has_fallback)]
    statements: list[ast.stmt] = []
    for alias in node.names:
        single, bound = ast.copy_location(ast.Import([alias]), node), alias.asname or alias.name.partition(".")[0]
        # An empty name asks for the module itself, and a dot for its top package.
        wanted = ("" if alias.asname else ".",)
        is_there = alias.name in _ALWAYS_THERE
        statements.append(single if is_there else _attempt(single, alias.name, wanted, [bound], has_fallback))
    return statements
