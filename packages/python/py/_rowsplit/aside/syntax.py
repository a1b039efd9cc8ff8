"""What an expression names, and what it changes."""

import ast

MUTATORS = frozenset(
    """__setitem__ adapt add append appendleft assign assign_add assign_sub clear discard extend fill insert pop popitem
    popleft put remove resize reverse scatter_nd_add scatter_nd_sub scatter_nd_update setdefault sort update""".split()
)


def root_of(node: ast.AST) -> str | None:
    """The first name of a path such as `tf.io.read_file`."""
    while isinstance(node, ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else None


def last_name(node: ast.AST) -> str | None:
    return getattr(node, "attr", None) or getattr(node, "id", None)


def base_name(node: ast.AST) -> str | None:
    """The name that `a.b[0].c()` starts from."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call | ast.Starred):
        node = node.func if isinstance(node, ast.Call) else node.value
    return root_of(node)


def changed_by(node: ast.AST) -> list[ast.expr]:
    """The objects that one node changes in place."""
    if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
        return [node.value]
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in MUTATORS:
        return [node.func.value]
    return []
