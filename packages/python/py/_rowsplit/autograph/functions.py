"""Gives each function that has control flow a second body, which runs only while it is traced.

The first stays as it was written, so that eager code runs at full speed and with Python's own rules.
"""

import ast
from copy import deepcopy

from _rowsplit.autograph.branches import Branches
from _rowsplit.autograph.expressions import Expressions, needs_value, runtime_attribute
from _rowsplit.autograph.jumps import without_jumps
from _rowsplit.autograph.scopes import bound_names, own_nodes, read_names

# Each level of nesting doubles the code.
_DEEPEST = 5


def _convertible(body: list[ast.stmt] | list[ast.expr]) -> bool:
    nodes = list(own_nodes(body))
    suspends = any(isinstance(node, (ast.Yield, ast.YieldFrom, ast.Await)) for node in nodes)
    return not suspends and any(map(needs_value, nodes))


def _tracing() -> ast.expr:
    return ast.BoolOp(ast.And(), [runtime_attribute("context", "tracing"), runtime_attribute("mode", "converts")])


class _Declarations(ast.NodeTransformer):
    """Takes out `global` and `nonlocal`, which must come before both bodies."""

    def __init__(self) -> None:
        self.found: list[ast.Global | ast.Nonlocal] = []

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            self.found.append(node)
            return ast.copy_location(ast.Pass(), node)
        is_own = not isinstance(node, (ast.expr, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef))
        return self.generic_visit(node) if is_own else node


class _Functions(ast.NodeTransformer):
    depth = 0

    def _visit_inner(self, node: ast.AST) -> bool:
        self.depth += 1
        self.generic_visit(node)
        self.depth -= 1
        return self.depth < _DEEPEST

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        if self._visit_inner(node) and _convertible([node.body]):
            traced = Expressions(None).visit(deepcopy(node.body))
            node.body = ast.copy_location(ast.IfExp(_tracing(), traced, node.body), node.body)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        if not self._visit_inner(node) or not _convertible(node.body):
            return node
        docs = node.body[: ast.get_docstring(node, clean=False) is not None]
        declarations = _Declarations()
        eager: list[ast.stmt] = [declarations.visit(each) for each in node.body[len(docs) :]]  # pyright: ignore[reportAssignmentType]
        global_names = {name for each in declarations.found if isinstance(each, ast.Global) for name in each.names}
        # These may be read at any later time.
        lasting = {name for each in declarations.found for name in each.names}
        lasting.update(*(read_names(each) for each in own_nodes(eager) if isinstance(each, ast.FunctionDef)))

        expressions = Expressions(next((each.arg for each in node.args.posonlyargs + node.args.args), None))
        traced, options = without_jumps([expressions.visit(each) for each in deepcopy(eager)])
        traced = Branches(bound_names(traced) | bound_names(eager), global_names, options).block(traced, lasting, [])
        node.body = [*docs, *declarations.found, ast.copy_location(ast.If(_tracing(), traced, eager), eager[0])]
        return node


def _visit(node: ast.AST, functions: _Functions) -> None:
    """Finds the outermost functions with no recursion, since a cell may be one long literal or sum."""
    pending = [node]
    while pending:
        node = pending.pop()
        if isinstance(node, (ast.FunctionDef, ast.Lambda)):
            ast.fix_missing_locations(functions.visit(node))
        elif not isinstance(node, ast.Constant):
            pending += ast.iter_child_nodes(node)


def convert_functions(tree: ast.Module) -> ast.Module:
    _visit(tree, _Functions())
    return tree
