"""What modules keep outside their public names, and how to put it back. Each facet is given the module."""

import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from _rowsplit.cells.disk_modules import is_from_disk
from _rowsplit.cells.states import Facet

_CONTEXT_FIELDS = ("prec", "rounding", "Emin", "Emax", "capitals", "clamp", "flags", "traps")
_NEW_LOGGER: tuple[Any, ...] = (0, True, False, [], [])


def _setting(read: Callable[[Any], Any], write: Callable[[Any, Any], object]) -> Facet:
    return Facet(lambda module: (read(module),), lambda module, old: write(module, *old), by_value=True)


def _pair(getter: str, setter: str) -> Facet:
    return _setting(lambda it: getattr(it, getter)(), lambda it, old: getattr(it, setter)(old))


def _table(name: str) -> Facet:
    return _setting(
        lambda it: dict(vars(it)[name]), lambda it, old: (vars(it)[name].clear(), vars(it)[name].update(old))
    )


def _read_context(context: Any) -> tuple[Any, ...]:
    values = (getattr(context, name) for name in _CONTEXT_FIELDS)
    return context, *(value if isinstance(value, int | str) else dict(value) for value in values)


def _write_context(context: Any, *values: Any) -> Any:
    for name, value in zip(_CONTEXT_FIELDS, values, strict=True):
        setattr(context, name, value)
    return context


def _loggers(logging: Any) -> list[Any]:
    return [each for each in logging.root.manager.loggerDict.values() if isinstance(each, logging.Logger)]


def _read_loggers(logging: Any) -> dict[Any, Any]:
    states = {it: (it.level, it.propagate, it.disabled, it.handlers[:], it.filters[:]) for it in _loggers(logging)}
    return {logger: state for logger, state in states.items() if state != _NEW_LOGGER}


def _write_loggers(logging: Any, states: dict[Any, Any]) -> None:
    for it in _loggers(logging):
        level, it.propagate, it.disabled, it.handlers[:], it.filters[:] = states.get(it, _NEW_LOGGER)
        it.setLevel(level)


def _write_dialects(csv: Any, dialects: dict[str, Any]) -> None:
    for name in csv.list_dialects():
        csv.unregister_dialect(name)
    for name, dialect in dialects.items():
        csv.register_dialect(name, dialect)


SETTINGS = {
    "csv": [
        _pair("field_size_limit", "field_size_limit"),
        _setting(lambda it: {name: it.get_dialect(name) for name in it.list_dialects()}, _write_dialects),
    ],
    "decimal": [
        _setting(lambda it: _read_context(it.getcontext()), lambda it, old: it.setcontext(_write_context(*old))),
        _setting(lambda it: _read_context(it.DefaultContext), lambda _, old: _write_context(*old)),
    ],
    "gc": [
        _setting(lambda it: it.isenabled(), lambda it, old: it.enable() if old else it.disable()),
        _setting(lambda it: it.get_threshold(), lambda it, old: it.set_threshold(*old)),
    ],
    "locale": [_setting(lambda it: it.setlocale(it.LC_ALL), lambda it, old: it.setlocale(it.LC_ALL, old))],
    "logging": [
        _setting(_read_loggers, _write_loggers),
        _setting(lambda it: it.root.manager.disable, lambda it, old: it.disable(old)),
        _table("_levelToName"),
        _table("_nameToLevel"),
    ],
    "sys": [
        _pair("getrecursionlimit", "setrecursionlimit"),
        _pair("get_int_max_str_digits", "set_int_max_str_digits"),
        _pair("gettrace", "settrace"),
        _pair("getprofile", "setprofile"),
    ],
}

# Every library module that was imported, by its name, in case a cell puts something else in its place.
_imported: dict[str, ModuleType] = {}


def _planted(modules: dict[str, Any]) -> dict[str, Any]:
    """The entries that no import made."""
    real = {name: it for name, it in modules.items() if isinstance(it, ModuleType) and vars(it).get("__spec__")}
    _imported.update({name: module for name, module in real.items() if not is_from_disk(module)})
    return {name: value for name, value in modules.items() if name not in real}


def _replant(modules: dict[str, Any], planted: dict[str, Any]) -> None:
    for name in _planted(modules).keys() - planted.keys():
        del modules[name]
    sys.modules.update(_imported | planted)


# For `sys.modules` itself.
PLANTED_MODULES = _setting(_planted, _replant)
