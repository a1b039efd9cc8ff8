"""Chooses what stands between the user's code and a function that it calls, once something is set aside."""

import sys
from collections.abc import Callable
from functools import partial
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from _rowsplit.api.ops import Operation
from _rowsplit.aside import text
from _rowsplit.aside.calls import derive
from _rowsplit.aside.computing import apply_layer, builtin, compute, inspect
from _rowsplit.aside.places import is_users
from _rowsplit.aside.stop import stop
from _rowsplit.aside.value import SetAside, find
from _rowsplit.keras.layers import Layer

_COMPUTING = set(
    """_operator _rowsplit copy genericpath glob itertools json keras math numpy os pathlib posix posixpath random re
    shutil statistics tensorflow _io _random""".split()
)
_BUILTINS = set(
    """abs all any bool bytes complex dict divmod enumerate filter float frozenset hash int iter len list max
    min next pow range reversed round set sorted sum tuple zip issubclass""".split()
)
# These answer without asking their first argument.
_INSPECTING = {"callable", "getattr", "hasattr", "id", "isinstance", "type"}
_LOGGING = {"critical", "debug", "error", "exception", "fatal", "info", "log", "warn", "warning"}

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
    if kind is slice and SetAside not in (type(key.start), type(key.stop), type(key.step)):
        return container[key]
    parts = [each for it in (key if kind is tuple else [key]) for each in _bounds(it)]
    found = None if type(container) is SetAside or hasattr(type(container), "__missing__") else find(parts)
    return container[key] if found is None else derive(found._origin, [container], is_wrapper=True)


def _bounds(key: Any) -> tuple[Any, ...]:
    return (key.start, key.stop, key.step) if type(key) is slice else (key,)


def _mapping(function: Any, /, *args: Any, **options: Any) -> Any:
    """`map` calls its function where no guard would see it."""
    return builtin(function, *map(guarded, args[:1]), *args[1:], **options)


def _guard_for(function: Any) -> Guard | None:
    kind, name = type(function), getattr(function, "__name__", None)
    owner = getattr(function, "__self__", None)
    if type(owner) in (list, dict, set, bytes):
        return None
    if type(owner) is str:
        return text.as_text if name in ("format", "format_map") else builtin if name == "join" else None
    if owner is sys.stdout or owner is sys.stderr:
        return text.show
    if issubclass(kind, Layer):
        return apply_layer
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
        if name == "map":
            return _mapping
        return inspect if name in _INSPECTING else builtin if name in _BUILTINS else None
    if package in ("logging", "absl"):
        return text.log if name in _LOGGING or str(name).startswith(("log_", "vlog")) else None
    # These ask who called them, which must not be a guard.
    if home == "_rowsplit.cells.surroundings":
        return None
    if kind is partial:
        return compute if _guard_for(function.func) is compute else None
    return compute if package in _COMPUTING and name != "display" else None


# By id, the guarded form of each function that lives for ever. Holding the function keeps its id from being used again.
_lasting: dict[int, tuple[Any, Any]] = {}


def guarded(function: Any) -> Any:
    if known := _lasting.get(id(function)):
        return known[0]
    kind = type(function)
    plain = function.__func__ if kind is MethodType else function
    if kind is SetAside or (type(plain) is FunctionType and is_users(plain.__code__)) or not callable(function):
        return function
    guard = _guard_for(function)
    result = function if guard is None else MethodType(guard, function)
    # `random.random` is a method, which names no module.
    home = sys.modules.get(getattr(function, "__module__", None) or "random") if guard else None
    if kind is Operation or (home and vars(home).get(getattr(function, "__name__", "")) is function):
        _lasting[id(function)] = result, function
    return result
