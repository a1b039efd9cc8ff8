"""Stands between the user's code and the functions of Python, numpy and TensorFlow, once something is set aside.

A function that only computes gives a value that is set aside too. Any other stops when it meets one.
"""

import re
import sys
from collections.abc import Callable
from functools import partial
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from _rowsplit.api.ops import Operation
from _rowsplit.aside import files, randomness, runtime, text
from _rowsplit.aside.calls import derive
from _rowsplit.aside.misuse import names_placeholder
from _rowsplit.aside.places import is_users, origin_here
from _rowsplit.aside.replace import is_array, replace
from _rowsplit.aside.stop import NotComputedError, stop
from _rowsplit.aside.value import SetAside, find, made
from _rowsplit.bridge.handles import Handle
from _rowsplit.data.datasets import Dataset
from _rowsplit.keras.layers import Layer
from _rowsplit.values.base import Value

_COMPUTING = set(
    """_operator _rowsplit copy genericpath glob itertools json keras math numpy os pathlib posix posixpath random re
    shutil statistics tensorflow _io _random""".split()
)
_BUILTINS = set(
    """abs all any bool bytes complex dict divmod enumerate filter float frozenset hash int iter len list map max
    min next pow range reversed round set sorted sum tuple zip issubclass""".split()
)
# These answer without asking their first argument.
_INSPECTING = {"callable", "getattr", "hasattr", "id", "isinstance", "type"}
_LOGGING = {"critical", "debug", "error", "exception", "fatal", "info", "log", "warn", "warning"}
# What builds the data, changes something or draws random numbers cannot be left out.
_EFFECTS = re.compile(
    r"^(tf\.data|tf\.random|tf\.lookup|tf\.image\.random|numpy\.random|random|_random|os|posix\b|shutil|_io)|[dD]ataset|gfile"
    r"|\b(copyto|dump|fill_diagonal|function|place|put|putmask|save\w*|set\w*|\w*[wW]rite\w*|i(add|mul|sub))$"
)
_CHANGING_METHODS = {
    "add",
    "assign",
    "assign_add",
    "assign_sub",
    "scatter_nd_add",
    "scatter_nd_sub",
    "scatter_nd_update",
}

type Guard = Callable[..., Any]


def known_value(value: Any) -> Any:
    """An operand of `is`, or the subject of a `match`."""
    if type(value) is SetAside and not value._exists:
        raise stop(value._origin, "tests {}")
    return value


def item_of(container: Any, key: Any) -> Any:
    kind = type(key)
    if kind is int or kind is str:
        return container[key]
    parts = [each for it in (key if kind is tuple else [key]) for each in _bounds(it)]
    found = None if type(container) is SetAside or hasattr(type(container), "__missing__") else find(parts)
    return container[key] if found is None else derive(found._origin, [container], is_wrapper=True)


def _bounds(key: Any) -> tuple[Any, ...]:
    return (key.start, key.stop, key.step) if type(key) is slice else (key,)


def name_of(function: Any) -> str:
    if type(function) is partial:
        return name_of(next((each for each in function.args[:1] if type(each) is Operation), function.func))
    return getattr(function, "__name__", "")


def _path_of(function: Any) -> str:
    if type(function) is Operation:
        return function.path
    return f"{getattr(function, '__module__', None)}.{name_of(function)}"


def _only_computes(function: Any, options: dict[str, Any]) -> bool:
    owner = getattr(function, "__self__", None)
    if "out" in options or type(function).__name__ in ("Function", "ConcreteFunction"):
        return False
    if owner is None or isinstance(owner, ModuleType | type):
        return not _EFFECTS.search(_path_of(getattr(function, "__func__", function)))
    if is_array(owner):
        return name_of(function) not in ("fill", "put", "resize", "sort", "tofile")
    return isinstance(owner, str | re.Pattern) or (isinstance(owner, Value) and not isinstance(owner, Dataset))


def _without(found: SetAside, function: Any, args: tuple[Any, ...], options: dict[str, Any]) -> Any:
    """The result of a call that needs `found`, or NotImplemented if it cannot be left out."""
    owner, given = getattr(function, "__self__", None), [*args, *options.values()]
    if isinstance(owner, Handle) and name_of(function) in _CHANGING_METHODS:
        replace([owner], [], found._origin)
    elif not _only_computes(function, options):
        return NotImplemented
    runtime.pending_stop = None
    is_wrapper = getattr(function, "__module__", None) in ("builtins", "itertools")
    return derive(found._origin, [function, *given] if isinstance(function, Layer) else given, is_wrapper)


