"""Whether the block that the user's code is in could affect the data."""

import ast
from itertools import pairwise
from types import FrameType
from typing import Any, cast

from _rowsplit.aside import libraries
from _rowsplit.aside.places import is_users, nodes_at, statement_at, user_frames, value_named
from _rowsplit.aside.syntax import HARMLESS, base_name, last_name
from _rowsplit.bridge.handles import resolve

_NOT_FAILURES = {"KeyboardInterrupt", "ImportError", "ModuleNotFoundError", "NameError", "StopIteration", "SystemExit"}
_DRAWN = {"Audio", "Image", "display", "imshow", "matshow", "plot", "subplots"}
_PREPARING = {"makedirs", "mkdir", "remove", "rmtree", "run_line", "system", "unlink"}
_REPORTS = {"print", "debug", "info", "warn", "warning", "error", "exception"}


def _starts_aside(node: ast.AST, frame: FrameType, names: set[str]) -> bool:
    name = base_name(node)
    return name in names or type(value_named(name, frame)) is resolve("_rowsplit.aside.value:SetAside")


def _has_no_effect(node: ast.AST, frame: FrameType, names: set[str]) -> bool:
    for each in ast.walk(node):
        if isinstance(each, ast.NamedExpr | ast.Yield | ast.YieldFrom | ast.Await):
            return False
        if isinstance(each, ast.Call) and getattr(each.func, "id", None) not in HARMLESS:
            if not _starts_aside(each.func, frame, names):
                return False
    return True


def _only_sets_aside(statement: ast.stmt, frame: FrameType, names: set[str]) -> bool:
    if isinstance(statement, ast.If | ast.For):
        return _is_idle(statement, frame, names)
    if isinstance(statement, ast.Expr):
        return _has_no_effect(statement, frame, names)
    if not isinstance(statement, ast.Assign) or not _has_no_effect(statement, frame, names):
        return isinstance(statement, ast.Pass)
    # A name that may or may not have been given such a value is not known either.
    gives_aside = _starts_aside(statement.value, frame, names)
    return all(gives_aside if isinstance(it, ast.Name) else _starts_aside(it, frame, names) for it in statement.targets)


def _is_idle(block: ast.If | ast.For, frame: FrameType, names: set[str]) -> bool:
    head = block.test if isinstance(block, ast.If) else block.iter
    if block.orelse or not _has_no_effect(head, frame, names):
        return False
    if isinstance(block, ast.For):
        names = names | {each.id for each in ast.walk(block.target) if isinstance(each, ast.Name)}
    elif any(isinstance(each, ast.Not) for each in ast.walk(head)):
        # Its body has to run, so that what it assigns is set aside.
        return False
    return all(_only_sets_aside(statement, frame, names) for statement in block.body)


def is_idle(frame: FrameType) -> bool:
    """Whether the frame is at the head of an `if` or a `for` that only does what is set aside."""
    if not is_users(frame.f_code):
        return False
    block, nodes = statement_at(frame), nodes_at(frame.f_code, frame.f_lasti)
    if isinstance(block, ast.Assert):
        return "version" in ast.unparse(block.test)
    if not isinstance(block, ast.If | ast.For):
        return False
    head = block.test if isinstance(block, ast.If) else block.iter
    is_at_head = all(node is head or isinstance(node, ast.BoolOp) for node in nodes[nodes.index(block) + 1 : -1])
    is_plain = not any(isinstance(each, ast.IfExp | ast.comprehension) for each in ast.walk(head))
    return (
        is_at_head and is_plain and (nodes[-1] is head or isinstance(block, ast.If)) and _is_idle(block, frame, set())
    )


def _is_plotting(node: ast.AST, frame: FrameType) -> bool:
    """Whether it is a call that only labels or colours a plot, of which nothing is drawn here."""
    if not isinstance(node, ast.Call) or last_name(node.func) in _DRAWN or not _starts_aside(node.func, frame, set()):
        return False
    library = cast(Any, value_named(base_name(node.func), frame))._origin.library
    return libraries.is_drawing(library) and _has_no_effect(node, frame, set())


