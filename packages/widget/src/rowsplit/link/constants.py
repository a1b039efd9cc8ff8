"""How much of a global a link carries. A dict of settings may hold secrets beside the size that a function reads."""

import ast
from collections.abc import Mapping
from typing import Any

from rowsplit.link.literals import NoLiteral


def _key_read(use: ast.AST, parents: dict[ast.AST, ast.AST]) -> tuple[Any, ast.AST] | None:
    """For `use["key"]` or `use.get("key")`, the key and that whole expression."""
    outer = parents.get(use)
    if isinstance(outer, ast.Subscript) and outer.value is use and isinstance(outer.slice, ast.Constant):
        return outer.slice.value, outer
    call = parents.get(outer) if isinstance(outer, ast.Attribute) and outer.attr == "get" else None
    if isinstance(call, ast.Call) and call.args and isinstance(call.args[0], ast.Constant):
        return call.args[0].value, call
    return None


def _holds_text(value: Any) -> bool:
    if isinstance(value, Mapping):
        return any(map(_holds_text, value.values()))
    return any(map(_holds_text, value)) if type(value) in (list, tuple) else isinstance(value, (str, bytes))


def _part(value: Any, uses: list[ast.AST], parents: dict[ast.AST, ast.AST]) -> Any:
    if not isinstance(value, Mapping):
        return value
    reads = [read for use in uses if (read := _key_read(use, parents))]
    if len(reads) < len(uses):
        if _holds_text(value):
            raise NoLiteral(value)
        return value
    keys = dict.fromkeys(key for key, _ in reads if key in value)
    return {key: _part(value[key], [node for it, node in reads if it == key], parents) for key in keys}


def part_used(name: str, value: Any, function: ast.AST) -> Any:
    """Of a mapping, only the keys that the function names. One that it uses whole is refused if it holds text."""
    parents = {child: node for node in ast.walk(function) for child in ast.iter_child_nodes(node)}
    return _part(value, [it for it in ast.walk(function) if isinstance(it, ast.Name) and it.id == name], parents)
