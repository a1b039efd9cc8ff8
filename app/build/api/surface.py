"""Lists what a Python cell can import. It runs in Pyodide, beside Rowsplit's `tensorflow` and `numpy`."""

import importlib
import importlib.util
import inspect
import json
import posixpath
from enum import Enum
from types import ModuleType
from typing import Any

ROOTS = ["tensorflow", "keras", "numpy", "rowsplit", "tensorflow_models", "official"]
# One holds all of `tf` once more, and the other is protobuf's own.
SKIPPED = {"compat", "DESCRIPTOR"}
# TensorFlow's guides teach these, although they look private.
TAUGHT = {"__getitem__", "_batch", "_unbatch", "_component_specs"}

entries: list[dict[str, Any]] = [{"kind": "module", "members": {}}]
# Holds each object too, so that no other can take its id.
seen: dict[tuple[int, int], tuple[int, Any]] = {}


def parameter_text(parameter: inspect.Parameter) -> str:
    default = parameter.default
    if default is parameter.empty:
        return str(parameter.replace(annotation=parameter.empty))
    if type(default).__name__ == "DType":
        return f"{parameter.name}=tf.{default.name}"
    # A marker for "not given" would print as its address.
    is_literal = isinstance(default, int | float | str | bytes | tuple | None)
    return f"{parameter.name}={repr(default) if is_literal else getattr(default, '__name__', '...')}"


def parameters_of(function: Any) -> list[dict[str, str]] | None:
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return None
    return [
        {"name": name, "text": parameter_text(each)} for name, each in signature.parameters.items() if name != "self"
    ]


def result_of(function: Any) -> str:
    if not inspect.isfunction(function):
        return ""
    try:
        return str(function.__annotations__.get("return", ""))
    except NameError:
        return ""


def own_doc(value: Any) -> str:
    is_written = inspect.isfunction(value) or inspect.ismethod(value) or isinstance(value, type | property)
    return " ".join(((value.__doc__ or "") if is_written else "").split("\n\n")[0].split())


def kind_of(value: Any, stored: Any, owner: Any) -> str:
    if isinstance(value, ModuleType | type):
        return "module" if isinstance(value, ModuleType) else "class"
    if not callable(value):
        return "property" if hasattr(stored, "__get__") else "constant"
    if not isinstance(owner, type) or isinstance(stored, staticmethod | classmethod):
        return "function"
    # An op is a method if it takes `self`.
    return "method" if "self" in getattr(stored, "parameters", ["self"]) else "function"


def names_in(owner: Any) -> list[str]:
    if isinstance(owner, ModuleType):
        # A `*` also imports the layers that are set aside, which are not offered.
        own = set(dir(owner)) if owner.__name__ == "tensorflow.keras.layers" else None
        listed = [name for name in getattr(owner, "__all__", None) or dir(owner) if own is None or name in own]
        return [name for name in listed if name[0] != "_" and name not in SKIPPED]
    if issubclass(owner, Enum):
        return list(owner.__members__)
    inherited = SKIPPED | set(dir(BaseException)) | set(dir(tuple) if issubclass(owner, tuple) else [])
    return [name for name in dir(owner) if name not in inherited and (name in TAUGHT or not name.startswith("_"))]


def is_ours(value: Any) -> bool:
    """A module also holds whatever it imported for its own use."""
    home = value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", None)
    if home == "_rowsplit.api.missing":
        return False
    is_defined = isinstance(value, ModuleType | type) or inspect.isfunction(value)
    # `tf.io.gfile.join` is Python's own.
    return not is_defined or value is posixpath.join or str(home).split(".")[0] in [*ROOTS, "_rowsplit"]


def add(value: Any, stored: Any = None, owner: Any = None) -> int:
    kind = kind_of(value, stored, owner)
    # A class method gives its own class, so each class has its own entry for it.
    key = (id(stored), id(owner)) if isinstance(stored, classmethod) else (id(value), 0)
    if key in seen and kind != "constant":
        return seen[key][0]
    at = len(entries)
    seen[key] = (at, value)
    entry: dict[str, Any] = {"kind": kind, "doc": own_doc(value)}
    entries.append(entry)
    if callable(value):
        entry["parameters"] = parameters_of(value)
    function = value.fget if isinstance(value, property) else getattr(value, "__func__", value)
    entry["result"] = type(value).__name__ if kind == "constant" else result_of(function)
    if kind in ("module", "class"):
        entry["members"] = members_of(value)
    return at


def members_of(owner: Any) -> dict[str, int]:
    if isinstance(owner, type):
        # The tensors that users hold are of a subclass, which adds `numpy`.
        owner = next((each for each in type.__subclasses__(owner) if each.__name__ == "EagerTensor"), owner)
    members: dict[str, int] = {}
    for name in names_in(owner):
        value = getattr(owner, name, members)
        # A name that is only there to be refused is not offered.
        is_refused = value is members or (inspect.isfunction(value) and value.__qualname__.startswith("_lacking"))
        if not is_refused and (isinstance(owner, type) or is_ours(value)):
            stored = inspect.getattr_static(owner, name, None) if isinstance(owner, type) else None
            members[name] = add(value, stored, owner)
    return members


def surface() -> str:
    for root in filter(importlib.util.find_spec, ROOTS):
        entries[0]["members"][root] = add(importlib.import_module(root))
    return json.dumps(entries)


def which_run(examples: list[str]) -> str:
    def runs(example: str) -> bool:
        try:
            exec(example, {"tf": importlib.import_module("tensorflow")})
        except Exception:
            return False
        return True

    return json.dumps([example for example in examples if runs(example)])
