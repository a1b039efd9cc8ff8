"""How to note what an object holds, and how to put that back."""

import gc
import random
from array import array
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from operator import is_
from types import CellType, FunctionType, MemberDescriptorType
from typing import Any
from weakref import WeakKeyDictionary

from _rowsplit.runtime.buffers import Buffer, Version

State = tuple[Any, ...]
MISSING: Any = object()

ATOMS = frozenset({int, float, complex, bool, str, bytes, range, type(None), type(...), type(NotImplemented), object})
# Built-in types whose instances never change, though what they refer to may.
_INERT = frozenset(
    """object tuple frozenset str bytes int float complex slice method builtin_function_or_method method-wrapper
    property staticmethod classmethod partial mappingproxy dict_keys dict_values dict_items odict_keys odict_values
    odict_items SimpleNamespace itemgetter attrgetter methodcaller ReferenceType Generic function""".split()
)
# The same, and there is nothing in them to follow.
_LEAVES = frozenset(
    """Pattern Match code getset_descriptor member_descriptor method_descriptor wrapper_descriptor _tuplegetter
    classmethod_descriptor _abc_data GenericAlias Union UnionType TypeVar TypeAliasType date time datetime timedelta
    timezone Decimal Struct""".split()
)
_HEAP_TYPE, _IMMUTABLE_TYPE = 1 << 9, 1 << 8


@dataclass(frozen=True)
class Facet:
    """One side of an object that can change, such as its items or its attributes."""

    read: Callable[[Any], State]
    write: Callable[[Any, State], object]
    # Whether a state is compared by what it holds, and not by the identity of each item.
    by_value: bool = False
    # Whether writing a state gives exactly the object that it was read from.
    exact: bool = True

    def same(self, one: State, other: State) -> bool:
        return one == other if self.by_value else len(one) == len(other) and all(map(is_, one, other))


def _pairs(state: State) -> Iterable[tuple[Any, Any]]:
    half = len(state) // 2
    return zip(state[:half], state[half:], strict=True)


def _items(kind: Any, fill: Callable[[Any, Any], object], exact: bool = True) -> Facet:
    return Facet(lambda it: tuple(kind.__iter__(it)), lambda it, old: (kind.clear(it), fill(it, old)), exact=exact)


def _entries(kind: Any) -> Facet:
    def write(target: Any, state: State) -> None:
        kind.clear(target)
        for key, value in _pairs(state):
            kind.__setitem__(target, key, value)

    return Facet(lambda it: (*kind.keys(it), *kind.values(it)), write)


def _write_class(cls: type, state: State) -> None:
    old = dict(_pairs(state))
    for name in vars(cls).keys() | old.keys():
        with suppress(AttributeError, TypeError):
            if name not in old:
                type.__delattr__(cls, name)
            elif vars(cls).get(name, MISSING) is not old[name]:
                type.__setattr__(cls, name, old[name])


def _fields(descriptors: list[Any]) -> Facet:
    def read_one(descriptor: Any, target: object) -> object:
        try:
            return descriptor.__get__(target)
        except (AttributeError, ValueError):
            return MISSING

    def write(target: object, state: State) -> None:
        for descriptor, value in zip(descriptors, state, strict=True):
            if read_one(descriptor, target) is not value:
                descriptor.__delete__(target) if value is MISSING else descriptor.__set__(target, value)

    return Facet(lambda it: tuple([read_one(each, it) for each in descriptors]), write)


def _buffer(fill: Callable[[Any, bytes], object]) -> Facet:
    return Facet(lambda it: (bytes(it),), lambda it, old: (it.__delitem__(slice(None)), fill(it, old[0])), True)


def part_of_vars(is_included: Callable[[Any, str, Any], bool]) -> Facet:
    """Some of an object's attributes. The others are its own caches."""

    def read(target: Any) -> State:
        entries = {name: value for name, value in vars(target).items() if is_included(target, name, value)}
        return *entries, *entries.values()

    def write(target: Any, state: State) -> None:
        old = dict(_pairs(state))
        for name, _ in _pairs(read(target)):
            if name not in old:
                del vars(target)[name]
        vars(target).update(old)

    return Facet(read, write)


