"""How much of a constant a link carries. Settings may hold secrets beside the size that a function reads."""

import ast
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rowsplit.link.literals import NoLiteral, is_feature

_Parents = dict[ast.AST, ast.AST]


def _key_read(value: Any, use: ast.AST, parents: _Parents) -> tuple[Any, ast.AST] | None:
    """For `use[key]`, `use.get(key)` or `use.field`, the key or the position, and that whole expression."""
    outer = parents.get(use)
    if isinstance(outer, ast.Attribute) and outer.attr in getattr(value, "_fields", ()):
        return value._fields.index(outer.attr), outer
    call = parents.get(outer) if isinstance(outer, ast.Attribute) and outer.attr == "get" else None
    # A key that is worked out is no literal, and a position that is not there fails the function itself.
    with suppress(ValueError, TypeError, IndexError):
        if isinstance(outer, ast.Subscript) and outer.value is use:
            key = ast.literal_eval(outer.slice)
            return key if isinstance(value, Mapping) else range(len(value))[key], outer
        if isinstance(call, ast.Call):
            return ast.literal_eval(call.args[0]), call
    return None


def _items(value: Any) -> list[Any]:
    if isinstance(value, Mapping):
        return list(value.values())
    return list(value) if isinstance(value, (list, tuple)) and not is_feature(value) else []


def _holds_text(value: Any) -> bool:
    return isinstance(value, (str, bytes)) or any(map(_holds_text, _items(value)))


def _holds_settings(value: Any) -> bool:
    """Text under a name, unlike that of a plain list such as a vocabulary."""
    has_names = isinstance(value, Mapping) or hasattr(value, "_fields")
    return _holds_text(value) if has_names else any(map(_holds_settings, _items(value)))


def _part(value: Any, uses: list[ast.AST], parents: _Parents) -> Any:
    if not isinstance(value, Mapping) and not (isinstance(value, (list, tuple)) and _holds_text(value)):
        return value
    reads = [read for use in uses if (read := _key_read(value, use, parents))]
    if len(reads) < len(uses):
        if _holds_settings(value):
            raise NoLiteral(value)
        return value
    keys = dict.fromkeys(key for key, _ in reads if not isinstance(value, Mapping) or key in value)
    parts = {key: _part(value[key], [node for it, node in reads if it == key], parents) for key in keys}
    if isinstance(value, Mapping):
        return parts
    return getattr(value, "_make", type(value))(parts.get(at) for at in range(len(value)))


def part_used(name: str, value: Any, functions: list[ast.AST]) -> Any:
    """Only the keys, fields and items that the functions name. Settings with text that they use whole are refused."""
    nodes = [node for function in functions for node in ast.walk(function)]
    parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
    return _part(value, [it for it in nodes if isinstance(it, ast.Name) and it.id == name], parents)
