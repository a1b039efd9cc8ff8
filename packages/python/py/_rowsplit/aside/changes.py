"""What a call that is set aside may have changed, among all that it was given."""

import io
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import partial
from random import Random
from types import BuiltinMethodType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any

from _rowsplit.api.randomness import Generator
from _rowsplit.aside import callbacks, randomness
from _rowsplit.aside.places import Origin, is_users
from _rowsplit.aside.replace import ATOMS, Binding, is_array, is_users_class, referents, replace
from _rowsplit.aside.syntax import MUTATORS
from _rowsplit.aside.value import SetAside
from _rowsplit.bridge.handles import Handle
from _rowsplit.data.datasets import Dataset
from _rowsplit.state.variable import Variable
from _rowsplit.values.base import Value
from _rowsplit.values.shapes import TensorShape
from _rowsplit.values.specs import TypeSpec

_CONTAINERS = (list, dict, set, deque, bytearray)
# A library may change these, but not in a way that data depends on.
_SHARED = {"Axes", "Distributed", "Logger", "RootLogger", "FlagHolder", "object", "property", "classmethod", "slice"}


def _is_used_up(value: object) -> bool:
    """Whether merely reading it changes it."""
    kind = type(value)
    if issubclass(kind, io.IOBase):
        return value is not sys.stdout and value is not sys.stderr
    is_numpys = kind.__module__.startswith("numpy") and kind.__name__ in ("Generator", "RandomState")
    return is_numpys or issubclass(kind, Iterator | Random) or kind.__name__ == "TFRecordWriter"


def _has_state(value: object) -> bool:
    """What is compared by its contents, such as a path or a date, is taken never to change."""
    kind = type(value)
    if issubclass(kind, Value | TypeSpec | TensorShape | tuple | ModuleType | io.IOBase) or kind.__name__ in _SHARED:
        return False
    if issubclass(kind, Handle | memoryview) or (is_users_class(kind) and not issubclass(kind, Enum)):
        return True
    return not callable(value) and kind.__hash__ in (None, object.__hash__) and not kind.__name__.startswith("dict_")


class Changes:
    """A library may call any function that it is given and read any iterator. `data` and `variables` allow it more."""

    def __init__(
        self, given: Iterable[object], data: bool = False, variables: bool = False, reads: bool = True
    ) -> None:
        self.targets: list[object] = []
        # What moves on as it is read: datasets, and seeded layers and generators.
        self.datasets: list[Dataset] = []
        self.sequences: list[Handle] = []
        self.has_tensors = False
        self._bindings: list[Binding] = []
        self._generators: set[str] = set()
        self._kept: list[object] = []
        self._seen: dict[tuple[int, bool], object] = {}
        # Each value, and whether its contents may change.
        self._waiting: list[tuple[Any, bool]] = [(each, data) for each in given]
        self._variables, self._reads = variables, reads
        while self._waiting:
            value, may_change = self._waiting.pop()
            if type(value) not in ATOMS and (id(value), may_change) not in self._seen:
                self._seen[id(value), may_change] = value
                inner = self._visit(value, may_change)
                self._waiting += [(each, may_change) for each in inner if type(each) not in ATOMS]

    def _visit(self, value: Any, may_change: bool) -> Iterable[object]:
        """Gives the objects that the library reaches through this one."""
        kind = type(value)
        if kind is SetAside:
            if may_change:
                object.__setattr__(value, "_file", None)
            return value._held
        if kind is FunctionType:
            return self._call(value)
        if kind is MethodType or kind is BuiltinMethodType:
            return self._call_method(value)
        if issubclass(kind, type):
            return [*vars(value).values(), *value.__bases__] if is_users_class(value) else ()
        if issubclass(kind, Variable) or is_array(value) or issubclass(kind, _CONTAINERS):
            changes = may_change or (self._variables and issubclass(kind, Variable))
            (self.targets if changes else self._kept).append(value)
            return referents(value) if issubclass(kind, _CONTAINERS) else ()
        if _is_used_up(value) and not self._reads:
            self._kept.append(value)
            return ()
        if _is_used_up(value):
            self.targets.append(value)
            return callbacks.behind_iterator(value)
        if may_change and _has_state(value):
            self.targets.append(value)
            if kind is memoryview:
                return [value.obj]
        if issubclass(kind, Handle):
            self._note_handle(value)
            functions = [reference.target for reference in value._references]
            return [*functions, *(vars(value).values() if is_users_class(kind) else ())]
        if issubclass(kind, ModuleType):
            return ()
        if is_users_class(kind) or kind is SimpleNamespace or kind.__name__ == "Namespace":
            if not issubclass(kind, tuple) and not may_change and callbacks.changes_itself(kind):
                self.targets.append(value)
            return referents(value)
        is_wrapper = kind in (tuple, partial, staticmethod, classmethod, property) or issubclass(kind, tuple)
        if is_wrapper or kind.__name__.startswith("dict_"):
            return referents(value)
        # Such as a `tf.function`, or what runs a dataset's generator.
        return [each for each in getattr(value, "__dict__", {}).values() if type(each) in (FunctionType, MethodType)]

    def _note_handle(self, value: Handle) -> None:
        self.has_tensors = True
        if isinstance(value, Dataset):
            self.datasets.append(value)
        elif isinstance(value, Generator) or "_is_seeded" in getattr(value, "__dict__", ()):
            self.sequences.append(value)
            self._kept.append(value)

    def _call(self, function: FunctionType) -> Iterable[object]:
        if not is_users(function.__code__):
            return callbacks.wrapped_by(function)
        self._kept.append(function)
        effects = callbacks.effects_of(function)
        self._bindings += effects.rebound
        self._generators |= effects.generators
        self._waiting += [(each, True) for each in effects.changed]
        self._waiting += [(each, False) for each in effects.used]
        return ()

    def _call_method(self, method: Any) -> Iterable[object]:
        owner = method.__self__
        if type(owner) is not ModuleType:
            self._waiting.append((owner, method.__name__ in MUTATORS))
        return [method.__func__] if type(method) is MethodType else ()

    def held(self, with_arrays: bool = False, with_containers: bool = False) -> tuple[object, ...]:
        """What the library may have kept, and may change in a later call."""
        is_wanted = lambda it: with_arrays if is_array(it) else with_containers or not isinstance(it, _CONTAINERS)  # noqa: E731
        return tuple(filter(is_wanted, self._kept))

    def held_inside(self, given: list[object]) -> tuple[object, ...]:
        """The containers inside those that it was given. A table copies a list, but not the lists in that."""
        columns = [each for it in given if type(it) is dict for each in it.values()]  # pyright: ignore
        outer = {id(each) for each in [*given, *columns]}
        return tuple(each for each in self._kept if isinstance(each, _CONTAINERS) and id(each) not in outer)

    def apply(self, origin: Origin) -> None:
        randomness.disturb(self._generators, origin)
        if self.targets or self._bindings:
            replace(self.targets, self._bindings, origin._replace(was_changed=True))
