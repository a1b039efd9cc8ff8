"""The user's function as source, with the constants and the other functions that it names."""

import ast
import dis
import inspect
import types
from typing import Any

from rowsplit.link.constants import part_used
from rowsplit.link.literals import Literals, NoLiteral
from rowsplit.pipeline.python_state import is_library
from rowsplit.values.packer import tensorflow

# The modules that both Pythons have.
_MODULES = ("tensorflow", "numpy", "math", "os", "re", "string", "json", "functools", "itertools", "collections")
# With these, Python reaches this machine while the function is traced. The notebook would lack what they read, and
# trying it here would repeat what they write.
_MACHINE_NAMES = {
    *("open", "gfile", "environ", "getenv", "system", "listdir", "exists", "makedirs", "mkdir", "remove", "rename"),
    *("load", "loadtxt", "genfromtxt", "fromfile", "save", "savez", "savetxt", "tofile"),
}


def _globals_in(code: types.CodeType) -> list[str]:
    own = [it.argval for it in dis.get_instructions(code) if it.opname in ("LOAD_GLOBAL", "LOAD_NAME")]
    return own + [name for it in code.co_consts if isinstance(it, types.CodeType) for name in _globals_in(it)]


def _needs_this_machine(node: ast.AST) -> bool:
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        modules = [node.module or ""] if isinstance(node, ast.ImportFrom) else [it.name for it in node.names]
        return any(it.partition(".")[0] not in _MODULES for it in modules)
    return node.attr in _MACHINE_NAMES if isinstance(node, ast.Attribute) else getattr(node, "id", None) == "open"


def _node_of(function: Any) -> ast.FunctionDef | ast.Lambda:
    """Of several lambdas that start on one line, it is the one that has the same names and constants."""
    code = function.__code__
    try:
        tree = ast.parse("".join(inspect.findsource(function)[0]))
    except (OSError, SyntaxError) as error:
        raise NoLiteral(function) from error

    def is_it(node: ast.AST) -> bool:
        if isinstance(node, ast.FunctionDef):
            return node.name == code.co_name and node.lineno == code.co_firstlineno and not node.decorator_list
        if not isinstance(node, ast.Lambda) or node.lineno != code.co_firstlineno or code.co_name != "<lambda>":
            return False
        outer = compile(ast.Expression(node), "", "eval")
        return _outline([it for it in outer.co_consts if isinstance(it, types.CodeType)][-1]) == _outline(code)

    found = [node for node in ast.walk(tree) if is_it(node)]
    if len({ast.dump(node) for node in found}) != 1 or not isinstance(found[0], (ast.FunctionDef, ast.Lambda)):
        raise NoLiteral(function)
    return found[0]


def _outline(code: types.CodeType) -> Any:
    constants = {repr(it) for it in code.co_consts if it is not None and not isinstance(it, types.CodeType)}
    return code.co_varnames, {*code.co_names, *code.co_freevars}, constants


class Definitions:
    """Raises `NoLiteral` for a function that needs what a link cannot hold, such as a table or a library."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._values: dict[str, Any] = {"tf": tensorflow()}
        # For each constant, its place among the lines and the functions that read it.
        self._constants: dict[str, tuple[int, list[ast.AST]]] = {}

    def expression_for(self, function: Any) -> str:
        function = getattr(function, "python_function", function)
        exported = getattr(function, "_tf_api_names", ())
        if exported:
            return f"tf.{exported[0]}"
        if not isinstance(function, types.FunctionType) or is_library(function) or hasattr(function, "__wrapped__"):
            raise NoLiteral(function)
        if self._values.get(function.__name__) is function:
            return function.__name__
        node = _node_of(function)
        if any(map(_needs_this_machine, ast.walk(node))):
            raise NoLiteral(function)
        if isinstance(node, ast.FunctionDef):
            self._claim(node.name, function)
        self._define_what_it_names(function, node)
        if isinstance(node, ast.Lambda):
            return ast.unparse(node)
        self.lines.append(f"\n{ast.unparse(node)}\n")
        return node.name

    def _define_what_it_names(self, function: Any, node: ast.FunctionDef | ast.Lambda) -> None:
        """Defaults become their values, and annotations go, since what they name is not among the function's names."""
        parameters = inspect.signature(function).parameters.values()
        defaults = {
            it.name: ast.parse(Literals().of(part_used(it.name, it.default, [node])), mode="eval").body
            for it in parameters
            if it.default is not it.empty
        }
        positional = [*node.args.posonlyargs, *node.args.args]
        node.args.defaults = [defaults[it.arg] for it in positional if it.arg in defaults]
        node.args.kw_defaults = [defaults.get(it.arg) for it in node.args.kwonlyargs]
        for each in ast.walk(node):
            if isinstance(each, (ast.arg, ast.FunctionDef)):
                setattr(each, "annotation" if isinstance(each, ast.arg) else "returns", None)
        scope = function.__globals__
        named = {name: scope[name] for name in _globals_in(function.__code__) if name in scope}
        for name, value in {**named, **inspect.getclosurevars(function).nonlocals}.items():
            if name in self._constants or self._values.get(name, self) is not value:
                self._define(name, value, node)

    def _claim(self, name: str, value: Any) -> None:
        if self._values.setdefault(name, value) is not value or name in ("ds", "elements"):
            raise NoLiteral(value)

    def _define(self, name: str, value: Any, user: ast.AST) -> None:
        if isinstance(value, types.ModuleType):
            if value.__name__ not in _MODULES:
                raise NoLiteral(value)
            self.lines.append(f"import {value.__name__}" + (f" as {name}" if name != value.__name__ else ""))
        elif callable(value) and not isinstance(value, type):
            source = self.expression_for(value)
            self.lines += [f"{name} = {source}"] if source != name else []
        else:
            at, users = self._constants.setdefault(name, (len(self.lines), []))
            users.append(user)
            self.lines[at : at + 1] = [f"{name} = {Literals().of(part_used(name, value, users))}"]
        self._claim(name, value)
