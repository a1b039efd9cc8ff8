"""Puts a value that is set aside in the place of objects that may have changed, wherever the user's code keeps them."""

import gc
import sys
from collections import defaultdict, deque
from functools import partial
from types import CellType, FunctionType, GeneratorType, ModuleType
from typing import Any

from _rowsplit.aside import runtime
from _rowsplit.aside.journal import open_journals
from _rowsplit.aside.modules import user_files
from _rowsplit.aside.places import Origin, is_users, user_frames
from _rowsplit.aside.stop import lasting, stop
from _rowsplit.aside.value import SetAside, made
from _rowsplit.bridge.calls import call, invoke
from _rowsplit.bridge.handles import Handle, Reference
from _rowsplit.bridge.kinds import is_numpy

# A closure's cell or a module's globals, and the name.
type Binding = tuple[Any, str]

ATOMS = frozenset({int, float, complex, bool, str, bytes, range, type(None)})
# Each replacement looks through all of the user's objects, so a loop of them could take quadratic time.
_MOST_VISITS = 3_000_000

_frame_locals = type((lambda: sys._getframe().f_locals)())


class Tally:
    visits = 0
    # The outermost frame of the run that `visits` counts for.
    run = ""


def is_array(value: object) -> bool:
    return type(value).__name__ == "ndarray" and is_numpy(value)


def _is_users_module(module: object) -> bool:
    return (
        getattr(module, "__name__", None) == "__main__" or getattr(module, "__dict__", {}).get("__file__") in user_files
    )


def is_users_class(kind: type) -> bool:
    return _is_users_module(sys.modules.get(vars(kind).get("__module__", "")))


def referents(value: Any) -> list[Any]:
    """The collector sees nothing in the dict of an instance's attributes."""
    return [*dict.keys(value), *dict.values(value)] if type(value) is dict else gc.get_referents(value)


def _parts(value: Any) -> list[Any]:
    kind = type(value)
    if kind is _frame_locals:
        return list(value.values())
    if kind is SetAside or is_array(value):
        return []
    if issubclass(kind, ModuleType):
        return [vars(value)] if _is_users_module(value) else []
    if issubclass(kind, type):
        return list(vars(value).values()) if is_users_class(value) else []
    if kind is FunctionType:
        return (
            [*(value.__closure__ or ()), value.__defaults__, value.__kwdefaults__] if is_users(value.__code__) else []
        )
    if kind is GeneratorType:
        return gc.get_referents(value) if is_users(value.gi_code) else []
    if kind is Reference:
        return [value.target]
    if issubclass(kind, Handle):
        return [*value._references, *([vars(value)] if is_users_class(kind) else [])]
    # Asking for an instance's attributes puts them in a dict, where they can be replaced.
    attributes = getattr(value, "__dict__", None)
    if type(attributes) is not dict:
        return referents(value)
    named = {id(each) for each in attributes.values()}
    return [attributes, *(each for each in gc.get_referents(value) if id(each) not in named)]


def _holders(origin: Origin) -> tuple[dict[int, Any], dict[int, list[Any]]]:
    """All of the user's objects, and for each the objects that refer to it."""
    frames = list(user_frames())
    run = frames[-1].f_code.co_filename if frames else ""
    Tally.visits, Tally.run = Tally.visits if run == Tally.run else 0, run
    waiting = [vars(sys.modules["__main__"]), *(each for it in frames for each in (it.f_locals, it.f_globals))]
    objects, holders = {id(each): each for each in waiting}, defaultdict[int, list[Any]](list)
    while waiting:
        holder = waiting.pop()
        parts = _parts(holder)
        inner = [part for part in parts if type(part) not in ATOMS]
        Tally.visits += len(inner) + len(parts) // 20
        for part in inner:
            holders[id(part)].append(holder)
            if id(part) not in objects and not _is_builtins(part):
                objects[id(part)] = part
                waiting.append(part)
    if Tally.visits > _MOST_VISITS:
        raise stop(origin, "passes too much data to a library that may change it, so the changes cannot be followed")
    return objects, holders


def _is_builtins(value: object) -> bool:
    return type(value) is dict and "__build_class__" in value


def _swap(holder: Any, lost: dict[int, Any], unknown: SetAside) -> bool:
    """False if the holder cannot be changed, as a tuple or an iterator cannot."""
    kind = type(holder)
    if kind is CellType:
        holder.cell_contents = unknown
    elif issubclass(kind, list | deque):
        for at in [at for at, item in enumerate(holder) if id(item) in lost]:
            holder[at] = unknown
    elif issubclass(kind, dict | type) or kind is _frame_locals:
        entries = vars(holder) if issubclass(kind, type) else holder
        put = partial(setattr, holder) if issubclass(kind, type) else holder.__setitem__
        keys = [key for key, item in entries.items() if id(item) in lost]
        for key in keys:
            put(key, unknown)
        return bool(keys)
    else:
        return False
    return True


def _lose(resource: Handle, origin: Origin) -> None:
    """A trace holds a variable or a table itself, where no name leads to it."""

    def refuse() -> None:
        raise stop(origin, "reads {}")

    with lasting:
        invoke(resource, "lose", refuse)
    runtime.lost_variables += 1


def replace(targets: list[Any], bindings: list[Binding], origin: Origin) -> None:
    unknown = made(origin)
    for journal in open_journals:
        journal.has_replaced = True
    for scope, name in bindings:
        if type(scope) is CellType:
            scope.cell_contents = unknown
        else:
            scope[name] = unknown
    if not targets:
        return
    objects, holders = _holders(origin)
    buffers = {id(each._buffer) for each in targets if is_array(each)}
    views = [each for each in objects.values() if is_array(each) and id(each._buffer) in buffers] if buffers else []
    waiting = [*targets, *views]
    lost = {id(each): each for each in waiting}
    while waiting:
        # Each holder is gone through once for all that it has lost in this round.
        reached = {id(holder): holder for each in waiting for holder in holders[id(each)] if id(holder) not in lost}
        waiting = [holder for holder in reached.values() if not _swap(holder, lost, unknown)]
        lost.update((id(each), each) for each in waiting)
    for target in targets:
        if type(target) is list:
            # A loop that is under way still has the list.
            target[:] = [unknown] * len(target)
        elif issubclass(type(target), Handle) and call("internal.isResource", target):
            _lose(target, origin)
