"""Rewrites `if`, `while` and `for`, so that each branch or body is a function that a trace can call."""

import ast

from _rowsplit.autograph.expressions import deferred, parameters, runtime_attribute, runtime_call
from _rowsplit.autograph.jumps import Block, Loop, can_be_traced, setting, stop_flag
from _rowsplit.autograph.scopes import LOOPS, assigned_parts, bound_names, leaves_loop, live_before, returns


def _names(names: set[str]) -> ast.expr:
    return ast.Tuple([ast.Constant(name) for name in sorted(names)], ast.Load())


def _parts(statement: ast.stmt) -> ast.expr:
    """For each assigned item or attribute: its text, and a function that gives its owner, its key and its kind."""
    parts: list[ast.expr] = []
    for part in assigned_parts(statement):
        key = part.slice if isinstance(part, ast.Subscript) else ast.Constant(part.attr)
        place = ast.Tuple([part.value, key, ast.Constant(isinstance(part, ast.Attribute))], ast.Load())
        parts.append(ast.Tuple([ast.Constant(ast.unparse(part)), deferred(place)], ast.Load()))
    return ast.Tuple(parts, ast.Load())


class Branches:
    def __init__(self, own_names: set[str], global_names: set[str], options: dict[Loop, ast.Call]) -> None:
        self.options = options
        self.own_names = own_names - global_names
        self.global_names = global_names

    def _function(self, name: str, body: Block, at: ast.AST, shares: set[str]) -> ast.FunctionDef:
        declared: Block = [ast.Global(sorted(self.global_names))] if self.global_names else []
        if shares & self.own_names:
            declared.append(ast.Nonlocal(sorted(shares & self.own_names)))
        return ast.copy_location(
            ast.FunctionDef(name, parameters(), [*declared, *body, ast.Pass()], [], None, None, []), at
        )

    def block(self, block: Block, live: set[str], ending: Block | None) -> Block:
        """`live` is read after the block. `ending` is what follows it to the function's end, where that is known."""
        done: Block = []
        for at, statement in enumerate(block):
            rest = block[at + 1 :]
            if isinstance(statement, ast.If) and ending is not None and returns(statement):
                return done + self._returning(statement, rest, live, ending)
            done += self._statement(statement, rest, live, [] if ending == [] and not rest else None)
        return done + (ending or [])

    def _statement(self, statement: ast.stmt, rest: Block, live: set[str], ending: Block | None) -> Block:
        if not hasattr(statement, "body") and not isinstance(statement, ast.Match):
            return [statement]
        live = live_before(rest, live)
        if isinstance(statement, ast.If):
            if not returns(statement) and not leaves_loop(statement):
                return self._assigning(statement, live)
            statement.test = runtime_call(statement.test, "python_test", statement.test)
        if isinstance(statement, (*LOOPS, ast.Try)):
            live = live_before([statement], live)
        if isinstance(statement, LOOPS) and can_be_traced(statement):
            return self._looping(statement, live)
        if isinstance(statement, ast.While):
            statement.test = runtime_call(statement.test, "python_loop", statement.test)
        if isinstance(statement, ast.For):
            statement.iter = runtime_call(statement.iter, "python_loop", statement.iter)
        if not isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            for owner in (statement, *getattr(statement, "handlers", ()), *getattr(statement, "cases", ())):
                for field in ("body", "orelse", "finalbody"):
                    if getattr(owner, field, None):
                        last = ending if isinstance(statement, ast.With) else None
                        setattr(owner, field, self.block(getattr(owner, field), live, last))
        return [statement]

    def _looping(self, loop: Loop, live: set[str]) -> Block:
        bound, parts = bound_names([loop]), _parts(loop)
        flags = bound & {stop_flag(loop)}
        live = live | flags
        body = self.block(loop.body, live, None)
        if isinstance(loop, ast.For):
            body = [ast.copy_location(ast.Assign([loop.target], ast.Name("<item>", ast.Load())), loop.target), *body]
        function = self._function("<loop>", body, loop, bound)
        function.args = parameters("<item>") if isinstance(loop, ast.For) else parameters()
        name, head = ("loop_for", loop.iter) if isinstance(loop, ast.For) else ("loop_while", deferred(loop.test))
        stopped = deferred(ast.Name(stop_flag(loop), ast.Load())) if flags else ast.Constant(None)
        given = self.options.get(loop)
        options = given and ast.copy_location(
            ast.Call(runtime_attribute("LoopOptions"), given.args, given.keywords), given
        )
        facts = [_names(bound), parts, _names(live), stopped, deferred(options) if options else ast.Constant(None)]
        call = runtime_call(head, name, head, runtime_call(head, "Loop", ast.Name("<loop>", ast.Load()), *facts))
        return [*(setting(flag, False, loop) for flag in flags), function, ast.copy_location(ast.Expr(call), head)]

    def _both(self, statement: ast.If, live: set[str], ending: Block | None, shares: set[str]) -> Block:
        return [
            self._function(name, self.block(body, live, ending), statement, shares)
            for name, body in (("<if>", statement.body), ("<else>", statement.orelse))
        ]

    def _call(self, name: str, statement: ast.If, *args: ast.expr) -> ast.expr:
        branches = [ast.Name(branch, ast.Load()) for branch in ("<if>", "<else>")]
        return runtime_call(statement.test, name, statement.test, *branches, *args)

    def _assigning(self, statement: ast.If, live: set[str]) -> Block:
        bound = bound_names(statement.body + statement.orelse)
        call = self._call("branch", statement, _names(bound), _parts(statement), _names(bound & live))
        return [*self._both(statement, live, None, bound), ast.copy_location(ast.Expr(call), statement.test)]

    def _returning(self, statement: ast.If, rest: Block, live: set[str], ending: Block) -> Block:
        """What follows the `if` becomes a function too, with which each branch ends."""
        bound, bound_later = bound_names([statement, *rest]), bound_names(rest)
        parts = _parts(ast.If(ast.Constant(True), [statement, *rest], []))
        call = self._call("branch_returning", statement, _names(bound), parts)
        before: Block = []
        live_inside = live_before(rest, live)
        if rest:
            name = f"<after line {statement.end_lineno}>"
            before.append(self._function(name, self.block(rest, live, ending), statement, bound_later))
            ending = [ast.Return(ast.Call(ast.Name(name, ast.Load()), [], []))]
        branches = self._both(statement, live_inside, ending, bound)
        return [*before, *branches, ast.copy_location(ast.Return(call), statement.test)]