# What a user has set on one of core's values.
ADDED_ATTRIBUTES = part_of_vars(lambda it, name, _: name[:1] != "_" and not hasattr(type(it), name))
# All that a layer of the user's own class keeps beside its state in core.
OWN_ATTRIBUTES = part_of_vars(lambda _, name, __: name not in ("_number", "_references"))
ENTRIES = _entries(dict)
CLASS = Facet(lambda cls: (*vars(cls), *vars(cls).values()), _write_class)
_CONTENTS: dict[type, Facet] = {
    OrderedDict: _entries(OrderedDict),
    dict: ENTRIES,
    list: _items(list, list.extend),
    deque: _items(deque, deque.extend),
    # The order of a set depends on all that was ever in it.
    set: _items(set, set.update, exact=False),
    bytearray: _buffer(bytearray.extend),
    array: _buffer(array.frombytes),
    CellType: _fields([vars(CellType)["cell_contents"]]),
    FunctionType: _fields([vars(FunctionType)[f"__{name}__"] for name in ("defaults", "kwdefaults", "code", "doc")]),
    random.Random: Facet(random.Random.getstate, random.Random.setstate, by_value=True),
}


@dataclass(frozen=True)
class Kind:
    """What is known about every instance of one class."""

    facets: tuple[Facet, ...] = ()
    # Whether it has state that no facet reads, as an iterator or an open file has.
    opaque: bool = False
    is_leaf: bool = False
    is_sized: bool = False


def is_python_class(cls: type) -> bool:
    return cls.__flags__ & (_HEAP_TYPE | _IMMUTABLE_TYPE) == _HEAP_TYPE


def _classify(cls: type) -> Kind:
    # A class that is written in C has a `__new__` of its own, if it can be changed at all.
    native = next(
        base for base in cls.__mro__ if not is_python_class(base) or type(vars(base).get("__new__")) is type(len)
    )
    if issubclass(cls, BaseException | Version) or native.__name__ in _LEAVES or hasattr(cls, "_is_immutable"):
        return Kind(is_leaf=True)
    if cls is Buffer:
        return Kind((Facet(Buffer.checkpoint, Buffer.restore),))
    contents = next((facet for base, facet in _CONTENTS.items() if issubclass(cls, base)), None)
    facets = [contents] if contents else []
    members = [each for base in cls.__mro__ if "__slots__" in vars(base) for each in vars(base).values()]
    if slots := [each for each in members if isinstance(each, MemberDescriptorType)]:
        facets.append(_fields(slots))
    is_sized = issubclass(cls, dict | list | deque | set | tuple | frozenset | bytearray | array)
    return Kind(tuple(facets), contents is None and native.__name__ not in _INERT and not is_sized, False, is_sized)


_kinds: WeakKeyDictionary[type, Kind] = WeakKeyDictionary()


def kind_of(cls: type) -> Kind:
    kind = _kinds.get(cls)
    if kind is None:
        kind = _kinds[cls] = _classify(cls)
    return kind


def forget_kinds() -> None:
    """The descriptor of a slot refers to its class, which would keep a dropped class alive."""
    for cls in [cls for cls in _kinds if getattr(cls, "__module__", None) == "__main__"]:
        del _kinds[cls]


def referents(value: object) -> list[Any]:
    """What can be reached through an object, other than by the name of a global."""
    if isinstance(value, FunctionType):
        return [vars(value), value.__defaults__, value.__kwdefaults__, value.__closure__]
    if type(value) is Buffer:
        return [value.checkpoint()[1]]
    found = gc.get_referents(value)
    if type(value).__dictoffset__ or type(value).__flags__ & (1 << 4):
        with suppress(AttributeError):
            found.append(object.__getattribute__(value, "__dict__"))
    return found
