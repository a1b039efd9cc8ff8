"""What statements read, bind and jump out of."""

import ast
from collections.abc import Iterable, Iterator

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
LOOPS = (ast.For, ast.While)


def own_nodes(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Every node that belongs to this scope. A nested function counts as one node."""
    pending = list(nodes)
    while pending:
        node = pending.pop()
        yield node
        if isinstance(node, ast.comprehension):
            pending += [node.iter, *node.ifs]
        elif not isinstance(node, SCOPES):
            pending += ast.iter_child_nodes(node)


def bound_names(nodes: Iterable[ast.AST]) -> set[str]:
    names: set[str | None] = set()
    for node in own_nodes(nodes):
        if isinstance(node, ast.Name):
            names.add(None if isinstance(node.ctx, ast.Load) else node.id)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        else:
            # A definition, an `except ... as`, or a capture in a pattern.
            name = getattr(node, "name", None) or getattr(node, "rest", None)
            names.add(name if isinstance(name, str) else None)
    return {name for name in names if name is not None}


def _inner_names(node: ast.AST) -> set[str]:
    """The names that a function or a comprehension has to itself."""
    if isinstance(node, (ast.FunctionDef, ast.Lambda)):
        body = node.body if isinstance(node.body, list) else [node.body]
        shared = {name for each in own_nodes(body) if isinstance(each, ast.Nonlocal) for name in each.names}
        return ({each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)} | bound_names(body)) - shared
    return bound_names(each.target for each in getattr(node, "generators", ()))


def read_names(root: ast.AST) -> set[str]:
    names: set[str] = set()
    pending: list[tuple[ast.AST, set[str]]] = [(root, set())]
    while pending:
        node, hidden = pending.pop()
        read = node.target if isinstance(node, ast.AugAssign) else node
        if isinstance(read, ast.Name) and (read is not node or not isinstance(read.ctx, ast.Store)):
            names |= {read.id} - hidden
        # Defaults, and what a comprehension first goes through, are read outside it.
        pending += [(each.iter, hidden) for each in getattr(node, "generators", ())[:1]]
        inside = hidden | _inner_names(node)
        pending += [
            (each, hidden if isinstance(each, ast.arguments) else inside) for each in ast.iter_child_nodes(node)
        ]
    return names


def live_before(block: list[ast.stmt], after: set[str]) -> set[str]:
    """The names whose present value may still be read, given those that are read after `block`."""
    live = set(after)
    for statement in reversed(block):
        if isinstance(statement, ast.If):
            live = live_before(statement.body, live) | live_before(statement.orelse, live) | read_names(statement.test)
        elif isinstance(statement, ast.For):
            inside = live_before(statement.body + statement.orelse, set()) - bound_names([statement.target])
            live |= inside | read_names(statement.iter)
        elif isinstance(statement, ast.While):
            live |= live_before(statement.body + statement.orelse, set()) | read_names(statement.test)
        elif isinstance(statement, ast.With):
            live = live_before(statement.body, live).union(*map(read_names, statement.items))
        elif isinstance(statement, ast.Assign):
            live = (live - bound_names(statement.targets)) | read_names(statement)
        else:
            live |= read_names(statement)
    return live


def returns(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.Return) for node in own_nodes([statement]))


def leaves_loop(node: ast.AST) -> bool:
    """Whether it has a `break` or `continue` of a loop around it."""
    if isinstance(node, (ast.Break, ast.Continue)):
        return True
    children = node.orelse if isinstance(node, LOOPS) else ast.iter_child_nodes(node)
    return not isinstance(node, SCOPES) and any(map(leaves_loop, children))


def assigned_parts(statement: ast.stmt) -> list[ast.Attribute | ast.Subscript]:
    """Targets such as `example["label"]` and `self.count`, which a branch changes as it does a variable."""
    bound = bound_names([statement])
    parts: dict[str, ast.Attribute | ast.Subscript] = {}
    for node in own_nodes([statement]):
        if isinstance(node, (ast.Attribute, ast.Subscript)) and isinstance(node.ctx, ast.Store):
            if not read_names(node) & bound and not any(isinstance(each, ast.Call) for each in ast.walk(node)):
                parts[ast.unparse(node)] = node
    return list(parts.values())