def _only_plots(statement: ast.stmt, frame: FrameType) -> bool:
    if isinstance(statement, ast.If):
        inner = [*statement.body, *statement.orelse]
        return _has_no_effect(statement.test, frame, set()) and all(_only_plots(each, frame) for each in inner)
    return isinstance(statement, ast.Pass) or (isinstance(statement, ast.Expr) and _is_plotting(statement.value, frame))


def decides_nothing(frame: FrameType) -> bool:
    """Whether either answer to the test that the frame is at leads only to what is set aside."""
    if not is_users(frame.f_code):
        return False
    statement, nodes = statement_at(frame), nodes_at(frame.f_code, frame.f_lasti)
    is_in_plot = any(_is_plotting(node, frame) for node in nodes[nodes.index(statement) :]) if statement else False
    return is_idle(frame) or is_in_plot or (isinstance(statement, ast.If) and _only_plots(statement, frame))


def discards_result() -> bool:
    """Whether the call that the user's code is making is a statement by itself."""
    frame = next(user_frames(), None)
    nodes = nodes_at(frame.f_code, frame.f_lasti) if frame else []
    return len(nodes) > 1 and isinstance(nodes[-2], ast.Expr)


def _prepares(statement: ast.stmt) -> bool:
    call = statement.value if isinstance(statement, ast.Expr) else None
    return isinstance(call, ast.Call) and last_name(call.func) in _PREPARING


def only_prepares(frame: FrameType) -> bool:
    """Whether it is at the head of an `if` that leaves the same files either way, as one around `makedirs` does."""
    block = statement_at(frame)
    if not isinstance(block, ast.If) or not all(map(_only_reports, block.orelse)):
        return False
    steps = [each for each in block.body if not _only_reports(each)]
    # A missing file then leads to the call that fetches it, which is set aside in turn.
    if_missing = isinstance(block.test, ast.UnaryOp)
    is_aside = lambda it: if_missing and isinstance(it, ast.Expr) and _only_sets_aside(it, frame, set())  # noqa: E731
    return bool(steps) and all(_prepares(each) or is_aside(each) for each in steps)


def _only_reports(statement: ast.stmt) -> bool:
    call = statement.value if isinstance(statement, ast.Expr) else None
    return isinstance(statement, ast.Pass) or (isinstance(call, ast.Call) and last_name(call.func) in _REPORTS)


def _recovers(block: ast.AST, inner: ast.AST, is_whole_statement: bool) -> bool:
    if isinstance(block, ast.With):
        return inner in block.body and any("suppress" in ast.unparse(item.context_expr) for item in block.items)
    if not isinstance(block, ast.Try | ast.TryStar) or inner not in block.body:
        return False
    handlers = [each for each in block.handlers if not isinstance(each.body[-1], ast.Raise)]
    caught = [(each, each.type.elts if isinstance(each.type, ast.Tuple) else [each.type]) for each in handlers]
    handlers = [each for each, kinds in caught if not all(it and last_name(it) in _NOT_FAILURES for it in kinds)]
    skips_nothing = is_whole_statement and inner is block.body[-1] and not block.orelse
    return bool(handlers) and not (skips_nothing and all(all(map(_only_reports, it.body)) for it in handlers))


def _is_all_aside(nodes: list[ast.AST], frame: FrameType) -> bool:
    """Whether a statement hands the result of its innermost node only to calls that are set aside too."""
    takers = (outer for outer, inner in pairwise(nodes) if isinstance(outer, ast.Call) and inner is not outer.func)
    return isinstance(nodes[0], ast.Expr | ast.Assign) and all(_starts_aside(each, frame, set()) for each in takers)


def failure_would_decide() -> bool:
    """Whether the program would go on in another way, had the call that is being set aside failed."""
    for depth, frame in enumerate(user_frames()):
        nodes = nodes_at(frame.f_code, frame.f_lasti)
        for at in range(len(nodes) - 2, 0, -1):
            if isinstance(nodes[at], ast.FunctionDef | ast.Lambda) and nodes[at + 1] not in _decorators(nodes[at]):
                break
            if _recovers(nodes[at], nodes[at + 1], depth == 0 and _is_all_aside(nodes[at + 1 :], frame)):
                return True
    return False


def _decorators(node: ast.AST) -> list[ast.expr]:
    return getattr(node, "decorator_list", [])
