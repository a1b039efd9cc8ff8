"""The state that a generator or a `py_function` can reach: the user's own objects, and every source of randomness."""

import argparse
import collections
import functools
import os
import queue
import random
import sys
import sysconfig
import types
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np
import tensorflow as tf
from tensorflow.python.eager import context

_LIBRARIES = tuple({sysconfig.get_path(name) + os.sep for name in ("stdlib", "purelib", "platlib")})
_ATOMS = frozenset({str, bytes, int, float, bool, type(None)})
# A longer container is data. It is put back, and only this many of its items are looked into.
_MOST_ITEMS = 1000
# A larger array is not copied, so it is not put back.
_MOST_BYTES = 2**28
_MISSING = object()
_Undo = Callable[[], Any]
# A library's classes whose objects hold only what the user put there.
_NAMESPACES = (types.SimpleNamespace, argparse.Namespace)


class _Attribute(NamedTuple):
    """One that lies in no dict of ours to put back: a slot, or a member of a class."""

    owner: Any
    name: str

    def read(self) -> Any:
        owner, name = self
        return vars(owner).get(name, _MISSING) if isinstance(owner, type) else getattr(owner, name, _MISSING)


def is_library(owner: Any) -> bool:
    """Whether a function, a class or a module was installed, and not written by the user."""
    name = owner.__name__ if isinstance(owner, types.ModuleType) else getattr(owner, "__module__", None) or ""
    module = sys.modules.get(name)
    file = owner.__code__.co_filename if isinstance(owner, types.FunctionType) else getattr(module, "__file__", None)
    if file is None:
        return module is not None and name != "__main__"
    return file.startswith((*_LIBRARIES, "<frozen")) or "site-packages" in file or "dist-packages" in file


def names_in(code: types.CodeType) -> set[str]:
    inner = [names_in(it) for it in code.co_consts if isinstance(it, types.CodeType)]
    return set(code.co_names).union(*inner)


def _undo_contents(container: Any) -> _Undo:
    saved = dict(container) if isinstance(container, dict) else list(container)

    def flat(items: Any) -> list[int]:
        return [*map(id, items), *map(id, items.values() if isinstance(items, dict) else ())]

    def undo() -> None:
        if flat(container) != flat(saved):
            container.clear()
            (container.update if isinstance(container, (dict, set)) else container.extend)(saved)

    return undo


def _undo_name(scope: dict[str, Any], name: str) -> _Undo:
    saved = scope[name]
    return lambda: scope.__setitem__(name, saved)


def _undo_attribute(attribute: _Attribute) -> _Undo:
    saved = attribute.read()
    return lambda: saved is _MISSING or attribute.read() is saved or setattr(*attribute, saved)


def _undo_array(array: Any) -> _Undo:
    saved = array.copy()
    return lambda: np.copyto(array, saved)


def _undo_for(held: Any) -> _Undo:
    if isinstance(held, np.ndarray):
        return _undo_array(held)
    if isinstance(held, random.Random):
        return functools.partial(held.setstate, held.getstate())
    if isinstance(held, np.random.RandomState):
        return functools.partial(held.set_state, held.get_state(legacy=False))
    if isinstance(held, np.random.BitGenerator):
        return functools.partial(setattr, held, "state", held.state)
    if isinstance(held, types.CellType):
        return functools.partial(setattr, held, "cell_contents", held.cell_contents)
    if isinstance(held, _Attribute):
        return _undo_attribute(held)
    return _undo_name(*held) if isinstance(held, tuple) else _undo_contents(held)


def _undo_eager_seeds() -> _Undo:
    """Under a global seed, each eager random op draws its seed from here, and a kernel is kept for each seed."""
    seeds = getattr(context.context(), "_rng", None)
    saved = seeds and seeds.getstate()

    def undo() -> None:
        if seeds and seeds.getstate() != saved:
            seeds.setstate(saved)
            context.context().clear_kernel_cache()

    return undo


