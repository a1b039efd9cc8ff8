"""What a function of the user's may have done, had the library that was given it called it."""

import ast
import gc
from collections.abc import Iterable
from functools import lru_cache
from types import CellType, CodeType, FunctionType, GeneratorType
from typing import Any, NamedTuple

from _rowsplit.aside.places import is_users, syntax_of
from _rowsplit.aside.replace import Binding, is_users_class
from _rowsplit.aside.syntax import MUTATORS, base_name, changed_by, last_name

# These change their arguments.
_CHANGERS = {"apply_gradients", "copyto", "heappop", "heappush", "insort", "minimize", "setattr", "shuffle"}
_READERS = set(
    """abs all any bool dict enumerate float int isinstance len list max min print range round set sorted str sum super
    tuple zip""".split()
)


class Effects(NamedTuple):
    rebound: list[Binding]
    changed: list[object]
    # What it mentions, and so may call or read.
    used: list[object]
    generators: set[str]


def _names(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def _changed_names(function: ast.AST) -> set[str]:
    changed: set[str | None] = set()
    # A local name, and the names of what it may be a part of.
    aliases: list[tuple[set[str], set[str]]] = []
    for node in ast.walk(function):
        changed.update(map(base_name, changed_by(node)))
        if isinstance(node, ast.AugAssign):
            changed.add(base_name(node.target))
        elif isinstance(node, ast.Call):
            given = [*node.args, *(each.value for each in node.keywords)]
            if last_name(node.func) in _CHANGERS:
                changed.update(*map(_names, given))
            elif isinstance(node.func, ast.Name) and node.func.id not in _READERS:
                changed.update(base_name(each) for each in given if not isinstance(each, ast.Call))
        elif isinstance(node, ast.For | ast.comprehension):
            aliases.append((_names(node.target), _names(node.iter)))
        elif isinstance(node, ast.Assign) and not isinstance(node.value, ast.BinOp | ast.ListComp):
            source = node.value.func if isinstance(node.value, ast.Call) else node.value
            targets = [each for each in node.targets if isinstance(each, ast.Name | ast.Tuple)]
            aliases.append((set[str]().union(*map(_names, targets)), _names(source)))
    for _ in aliases:
        changed.update(*(sources for targets, sources in aliases if not changed.isdisjoint(targets)))
    return {name for name in changed if name}


@lru_cache(256)
def _outline(code: CodeType, file: str) -> tuple[set[str], set[str], set[str], set[str]]:
    """The names that it assigns outside itself, changes and mentions, and the generators that it draws from."""
    tree = syntax_of(code)
    if tree is None:
        names = {*code.co_names, *code.co_freevars}
        return set(), names, names, set()
    definitions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.Lambda | ast.GeneratorExp)]
    first_line = lambda node: min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])  # noqa: E731
    # Two on one line cannot be told apart, so both count.
    found = ast.Tuple([node for node in definitions if first_line(node) == code.co_firstlineno])  # pyright: ignore[reportArgumentType]
    nodes = list(ast.walk(found))
    declared = {name for node in nodes if isinstance(node, ast.Global | ast.Nonlocal) for name in node.names}
    stored = {node.id for node in nodes if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)}
    random = [node for node in nodes if last_name(node) == "random"]
    generators = {"random" if isinstance(it, ast.Name) else "numpy.random" for it in random if base_name(it) != "tf"}
    return declared & stored, _changed_names(found), _names(found), generators


def effects_of(function: FunctionType) -> Effects:
    code = function.__code__
    assigned, changed, mentioned, generators = _outline(code, code.co_filename)
    cells = dict(zip(code.co_freevars, function.__closure__ or (), strict=True))
    defaults = dict(
        zip(reversed(code.co_varnames[: code.co_argcount]), reversed(function.__defaults__ or ()), strict=False)
    )
    own = {*code.co_varnames, *code.co_cellvars}

    def values(names: set[str]) -> list[object]:
        enclosed = [each for name in names & cells.keys() for each in gc.get_referents(cells[name])]
        return enclosed + [
            (defaults if name in own else function.__globals__).get(name) for name in names - cells.keys()
        ]

    rebound: list[Binding] = [(cells.get(name, function.__globals__), name) for name in assigned - own]
    is_code = lambda it: type(it) is FunctionType or issubclass(type(it), type)  # noqa: E731
    return Effects(rebound, [each for each in values(changed) if not is_code(each)], values(mentioned), generators)


def changes_its_argument(function: object) -> bool:
    """Whether it is seen to, as `random.shuffle` and `lambda row: row.append(1)` are."""
    if type(function) is not FunctionType or not is_users(function.__code__):
        return callable(function) and getattr(function, "__name__", None) in _CHANGERS | MUTATORS
    code = function.__code__
    return not _outline(code, code.co_filename)[1].isdisjoint(code.co_varnames[: code.co_argcount])


def changes_itself(kind: type) -> bool:
    """Whether any method but the constructor changes the instance."""
    members = (each for base in kind.__mro__ if is_users_class(base) for each in vars(base).values())
    codes = (each.__code__ for each in members if type(each) is FunctionType and is_users(each.__code__))
    methods = (code for code in codes if code.co_argcount and code.co_name not in ("__init__", "__post_init__"))
    return any(code.co_varnames[0] in _outline(code, code.co_filename)[1] for code in methods)


def wrapped_by(function: FunctionType) -> list[object]:
    """The functions inside a decorator's or our own wrapper."""
    enclosed = (each for cell in function.__closure__ or () for each in gc.get_referents(cell))
    return [each for each in enclosed if type(each) is FunctionType]


def behind_iterator(iterator: Any) -> Iterable[object]:
    """What reading an iterator calls or reads in turn."""
    if type(iterator) is not GeneratorType:
        return [each for each in gc.get_referents(iterator) if type(each) is not dict]
    if iterator.gi_frame is None or not is_users(iterator.gi_code):
        return ()
    code, frame = iterator.gi_code, iterator.gi_frame
    closure = tuple(CellType(frame.f_locals.get(name)) for name in code.co_freevars)
    arguments = tuple(frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount])
    return [FunctionType(code, frame.f_globals, None, arguments, closure)]
