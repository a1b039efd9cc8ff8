"""What outlives a run without being a variable: modules, their classes, and Python's own settings."""

import sys
from types import ModuleType
from typing import Any

from _rowsplit.api.namespaces import Namespace
from _rowsplit.cells.disk_modules import DISK_MODULES, forget_listings
from _rowsplit.cells.heap import Change, Watch, changes_in
from _rowsplit.cells.settings import PLANTED_MODULES, SETTINGS
from _rowsplit.cells.states import CLASS, ENTRIES, MISSING, Facet, is_python_class, kind_of, part_of_vars

# Python's records of what it has imported, which stay true.
_RECORDS = (sys.modules, sys.path_importer_cache)
# What the modules under `tensorflow`, and `numpy`, have loaded on first use, which is no change to them.
_loaded: dict[tuple[ModuleType, str], object] = {}


def _is_patchable(module: ModuleType, name: str, value: object) -> bool:
    """A submodule is set on its package only the first time that it is imported, and so has to stay."""
    if isinstance(value, ModuleType) and sys.modules.get(f"{module.__name__}.{name}") is value:
        return False
    return _loaded.get((module, name), MISSING) is not value


_MODULE = Facet(lambda it: ENTRIES.read(vars(it)), lambda it, old: _NAMESPACE.write(it, old))
_NAMESPACE = part_of_vars(_is_patchable)


class Library:
    """A module is watched from the moment that a cell imports it, before the cell can change it."""

    def __init__(self) -> None:
        self._watches = [Watch(sys.modules, DISK_MODULES, DISK_MODULES.read(sys.modules))]
        self._modules: list[ModuleType] = []
        self._seen: dict[int, object] = {}
        self._watch_loads(Namespace)

    def _watch_loads(self, lazy_module: Any) -> None:
        load = lazy_module.__getattr__

        def load_and_watch(module: ModuleType, name: str) -> object:
            value = _loaded[module, name] = load(module, name)
            self._watch_member(module, name, value)
            return value

        lazy_module.__getattr__ = load_and_watch

    def changes(self) -> list[Change]:
        return changes_in(self._watches)

    def watch(self, module: ModuleType) -> None:
        is_lazy = type(module) is Namespace or module.__name__ == "numpy"
        if module.__name__ != "__main__" and self._add(module, _NAMESPACE if is_lazy else _MODULE):
            if module.__name__ == "numpy":
                self._watch_loads(type(module))
            self._modules.append(module)
            self._watches += [Watch(module, it, it.read(module)) for it in SETTINGS.get(module.__name__, ())]
            for name, value in list(vars(module).items()):
                self._watch_member(module, name, value)

    def expect(self, names: set[str]) -> None:
        """Watches what code that mentions these names could reach without importing it."""
        forget_listings()
        if "modules" in names:
            self._add(sys.modules, PLANTED_MODULES)
            # A key may be computed, so any module may be meant.
            names = names | {name for name in sys.modules if not name.startswith(("_", "importlib"))}
        # `tf.get_logger` imports it.
        for name in names | ({"logging"} if "get_logger" in names and __import__("logging") else set()):
            if isinstance(module := sys.modules.get(name), ModuleType):
                self.watch(module)
        for name in (name for name in names if name.startswith("_") and not name.startswith("__")):
            for module in self._modules:
                self._watch_setting(vars(module).get(name), 2)

    def _watch_member(self, module: ModuleType, name: str, value: object) -> None:
        package = module.__name__.partition(".")[0]
        if isinstance(value, ModuleType):
            is_part = value.__name__.partition(".")[0] == package or name == "path"
            # numpy keeps its print options in a private module.
            if is_part and (package == "numpy" or not name.startswith("_")):
                self.watch(value)
        elif isinstance(value, type):
            if is_python_class(value):
                self._add(value, CLASS)
        elif not name.startswith("__") and (package == "numpy" or not name.startswith("_")):
            self._watch_setting(value, 0 if package in ("numpy", "tensorflow") else 2)

    def _watch_setting(self, value: object, depth: int) -> None:
        """Such as `sys.path`, `os.environ` or the root logger."""
        if any(value is record for record in _RECORDS):
            return
        if type(value) in (list, dict, set):
            self._add(value, kind_of(type(value)).facets[0])
        elif depth > 0 and is_python_class(type(value)) and not callable(value):
            attributes = getattr(value, "__dict__", None)
            if type(attributes) is dict and self._add(attributes, ENTRIES):
                for each in attributes.values():
                    self._watch_setting(each, depth - 1)

    def _add(self, target: object, facet: Facet) -> bool:
        if id(target) in self._seen:
            return False
        self._seen[id(target)] = target
        self._watches.append(Watch(target, facet, facet.read(target)))
        return True
