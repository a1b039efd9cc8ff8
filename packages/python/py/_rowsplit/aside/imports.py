"""What an import gives when its library, or its part of TensorFlow, is set aside."""

import sys
from typing import Any

from _rowsplit.aside import tensorflow
from _rowsplit.aside.misuse import STAR
from _rowsplit.aside.places import origin_here, user_frames
from _rowsplit.aside.value import made
from _rowsplit.bridge.handles import resolve

# Of these packages only a part is here.
_PARTIAL = {"absl", "google", "official", "tensorflow_models", "tqdm"}


def tensorflow_member(path: str) -> Any:
    return made(origin_here(tensorflow.library_of(path)), path, exists=True)


def _from_tensorflow(module: str, names: tuple[str, ...]) -> tuple[Any, ...] | None:
    path = tensorflow.canonical(module)
    if not tensorflow.is_set_aside(path):
        return None
    root = resolve(module.partition(".")[0])
    owner = resolve("_rowsplit.api.namespaces:member")(path)
    if names == ("*",):
        next(user_frames()).f_globals.update((name, getattr(owner, name)) for name in tensorflow.members()[path])
        return ()
    return tuple(root if name == "." else getattr(owner, name) if name else owner for name in names)


def stand_ins(error: Any, module: str, names: tuple[str, ...], has_fallback: bool) -> tuple[Any, ...] | None:
    """The values of the names that an import binds, or None if its error stands."""
    library = module.partition(".")[0]
    if library in ("tensorflow", "keras"):
        return _from_tensorflow(module, names) if type(error) is ModuleNotFoundError else None
    is_lacking = error.name == library and library not in sys.modules or library in _PARTIAL
    # A notebook has IPython's `display`, so code that asks for it should find it.
    if not is_lacking or hasattr(error, "diagnosis") or (has_fallback and library != "IPython"):
        return None
    origin = origin_here(library)
    paths = [library if name == "." else f"{module}.{name}" if name else module for name in names]
    values = tuple(
        made(origin, path, exists=path in (library, module), is_marked=library != "IPython") for path in paths
    )
    if names == ("*",):
        next(user_frames()).f_globals[STAR] = values[0]
    return values


def lacking_member(module: str, name: str) -> Any:
    """For the `__getattr__` of a module of which only a part is here."""
    if name.startswith("_") and name != "__version__":
        raise AttributeError(f"module '{module}' has no attribute '{name}'")
    return made(origin_here(module.partition(".")[0]), f"{module}.{name}")
