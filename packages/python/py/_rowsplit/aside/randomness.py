"""A seeded generator that a library may have drawn from no longer gives the numbers that it would have."""

import sys
from collections.abc import Callable, Iterable
from typing import Any

from _rowsplit.aside.runtime import is_set_aside

# By generator, once it is seeded: None, or the origin of the call that disturbed it. Edits undo it, as a setting.
seeded: dict[str, Any] = {}


def generator_of(function: Any) -> str | None:
    """The shared generator that a function seeds or draws from."""
    name = getattr(function, "__name__", "")
    path = str(vars(function).get("path", "")) if type(function).__name__ == "Operation" else ""
    if path.startswith(("tf.random.", "tf.image.random_")) and "stateless" not in path:
        return "tf.random"
    if isinstance(function, type) or name in ("default_rng", "get_state", "getstate"):
        return None
    modules = (module for module in ("random", "numpy.random") if module in sys.modules)
    return next((module for module in modules if vars(sys.modules[module]).get(name) is function), None)


def watched_seeding(guarded: Callable[..., Any], function: Any) -> Callable[..., Any]:
    if is_set_aside(function):
        return guarded
    is_keras = getattr(function, "__module__", None) == "_rowsplit.keras.utils"
    generators = ["random", "numpy.random", "tf.random"] if is_keras else filter(None, [generator_of(function)])

    def seed(*args: Any, **options: Any) -> Any:
        global seeded
        result = function(*args, **options)
        is_given = any(each is not None for each in (*args, *options.values()))
        others = {name: origin for name, origin in seeded.items() if name not in names}
        seeded = others | dict.fromkeys(names if is_given else ())
        return result

    names = list(generators)
    return seed if names else guarded


def disturb(generators: Iterable[str], origin: Any) -> None:
    global seeded
    if newly := [name for name in generators if name in seeded and seeded[name] is None]:
        seeded = seeded | dict.fromkeys(newly, origin)