def _check_surroundings(function: Any, args: tuple[Any, ...], options: dict[str, Any]) -> Any:
    """A value that is set aside, if the call reads a file or a seeded generator that a library may have changed."""
    if any(randomness.seeded.values()) and (origin := randomness.seeded.get(randomness.generator_of(function) or "")):
        use = "draws from a seeded generator, which may have been drawn from since"
        raise stop(origin, use, "Or set the seed again before this line.")
    if files.unwritten and (origin := files.origin_of_read(function, name_of(function), args, options)):
        if "ataset" in _path_of(function):
            raise stop(origin, "reads a file that was not written")
        return made(origin)
    return None


def _compute(function: Any, /, *args: Any, **options: Any) -> Any:
    if (files.unwritten or randomness.seeded) and (read := _check_surroundings(function, args, options)) is not None:
        return read
    for each in (*args, *options.values()) if options else args:
        kind = type(each)
        if kind is SetAside or (kind is list and SetAside in map(type, each)):
            if (result := _without(find([each]), function, args, options)) is not NotImplemented:  # pyright: ignore[reportArgumentType]
                return result
    try:
        return function(*args, **options)
    except (NotComputedError, TypeError) as error:
        return _recover(error, function, args, options)


def _builtin(function: Any, /, *args: Any, **options: Any) -> Any:
    try:
        return function(*args, **options)
    except (NotComputedError, TypeError) as error:
        return _recover(error, function, args, options)


def _recover(error: BaseException, function: Any, args: tuple[Any, ...], options: dict[str, Any]) -> Any:
    """Raises the error again, unless it only says that an argument was set aside."""
    found = find([args, options]) if type(error) is NotComputedError or names_placeholder(error) else None
    if isinstance(error, NotComputedError) and isinstance(function, Layer) and not _arose_in_users_code(error):
        # The layer's own `call` gave such a value.
        found = made(error.origin)
    result = NotImplemented if found is None else _without(found, function, args, options)
    if result is NotImplemented:
        raise error
    return result


def _arose_in_users_code(error: BaseException) -> bool:
    entry = error.__traceback__
    while entry and not is_users(entry.tb_frame.f_code):
        entry = entry.tb_next
    return entry is not None


def _apply_layer(layer: Layer, /, *args: Any, **options: Any) -> Any:
    """A layer that is called on `keras.Input` builds a model."""
    inputs = args[0] if args and type(args[0]) in (list, tuple) else args[:1]
    if any(type(each).__name__ == "InputLayer" for each in inputs):
        return derive(origin_here("keras"), [layer])
    return _compute(layer, *args, **options)


def _inspect(function: Any, /, *args: Any, **options: Any) -> Any:
    is_plain_read = function is getattr and len(args) == 2
    if args and type(args[0]) is SetAside and not is_plain_read:
        return made(args[0]._origin, held=args[0]._held)
    return _builtin(function, *args, **options)


def _guard_for(function: Any) -> Guard | None:
    kind, name = type(function), getattr(function, "__name__", None)
    owner = getattr(function, "__self__", None)
    if type(owner) is str:
        return text.as_text if name in ("format", "format_map") else _builtin if name == "join" else None
    if owner is sys.stdout or owner is sys.stderr:
        return text.show
    if issubclass(kind, Layer):
        return _apply_layer
    is_plain = kind in (FunctionType, BuiltinFunctionType) or issubclass(kind, type)
    home = function.__module__ if is_plain else getattr(getattr(function, "__func__", None), "__module__", None)
    package = str(home or type(function if owner is None else owner).__module__).partition(".")[0]
    if name in ("print", "pprint", "print_") or (name == "write" and package == "tqdm"):
        return text.show if package in ("builtins", "pprint", "_rowsplit", "tqdm") else None
    if package == "builtins":
        if owner is not None and type(owner) is not ModuleType:
            return None
        if name in ("ascii", "format", "repr", "str"):
            return text.as_text
        return _inspect if name in _INSPECTING else _builtin if name in _BUILTINS else None
    if package in ("logging", "absl"):
        return text.log if name in _LOGGING or str(name).startswith(("log_", "vlog")) else None
    if kind is partial:
        return _compute if _guard_for(function.func) is _compute else None
    return _compute if package in _COMPUTING and name != "display" else None


# By the id of a builtin or a class, which lives for ever.
_guarded_builtins = {
    id(each): MethodType(guard, each) if (guard := _guard_for(each)) else each
    for each in vars(sys.modules["builtins"]).values()
    if type(each) in (BuiltinFunctionType, type) and each.__name__ != "open"
}


def guarded(function: Any) -> Any:
    kind = type(function)
    if kind is SetAside or (kind is FunctionType and is_users(function.__code__)):
        return function
    if (known := _guarded_builtins.get(id(function))) is not None:
        return known
    guard = _guard_for(function) if callable(function) else None
    return function if guard is None else MethodType(guard, function)
