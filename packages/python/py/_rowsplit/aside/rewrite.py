"""Rewrites what Python does to a value without asking it: imports, `is`, formatting and C's functions."""

import ast
import builtins
from typing import Any

from _rowsplit.aside import runtime
from _rowsplit.aside.rewrite_imports import catches_import, guarded_imports
from _rowsplit.aside.syntax import (
    RUNTIME,
    Comprehension,
    changes_nothing,
    last_name,
    names_chosen,
    names_in_arithmetic,
    root_of,
)
from _rowsplit.aside.tensorflow import telling_names
from _rowsplit.autograph.expressions import RUNTIME as AUTOGRAPH

_SEEDING = {"seed", "set_seed", "set_random_seed", "set_state", "setstate"}
# The methods of containers and strings, which are most of the calls in a hot loop, and have no need of a guard.
_PLAIN_METHODS = set(
    """append decode encode endswith extend get items keys lower numpy pop replace setdefault split startswith strip
    update upper values""".split()
)
_MODULES = {"np", "numpy", "os", "re", "tf"}
# These ask nothing of what their argument holds.
_SHALLOW = {"abs", "enumerate", "float", "int", "len", "range", "round"}
_NUMERIC = {"abs", "divmod", "float", "int", "max", "min", "pow", "range", "round", "str"}
# Types and patterns are not ordinary expressions.
_SKIPPED = {"annotation", "returns", "type_params", "pattern", "ctx", "op", "ops"}


def _at[Node: ast.AST](place: ast.AST, node: Node) -> Node:
    return ast.copy_location(node, place)


def _runtime(place: ast.AST, name: str) -> ast.expr:
    return _at(place, ast.Attribute(_at(place, ast.Name(RUNTIME, ast.Load())), name, ast.Load()))


def _call(place: ast.AST, name: str, *args: ast.expr) -> ast.expr:
    return _at(place, ast.Call(_runtime(place, name), list(args), []))


def _checked(name: str, plain: ast.expr, *args: ast.expr, suspect: ast.expr | None = None) -> ast.expr:
    """Costs no call while nothing is set aside, or `suspect` is not, if the operands can be written twice."""
    checked, test = _call(plain, name, *args), _runtime(plain, "is_active")
    if not all(map(root_of, args)):
        return checked
    if isinstance(suspect, ast.Name):
        is_aside = _at(
            plain, ast.Compare(_call(plain, "type_of", suspect), [ast.Is()], [_runtime(plain, "placeholder")])
        )
        test = _at(plain, ast.BoolOp(ast.And(), [test, is_aside]))
    return _at(plain, ast.IfExp(test, checked, plain))


def _unless_plain(callee: ast.expr, names: list[ast.Name]) -> ast.expr:
    """A function of numbers needs no guard while its operands are numbers or strings."""
    plain = _runtime(callee, "plain_types")
    odd = [_at(callee, ast.Compare(_call(callee, "type_of", name), [ast.NotIn()], [plain])) for name in names]
    is_odd = odd[0] if len(odd) == 1 else _at(callee, ast.BoolOp(ast.Or(), [*odd]))
    test = _at(callee, ast.BoolOp(ast.And(), [_runtime(callee, "is_active"), is_odd]))
    return _at(callee, ast.IfExp(test, _call(callee, "guarded", callee), callee)) if names else callee


def _guard(node: ast.Call) -> ast.expr:
    callee, name = node.func, last_name(node.func)
    makes_class = name == "type" and len(node.args) != 1
    is_plain_method = name in _PLAIN_METHODS and isinstance(callee, ast.Attribute) and root_of(callee) not in _MODULES
    if root_of(callee) == AUTOGRAPH or is_plain_method or makes_class:
        return node
    if isinstance(callee, ast.Attribute) and callee.end_lineno and callee.end_lineno != node.lineno:
        # Python places the call of a method at the method's name, when that is on a line of its own.
        node.lineno, node.col_offset = callee.end_lineno, max(0, (callee.end_col_offset or 0) - len(callee.attr))
    if name in ("compile", "eval", "exec") and (isinstance(callee, ast.Name) or root_of(callee) == "builtins"):
        node.func = _call(callee, "evaluating", callee)
        return node
    only = node.args[0] if getattr(callee, "id", None) in _SHALLOW and len(node.args) == 1 else None
    is_seeding = name in _SEEDING
    if not isinstance(only, ast.Name):
        is_numeric = root_of(callee) == "math" or getattr(callee, "id", None) in _NUMERIC
        if is_numeric and not node.keywords and (names := names_in_arithmetic(node.args)) is not None:
            node.func = _unless_plain(callee, names)
            return node
    node.func = (
        _call(callee, "watched_seeding", callee) if is_seeding else _checked("guarded", callee, callee, suspect=only)
    )
    return node


def _subscript(node: ast.Subscript) -> ast.expr:
    parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
    bounds = [each for part in parts for each in _bounds(part) if each is not None]
    is_fixed = all(isinstance(getattr(each, "operand", each), ast.Constant) for each in bounds)
    if is_fixed or not isinstance(node.ctx, ast.Load):
        return node
    return _checked("item_of", node, node.value, node.slice, suspect=node.slice)


