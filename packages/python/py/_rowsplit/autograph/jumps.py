"""Turns `break` and `continue` into flags, so that each turn of a loop runs to its end and can be traced."""

import ast

from _rowsplit.autograph.expressions import runtime_call
from _rowsplit.autograph.scopes import LOOPS, bound_names, leaves_loop, own_nodes, returns

type Block = list[ast.stmt]
type Loop = ast.For | ast.While


def can_be_traced(loop: Loop) -> bool:
    """As in TensorFlow, a loop with a `return` or an `else` is always Python's own."""
    binds = isinstance(loop, ast.While) and bound_names([loop.test])
    return not (binds or loop.orelse or returns(loop))


def stop_flag(loop: Loop) -> str:
    return f"<break {loop.lineno}:{loop.col_offset}>"


def _skip_flag(loop: Loop) -> str:
    return f"<continue {loop.lineno}:{loop.col_offset}>"


def setting(flag: str, value: bool, at: ast.AST) -> ast.stmt:
    return ast.copy_location(ast.Assign([ast.Name(flag, ast.Store())], ast.Constant(value)), at)


def _unless_skipped(block: Block, loop: Loop) -> Block:
    if not block:
        return []
    test = runtime_call(block[0], "negate", ast.Name(_skip_flag(loop), ast.Load()))
    return [ast.copy_location(ast.If(test, _flagged(block, loop), []), block[0])]


def _flagged(block: Block, loop: Loop) -> Block:
    at = next((at for at, statement in enumerate(block) if leaves_loop(statement)), None)
    if at is None:
        return block
    jump = block[at]
    if isinstance(jump, (ast.Break, ast.Continue)):
        flags = [_skip_flag(loop), *([stop_flag(loop)] if isinstance(jump, ast.Break) else [])]
        return [*block[:at], *(setting(flag, True, jump) for flag in flags)]
    for owner in (jump, *getattr(jump, "handlers", ()), *getattr(jump, "cases", ())):
        for field in ("orelse",) if isinstance(owner, LOOPS) else ("body", "orelse", "finalbody"):
            rewrite = _unless_skipped if field == "orelse" and isinstance(owner, ast.Try) else _flagged
            if getattr(owner, field, None):
                setattr(owner, field, rewrite(getattr(owner, field), loop))
    return [*block[: at + 1], *_unless_skipped(block[at + 1 :], loop)]


def _take_options(loop: Loop) -> ast.Call | None:
    first = loop.body[0]
    call = first.value if isinstance(first, ast.Expr) else None
    if not isinstance(call, ast.Call) or not ast.unparse(call.func).endswith("set_loop_options"):
        return None
    loop.body[0] = ast.copy_location(ast.Pass(), first)
    return call


def without_jumps(body: Block) -> tuple[Block, dict[Loop, ast.Call]]:
    """The body of a function, with its flags declared first, and each loop's call of `set_loop_options`."""
    flags: Block = []
    options: dict[Loop, ast.Call] = {}
    for loop in [node for node in own_nodes(body) if isinstance(node, LOOPS)]:
        if call := _take_options(loop):
            options[loop] = call
        if can_be_traced(loop) and any(map(leaves_loop, loop.body)):
            loop.body = [setting(_skip_flag(loop), False, loop), *_flagged(loop.body, loop)]
            flags += [setting(flag, False, loop) for flag in (_skip_flag(loop), stop_flag(loop))]
    return flags + body, options
