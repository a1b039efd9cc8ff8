"""The objects that cells have made, with their states, so that what a later cell changes can be undone."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from types import CodeType, FunctionType, GeneratorType, ModuleType
from typing import Any

from _rowsplit.api.ops import Operation
from _rowsplit.bridge.calls import call
from _rowsplit.bridge.handles import Handle, Reference
from _rowsplit.cells.frames import is_users, names_in
from _rowsplit.cells.states import (
    ADDED_ATTRIBUTES,
    ATOMS,
    CLASS,
    OWN_ATTRIBUTES,
    Facet,
    State,
    is_python_class,
    kind_of,
    referents,
)
from _rowsplit.values.base import Value

# Every watched object is read again after each cell, so larger data is treated like an iterator.
_MOST_OBJECTS = 4000
_MOST_ITEMS = 20_000
# Code that mentions one of these can reach any global without naming it.
_DYNAMIC = frozenset(
    """get_ipython globals locals vars dir eval exec modules __main__ __globals__ f_globals _getframe
    get_type_hints""".split()
)


@dataclass(eq=False, slots=True)
class Watch:
    target: Any
    facet: Facet
    state: State
    # The number of the run that made the object, or None for a library's.
    owner: int | None = None

    def restore(self, state: State) -> None:
        self.facet.write(self.target, state)
        self.state = state


@dataclass(slots=True)
class Change:
    watch: Watch
    old: State
    new: State


def changes_in(watches: Iterable[Watch]) -> list[Change]:
    """Also takes note of the new states."""
    changes = []
    for watch in watches:
        now = watch.facet.read(watch.target)
        if not watch.facet.same(now, watch.state):
            changes.append(Change(watch, watch.state, now))
            watch.state = now
    return changes


@dataclass(eq=False, slots=True)
class Tracked:
    """An object that can change. If it is opaque, a change can be neither seen nor undone."""

    target: object
    owner: int
    watches: list[Watch]
    opaque: bool


@dataclass(slots=True)
class Reach:
    """All that some code can get at."""

    names: set[str] = field(default_factory=set)
    # Each with its facets, and whether it is opaque.
    objects: list[tuple[object, tuple[Facet, ...], bool]] = field(default_factory=list)
    # Whether the walk met something that it could not look into, which may lead anywhere.
    is_unbounded: bool = False


class Heap:
    def __init__(self, variables: dict[str, Any]) -> None:
        self._variables = variables
        self.tracked: dict[int, Tracked] = {}

    def is_watching(self, watch: Watch) -> bool:
        tracked = self.tracked.get(id(watch.target))
        return tracked is not None and watch in tracked.watches

    def reach(self, *roots: object) -> Reach:
        return self._walk(roots, follow_names=True)

    def adopt(self, roots: Iterable[object], owner: int) -> dict[int, Tracked]:
        """Starts to track what these lead to, as far as it is not tracked already."""
        adopted = {
            id(target): Tracked(target, owner, [Watch(target, it, it.read(target), owner) for it in facets], opaque)
            for target, facets, opaque in self._walk(roots, follow_names=False).objects
        }
        self.tracked.update(adopted)
        return adopted

    def _walk(self, roots: Iterable[object], follow_names: bool) -> Reach:
        reach = Reach()
        # Holding each object keeps its id from being used again.
        seen: dict[int, object] = {id(self._variables): None}
        waiting = deque(roots)
        while waiting:
            value = waiting.popleft()
            if type(value) in ATOMS or id(value) in seen or (not follow_names and id(value) in self.tracked):
                continue
            seen[id(value)] = value
            waiting.extend(self._visit(value, reach, _MOST_OBJECTS - len(seen) - len(waiting)))
            if follow_names and (code := _code_of(value)) and is_users(code):
                names = names_in(code) - reach.names
                reach.names |= names
                reach.is_unbounded |= not names.isdisjoint(_DYNAMIC)
                waiting.extend(self._variables.get(name) for name in names)
        return reach

    def _visit(self, value: Any, reach: Reach, room: int) -> list[object]:
        """Adds the object to `reach` if it can change, and gives those that it leads to."""
        cls = type(value)
        if issubclass(cls, ModuleType | Operation | Reference):
            return []
        if issubclass(cls, type):
            if not is_python_class(value) or vars(value).get("__module__") != "__main__":
                return []
            reach.objects.append((value, (CLASS,), False))
            return [*vars(value).values(), *value.__bases__, cls]
        if issubclass(cls, Handle):
            # The session undoes what is done to a resource.
            is_resource = not issubclass(cls, Value) and call("internal.isResource", value)
            is_known = is_resource or issubclass(cls, Value) or call("internal.isImmutable", value)
            attributes = OWN_ATTRIBUTES if is_resource else ADDED_ATTRIBUTES
            reach.objects.append((value, (attributes,), not is_known))
            return [cls, *(reference.target for reference in value._references), *attributes.read(value)]
        kind = kind_of(cls)
        if kind.is_leaf:
            return []
        is_long = kind.is_sized and _length(value) > _MOST_ITEMS
        children = [] if is_long else [each for each in referents(value) if type(each) not in ATOMS]
        if is_long or (len(children) > max(room, 0) and (kind.is_sized or room < -_MOST_OBJECTS)):
            reach.objects.append((value, (), True))
            reach.is_unbounded = True
            return []
        if kind.facets or kind.opaque:
            reach.objects.append((value, kind.facets, kind.opaque))
        return children


def _length(value: Any) -> int:
    """Without running a `__len__` that the user wrote."""
    native: Any = next(base for base in type(value).__mro__ if not is_python_class(base) and hasattr(base, "__len__"))
    return native.__len__(value)


def _code_of(value: object) -> CodeType | None:
    if type(value) is FunctionType:
        return value.__code__
    if type(value) is GeneratorType:
        return value.gi_code
    return value if type(value) is CodeType else None