class PythonState:
    def __init__(self) -> None:
        self.variables: list[Any] = []
        self._held: list[Any] = []
        # The objects stay alive, so that no other gets the same id.
        self._seen: dict[int, Any] = {}

    def note_randomness(self) -> None:
        self._held += [random._inst, np.random.mtrand._rand]  # pyright: ignore[reportAttributeAccessIssue]

    def add(self, function: Any) -> Iterator[str]:
        """Notes all that the function can reach, and yields what cannot be put back."""
        self.note_randomness()
        waiting = [function]
        while waiting:
            value = waiting.pop()
            if type(value) in _ATOMS or id(value) in self._seen:
                continue
            self._seen[id(value)] = value
            if isinstance(value, (Iterator, queue.Queue, queue.SimpleQueue)) and not _is_standard_stream(value):
                yield f"calls Python code that holds a `{type(value).__name__}`, which can be read only once"
            elif isinstance(value, tf.data.Dataset):
                yield "calls Python code that reads another dataset"
            else:
                waiting.extend(self._inside(value))

    def _inside(self, value: Any) -> Iterable[Any]:
        if isinstance(value, types.FunctionType):
            return self._used_by(value)
        if isinstance(value, (types.MethodType, types.BuiltinMethodType, types.MethodWrapperType)):
            return [value.__self__, getattr(value, "__func__", None)]
        if isinstance(value, functools.partial):
            return [value.func, value.args, value.keywords]
        if isinstance(value, (staticmethod, classmethod, property)):
            return [value.fget if isinstance(value, property) else value.__func__]
        if isinstance(value, np.random.Generator):
            return [value.bit_generator]
        if isinstance(value, (tf.Variable, tf.random.Generator)):
            self.variables.append(value if isinstance(value, tf.Variable) else value.state)
        elif isinstance(value, (random.Random, np.random.RandomState, np.random.BitGenerator)):
            self._held.extend([] if isinstance(value, random.SystemRandom) else [value])
        elif type(value) is np.ndarray:
            self._held.extend([value] if value.flags.writeable and value.nbytes <= _MOST_BYTES else [])
        elif isinstance(value, (list, dict, set, collections.deque, tuple)):
            self._held.extend([] if isinstance(value, tuple) else [value])
            items = value.values() if isinstance(value, dict) else value
            return [item for item, _ in zip(items, range(_MOST_ITEMS), strict=False)]
        elif isinstance(value, type):
            own = [base for base in value.__mro__ if not is_library(base)]
            return self._hold([_Attribute(base, name) for base in own for name in vars(base)])
        elif not isinstance(value, types.ModuleType):
            return self._attributes_of(value)
        return []

    def _hold(self, attributes: list[_Attribute]) -> list[Any]:
        self._held += attributes
        return [it.read() for it in attributes]

    def _attributes_of(self, value: Any) -> list[Any]:
        attributes = getattr(value, "__dict__", {})
        if not is_library(type(value)) or type(value) in _NAMESPACES:
            slots = [_Attribute(value, name) for name in getattr(type(value), "__slots__", ())]
            return [type(value), attributes, *self._hold(slots)]
        # TensorFlow keeps the user's function in a wrapper. Any other library's objects are its own affair.
        is_wrapper = type(value).__name__ in ("EagerFunc", "_GeneratorState")
        return [it for it in attributes.values() if callable(it)] if is_wrapper else []

    def _used_by(self, function: types.FunctionType) -> list[Any]:
        cells = [cell for cell in function.__closure__ or () if _contents(cell) is not _MISSING]
        found = [cell.cell_contents for cell in cells]
        if is_library(function):
            return [it for it in found if callable(it) or type(it).__name__ in ("EagerFunc", "_GeneratorState")]
        names = names_in(function.__code__)
        scopes = [function.__globals__]
        modules = [it for name in names if isinstance(it := function.__globals__.get(name), types.ModuleType)]
        scopes += [vars(module) for module in modules if not is_library(module)]
        variables = [(scope, name) for scope in scopes for name in names if name in scope]
        self._held.extend([*cells, *variables])
        own = [function.__defaults__, function.__kwdefaults__, vars(function)]
        return [*found, *(scope[name] for scope, name in variables), *own]

    @contextmanager
    def undone(self) -> Iterator[None]:
        undos = [*map(_undo_for, self._held), *([_undo_eager_seeds()] if self._held else [])]
        try:
            yield
        finally:
            for undo in undos:
                undo()


def _is_standard_stream(value: Any) -> bool:
    return value is sys.stdout or value is sys.stderr


def _contents(cell: types.CellType) -> Any:
    try:
        return cell.cell_contents
    except ValueError:
        return _MISSING
