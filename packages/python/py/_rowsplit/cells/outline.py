"""What the page needs from a cell's syntax: its variables, its calls and its literals."""

import ast
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from _rowsplit.aside.syntax import base_name, changed_by, last_name
from _rowsplit.cells.source import Source, Span

_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_TIGHT = (ast.Name, ast.Attribute, ast.Call, ast.Subscript, ast.List)
_SITES = (ast.Call, ast.BinOp, ast.UnaryOp, ast.Compare, ast.Subscript, ast.AugAssign)
# Functions whose result is laid out like their first argument.
_CONSTRUCTORS = {"constant", "convert_to_tensor", "array"}
_MOST_ITEMS = 64


def _top_level(node: ast.AST) -> Iterator[ast.AST]:
    """In the order of the text. Iterative, since a long chain of operators is a deep tree."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        yield node
        if not isinstance(node, _SCOPES + _COMPREHENSIONS + (ast.List, ast.Dict)):
            waiting.extend(reversed(list(ast.iter_child_nodes(node))))


def _stored(target: ast.AST) -> list[str]:
    if isinstance(target, ast.Tuple | ast.List):
        return [name for item in target.elts for name in _stored(item)]
    if isinstance(target, ast.Starred):
        return _stored(target.value)
    return [target.id] if isinstance(target, ast.Name) else []


def _item(items: Sequence[ast.expr], key: object) -> ast.expr | None:
    if not isinstance(key, int) or not 0 <= key < len(items):
        return None
    # After a star, positions in the text no longer match positions in the value.
    return None if any(isinstance(item, ast.Starred) for item in items[: key + 1]) else items[key]


class Outline:
    def __init__(self, source: Source, tree: ast.Module) -> None:
        self._source = source
        self._tree = tree
        last = tree.body[-1] if tree.body else None
        # As in Jupyter, a semicolon hides the value.
        is_shown = isinstance(last, ast.Expr) and not self._ends_in_semicolon(last)
        self.last: ast.expr | None = last.value if is_shown and isinstance(last, ast.Expr) else None
        self.assigned: list[str] = []
        self._values: dict[str, ast.expr] = {}
        for node in _top_level(tree):
            self._note(node)

    def _ends_in_semicolon(self, last: ast.stmt) -> bool:
        line = self._source.lines[(last.end_lineno or 1) - 1]
        return line.encode()[last.end_col_offset :].lstrip().startswith(b";")

    def _note(self, node: ast.AST) -> None:
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign | ast.NamedExpr) and node.value:
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                self.assigned += _stored(target)
                if isinstance(target, ast.Name) and not isinstance(node, ast.AugAssign):
                    self._values[target.id] = node.value

    def set_from(self, line: int) -> tuple[set[str], set[str]]:
        """The names that are assigned, and those that are changed in place, by the statement at a line and the rest."""
        assigned, changed = set[str](), set[str]()
        for node in (each for it in self._tree.body if (it.end_lineno or 0) >= line for each in _top_level(it)):
            changed.update(filter(None, map(base_name, changed_by(node))))
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                assigned.add(node.name)
            elif isinstance(node, ast.alias):
                assigned.add((node.asname or node.name).partition(".")[0])
            elif isinstance(node, ast.Name | ast.List) and isinstance(node.ctx, ast.Store):
                assigned.update(_stored(node))
        return assigned, changed

    def ends_in_attribute(self, name: str | None) -> bool:
        return isinstance(self.last if name is None else self._values.get(name), ast.Attribute)

    @cached_property
    def _sites(self) -> dict[int, list[ast.expr | ast.stmt]]:
        """By where they end."""
        sites: dict[int, list[ast.expr | ast.stmt]] = {}
        for node in ast.walk(self._tree):
            if isinstance(node, _SITES):
                sites.setdefault(self._source.span(node)[1], []).append(node)
        return sites

    def node_at(self, span: Span) -> ast.expr | ast.stmt | None:
        """Python starts the span of a method call that is on a line of its own at the method's name."""
        around = [node for node in self._sites.get(span[1], []) if self._source.span(node)[0] <= span[0]]
        node = around[-1] if around else None
        return node if node and (isinstance(node, ast.Call) or self._source.span(node) == span) else None

    def argument_of(self, name: str, span: Span, position: int) -> str:
        """The text of one argument, if a call of this name is written there."""
        node = self.node_at(span)
        argument = _item(node.args, position) if isinstance(node, ast.Call) and last_name(node.func) == name else None
        return self._source.text(argument) if argument else ""

    def site(self, span: Span) -> dict[str, object] | None:
        """A call, an operator or a subscript, in the form of `WrittenSite`."""
        node = self.node_at(span)
        if node is None:
            return None
        site: dict[str, object] = {**self._range(node), "keywords": {}, "spread": False}
        if isinstance(node, ast.Call):
            return site | self._call(node)
        if isinstance(node, ast.BinOp):
            operands = [node.left, node.right]
        elif isinstance(node, ast.AugAssign):
            operands = [node.target, node.value]
        elif isinstance(node, ast.Compare):
            operands = [node.left, *node.comparators]
            site["operator"] = type(node.ops[0]).__name__
        else:
            operands = [node.operand if isinstance(node, ast.UnaryOp) else node.value]  # pyright: ignore
        return site | {"kind": type(node).__name__, "args": [self._argument(each) for each in operands]}

    def _call(self, node: ast.Call) -> dict[str, object]:
        name = last_name(node.func)
        return {
            "kind": "Call",
            "callee": {**self._range(node.func), "name": name or ""},
            "receiver": self._argument(node.func.value) if isinstance(node.func, ast.Attribute) else None,
            "args": [self._argument(each) for each in node.args[:_MOST_ITEMS]],
            "keywords": {each.arg: self._argument(each.value) for each in node.keywords if each.arg},
            "argumentsEnd": self._source.end_of_arguments(node),
            "spread": len(node.args) > _MOST_ITEMS
            or any(isinstance(each, ast.Starred | ast.GeneratorExp) for each in node.args)
            or any(each.arg is None for each in node.keywords),
        }

    def _range(self, node: ast.expr | ast.stmt) -> dict[str, object]:
        start, end = self._source.span(node)
        return {"start": start, "end": end}

    def _argument(self, node: ast.expr, with_items: bool = True) -> dict[str, object]:
        argument = self._range(node) | {"tight": isinstance(node, _TIGHT)}
        if isinstance(node, ast.Call):
            argument["calls"] = last_name(node.func)
        if with_items and isinstance(node, ast.List | ast.Tuple):
            items = (_item(node.elts, at) for at in range(min(len(node.elts), _MOST_ITEMS)))
            argument["items"] = [self._argument(item, False) for item in items if item]
        return argument

    def locate(self, name: str | None, path: Sequence[object]) -> Span | None:
        """The text that wrote the part of a value at `path`, or as much of the path as is written out."""
        once = {each for each, times in Counter(self.assigned).items() if times == 1}
        root = self.last if name is None else ast.Name(name)
        found = None
        for key in path:
            child = self._child(found or root, key, set(once))
            if child is None:
                break
            found = child
        return found and self._source.span(found)

    def _child(self, node: ast.expr | None, key: object, unfollowed: set[str]) -> ast.expr | None:
        if isinstance(node, ast.Name) and node.id in unfollowed:
            return self._child(self._values.get(node.id), key, unfollowed - {node.id})
        if isinstance(node, ast.List | ast.Tuple):
            return _item(node.elts, key)
        if isinstance(node, ast.Dict):
            for written, value in zip(reversed(node.keys), reversed(node.values), strict=True):
                if not isinstance(written, ast.Constant):
                    return None
                if written.value == key:
                    return value
        if not isinstance(node, ast.Call):
            return None
        keywords = {each.arg: each.value for each in node.keywords}
        if last_name(node.func) == "dict":
            return keywords.get(str(key))
        is_reshaped = len(node.args) > 2 or "shape" in keywords
        if last_name(node.func) in _CONSTRUCTORS and not is_reshaped:
            first = node.args[0] if node.args else keywords.get("value") or keywords.get("pylist")
            return self._child(first, key, unfollowed)
        return None
