"""Rewrites the expressions that would ask a symbolic tensor for its value."""

import ast

from _rowsplit.autograph.scopes import own_nodes

# The name under which rewritten code finds `runtime`.
RUNTIME = "__rowsplit__"
BUILTINS = {"len", "int", "float", "range", "enumerate", "zip"}


def runtime_attribute(*path: str) -> ast.expr:
    node: ast.expr = ast.Name(RUNTIME, ast.Load())
    for name in path:
        node = ast.Attribute(node, name, ast.Load())
    return node


def runtime_call(at: ast.AST, name: str, *args: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(runtime_attribute(name), list(args), []), at)


def parameters(*names: str) -> ast.arguments:
    return ast.arguments([], [ast.arg(name) for name in names], None, [], [], None, [])


def deferred(body: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Lambda(parameters(), body), body)


def needs_value(node: ast.AST) -> bool:
    """Whether this node asks for a truth value, a length or a number."""
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name) and node.func.id in BUILTINS
    if isinstance(node, ast.Compare):
        return len(node.ops) > 1
    is_not = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
    return is_not or isinstance(node, (ast.If, ast.IfExp, ast.BoolOp, ast.While, ast.For))


def _binds(node: ast.expr) -> bool:
    """A lambda around `:=` would take the name for itself."""
    return any(isinstance(each, ast.NamedExpr) for each in own_nodes([node]))


class Expressions(ast.NodeTransformer):
    def __init__(self, first_parameter: str | None) -> None:
        self.first_parameter = first_parameter

    def _nested_scope(self, node: ast.AST) -> ast.AST:
        return node

    visit_FunctionDef = visit_AsyncFunctionDef = visit_Lambda = visit_ClassDef = _nested_scope

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        self.generic_visit(node)
        return (
            node
            if _binds(node)
            else runtime_call(node, "choose", node.test, deferred(node.body), deferred(node.orelse))
        )

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        self.generic_visit(node)
        name = "both" if isinstance(node.op, ast.And) else "either"
        return node if _binds(node) else runtime_call(node, name, node.values[0], *map(deferred, node.values[1:]))

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        self.generic_visit(node)
        return runtime_call(node, "negate", node.operand) if isinstance(node.op, ast.Not) else node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if len(node.ops) == 1 or _binds(node):
            return node
        # Each comparison takes its left operand from the one before, so that none is evaluated twice.
        left = ast.Name("<left>", ast.Load())
        takes = parameters("<left>", "<right>")
        links: list[ast.expr] = []
        for op, right in zip(node.ops, node.comparators, strict=True):
            compare = ast.copy_location(ast.Compare(left, [op], [ast.Name("<right>", ast.Load())]), node)
            links.append(ast.Tuple([ast.Lambda(takes, compare), deferred(right)], ast.Load()))
        return runtime_call(node, "chain", node.left, *links)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        if needs_value(node):
            node.func = runtime_call(node.func, "builtin", node.func)
        elif isinstance(node.func, ast.Name) and node.func.id == "super" and not node.args and self.first_parameter:
            # It may end up in a branch's own function, where `super()` cannot find its arguments.
            node.args = [ast.Name("__class__", ast.Load()), ast.Name(self.first_parameter, ast.Load())]
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        # A `nonlocal` name cannot be annotated.
        self.generic_visit(node)
        return ast.copy_location(ast.Pass() if node.value is None else ast.Assign([node.target], node.value), node)