def _bounds(index: ast.expr) -> list[ast.expr | None]:
    return [index.lower, index.upper, index.step] if isinstance(index, ast.Slice) else [index]


def _comprehension(node: Comprehension) -> ast.expr:
    """One that changes nothing is set aside with what it goes through."""
    first = node.generators[0]
    first.iter = _call(first.iter, "items_to_comprehend", first.iter)
    return _call(node, "comprehended", node)


def _may_be_aside(test: ast.expr) -> bool:
    """`and`, `or`, `not`, `is` and `in` ask for a value themselves, and autograph's own test is an `and`."""
    is_asking = isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Is | ast.IsNot | ast.In | ast.NotIn)
    return not is_asking and not isinstance(test, ast.BoolOp | ast.UnaryOp)


def _choice(node: ast.IfExp, names: list[str]) -> ast.expr:
    """One whose arms change nothing is set aside with its test. The result may be, or lie in, any of `names`."""
    skipped = _call(node, "unchosen", *(_at(node, ast.Name(name, ast.Load())) for name in names))
    is_aside = _call(node.test, "holds_aside", node.test)
    node.test = _call(node.test, "held_test")
    return _at(node, ast.IfExp(is_aside, skipped, node))


def _known(node: ast.expr) -> ast.expr:
    return node if isinstance(node, ast.Constant) else _checked("known_value", node, node, suspect=node)


def _resume(place: ast.AST) -> ast.stmt:
    return _at(place, ast.Expr(_call(place, "resume_stop")))


def _rewritten(node: Any, field: str, has_fallback: bool) -> Any:
    """A statement may become a list of them."""
    kind = type(node)
    if kind is ast.Call:
        return _guard(node)
    if kind is ast.Subscript:
        return _subscript(node)
    if kind is ast.JoinedStr and field != "format_spec":
        return _call(node, "formatted_text", node)
    if kind is ast.BinOp and type(node.op) is ast.Mod:
        is_text = type(getattr(node.left, "value", None)) is str or type(node.right) is ast.Tuple
        return _call(node, "percent_of", node.left, node.right) if is_text else node
    if kind is ast.Compare and any(type(op) in (ast.Is, ast.IsNot) for op in node.ops):
        node.left, node.comparators = _known(node.left), [_known(each) for each in node.comparators]
    elif kind is ast.Match:
        node.subject = _known(node.subject)
    elif kind is ast.ExceptHandler:
        node.body.insert(0, _resume(node.body[0]))
    elif kind is ast.With or (kind is ast.Try and node.finalbody):
        if kind is ast.Try and any(map(_jumps, node.finalbody)):
            node.finalbody.insert(0, _resume(node))
        return [node, _resume(node)]
    elif kind is ast.Import or kind is ast.ImportFrom:
        return guarded_imports(node, has_fallback)
    return node


def _jumps(node: ast.AST) -> bool:
    return any(isinstance(each, ast.Return | ast.Break | ast.Continue) for each in ast.walk(node))


def rewrite[Tree: ast.mod](tree: Tree) -> Tree:
    """Inner nodes first, and with no recursion, since a cell may be one long literal or sum."""
    builtins.__dict__[RUNTIME] = runtime
    telling = telling_names()
    places: list[tuple[ast.AST, str, bool]] = []
    waiting: list[tuple[ast.AST, bool]] = [(tree, False)]
    seen, pure = set[ast.AST](), set[ast.AST]()
    choices: dict[ast.AST, list[str]] = {}
    while waiting:
        node, has_fallback = waiting.pop()
        if type(node) is ast.Attribute and node.attr in telling:
            # The very first value may be an argument, and a call is guarded before its arguments are worked out.
            runtime.activate()
        if isinstance(node, Comprehension) and changes_nothing(node):
            pure.add(node)
        elif type(node) is ast.IfExp and _may_be_aside(node.test) and (names := names_chosen(node)) is not None:
            choices[node] = names
        for field in node._fields:
            value = None if field in _SKIPPED else getattr(node, field, None)
            items = value if type(value) is list else [value]
            children = [it for it in items if isinstance(it, ast.AST) and type(it) not in (ast.Constant, ast.Name)]
            if children:
                is_tried = field == "body" and type(node) is ast.Try and catches_import(node)
                inside = is_tried or (has_fallback and type(node) is not ast.FunctionDef)
                places.append((node, field, inside))
                waiting += [(child, inside) for child in children if child not in seen]
                seen.update(children)
    done: dict[Any, Any] = {}
    for node, field, has_fallback in reversed(places):
        value, items = getattr(node, field), []
        for child in value if type(value) is list else [value]:
            if child not in done and child in choices:
                done[child] = _choice(child, choices[child])
            elif child not in done:
                done[child] = _comprehension(child) if child in pure else _rewritten(child, field, has_fallback)
            items += done[child] if type(done[child]) is list else [done[child]]
        setattr(node, field, items if type(value) is list else items[0])
    return tree
