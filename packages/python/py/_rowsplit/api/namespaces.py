"""The modules under `tensorflow`. They are made from one table of dotted names, whose values load when first used."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from _rowsplit.api.names import ALIASES, all_names
from _rowsplit.aside.tensorflow import canonical, is_set_aside
from _rowsplit.aside.tensorflow import members as set_aside
from _rowsplit.bridge.handles import resolve
from _rowsplit.failures.errors import refusal
from _rowsplit.v1.names import V1_ALIASES, with_version_1

_ALIASES = ALIASES | V1_ALIASES

# Each module's members: a function that loads one, or None for a module below it.
_members: dict[str, dict[str, Callable[[], Any] | None]] = {}


def _add(path: str, load: Callable[[], Any] | None) -> None:
    module, _, name = path.rpartition(".")
    if module:
        if module not in _members:
            _members[module] = {}
            _add(module, None)
        _members[module][name] = load


def short(path: str) -> str:
    """A path as users write it."""
    return path if path.startswith("tensorflow.python") else path.replace("tensorflow", "tf", 1)


class Namespace(ModuleType):
    def __getattr__(self, name: str) -> Any:
        members = _members.get(self.__name__, {})
        if name == "__all__":
            others = set_aside()["tf.keras.layers"] if self.__name__ == "tensorflow.keras.layers" else []
            return [member for member in [*members, *others] if not member.startswith("_")]
        if name not in members:
            if name.startswith("_"):
                raise AttributeError(f"module '{self.__name__}' has no attribute '{name}'")
            path = f"{self.__name__}.{name}"
            if is_set_aside(canonical(path)):
                return resolve("_rowsplit.aside.imports:tensorflow_member")(canonical(path))
            siblings = [*members, *set_aside().get(canonical(self.__name__), ())]
            raise resolve("_rowsplit.api.missing:missing_name")(short(path), siblings)
        load = members[name]
        value = resolve(f"{self.__name__}.{name}") if load is None else load()
        setattr(self, name, value)
        return value

    def __dir__(self) -> list[str]:
        return sorted(_members[self.__name__])

    def __repr__(self) -> str:
        return f"<module '{self.__name__}'>"


def member(path: str) -> Any:
    """The object at a path such as `tf.math.add`."""
    value = sys.modules["tensorflow"]
    for name in path.split(".")[1:]:
        value = getattr(value, name)
    return value


def known_paths() -> list[str]:
    return [short(f"{module}.{name}") for module, members in _members.items() for name in members]


def _unaliased(name: str) -> str:
    alias = next((alias for alias in _ALIASES if f"{name}.".startswith(f"{alias}.")), "")
    return _ALIASES.get(alias, "") + name.removeprefix(alias)


class _Importer:
    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name == "keras.preprocessing.text":
            fix = "Import it from `tensorflow.keras.preprocessing.text`."
            raise refusal("ModuleNotFoundError", "moved-name", f"Keras 3 has no `{name}`.", fix)
        if name.startswith("keras."):
            return self.find_spec(f"tensorflow.{name}") and ModuleSpec(name, self, is_package=True)  # pyright: ignore[reportArgumentType]
        if not name.startswith("tensorflow."):
            return None
        if name in _members or _unaliased(name) != name:
            return ModuleSpec(name, self, is_package=True)  # pyright: ignore[reportArgumentType]
        raise resolve("_rowsplit.api.missing:missing_module")(name)

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return Namespace(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        if name.startswith("keras."):
            sys.modules[name] = resolve(f"tensorflow.{name}")
        elif name not in _members:
            sys.modules[name] = resolve(_unaliased(name))


def install(root: ModuleType) -> None:
    for path, load in with_version_1(all_names()).items():
        _add(path.replace("tf", "tensorflow", 1) if path.startswith("tf.") else path, load)
    for alias in _ALIASES:
        _add(alias, None)
    root.__class__ = Namespace
    sys.meta_path.insert(0, _Importer())
