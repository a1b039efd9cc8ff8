"""Calls a function of Python's, numpy's or TensorFlow's whose arguments may have been set aside.

One that only computes gives a value that is set aside too. Any other stops.
"""

import re
from functools import partial
from types import ModuleType
from typing import Any

from _rowsplit.api.ops import Operation
from _rowsplit.aside import files, randomness, runtime, settings
from _rowsplit.aside.calls import derive
from _rowsplit.aside.misuse import names_placeholder
from _rowsplit.aside.places import is_users, origin_here
from _rowsplit.aside.replace import is_array, replace
from _rowsplit.aside.stop import NotComputedError
from _rowsplit.aside.value import SetAside, find, made
from _rowsplit.bridge.handles import Handle
from _rowsplit.data.datasets import Dataset
from _rowsplit.keras.layers import Layer
from _rowsplit.values.base import Value

# What builds the data, changes something or draws random numbers cannot be left out.
_EFFECTS = re.compile(
    r"^(tf\.data|tf\.random|tf\.lookup|tf\.image\.random|numpy\.random|random|_random|os|posix\b|shutil|_io)|[dD]ataset|gfile"
    r"|\b(copyto|dump|fill_diagonal|function|place|put|putmask|save\w*|set\w*|\w*[wW]rite\w*|i(add|mul|sub))$"
)
_ON_FILES = re.compile(r"^(_io|genericpath|glob|numpy|os|pathlib|posix|shutil|tf\.io|_rowsplit\.records\.files)")
_WRITING = re.compile(r"archive|copy|move|rename|replace|rmtree")
_CHANGING_METHODS = re.compile(r"add$|assign|scatter_nd")


def name_of(function: Any) -> str:
    if type(function) is partial:
        return name_of(next((each for each in function.args[:1] if type(each) is Operation), function.func))
    return getattr(function, "__name__", "")


def _path_of(function: Any) -> str:
    if type(function) is Operation:
        return function.path
    return f"{getattr(function, '__module__', None)}.{name_of(function)}"


def _only_computes(function: Any, args: tuple[Any, ...], options: dict[str, Any]) -> bool:
    owner = getattr(function, "__self__", None)
    has_output = "out" in options or (type(function).__name__ == "ufunc" and len(args) > function.nin)
    if has_output or type(function).__name__ in ("Function", "ConcreteFunction"):
        return False
    if owner is None or isinstance(owner, ModuleType | type):
        return not _EFFECTS.search(_path_of(getattr(function, "__func__", function)))
    if is_array(owner):
        return name_of(function) not in ("fill", "put", "resize", "sort", "tofile")
    return isinstance(owner, str | re.Pattern) or (isinstance(owner, Value) and not isinstance(owner, Dataset))


def _without(found: SetAside, function: Any, args: tuple[Any, ...], options: dict[str, Any]) -> Any:
    """The result of a call that needs `found`, or NotImplemented if it cannot be left out."""
    owner, given = getattr(function, "__self__", None), [*args, *options.values()]
    if isinstance(owner, Handle) and _CHANGING_METHODS.match(name_of(function)):
        replace([owner], [], found._origin)
    elif not _only_computes(function, args, options):
        return NotImplemented
    runtime.pending_stop = None
    is_wrapper = getattr(function, "__module__", None) in ("builtins", "itertools")
    return derive(found._origin, [function, *given] if isinstance(function, Layer) else given, is_wrapper)


def compute(function: Any, /, *args: Any, **options: Any) -> Any:
    if settings.seeded and any(settings.seeded.values()):
        randomness.check(function)
    for each in (*args, *options.values()) if options else args:
        kind = type(each)
        if kind is SetAside or (kind is list and SetAside in map(type, each)):
            if (result := _without(find([each]), function, args, options)) is not NotImplemented:  # pyright: ignore[reportArgumentType]
                return result
    try:
        return function(*args, **options)
    except (NotComputedError, TypeError) as error:
        return _recover(error, function, args, options)


def builtin(function: Any, /, *args: Any, **options: Any) -> Any:
    try:
        return function(*args, **options)
    except (NotComputedError, TypeError) as error:
        return _recover(error, function, args, options)


def _without_file(error: NotComputedError, function: Any, given: list[Any]) -> Any:
    """A call that needs a file which is not known is set aside too, with what it would have written."""
    if not _ON_FILES.search(_path_of(function)):
        raise error
    runtime.pending_stop = None
    if _WRITING.search(name_of(function)):
        files.doubt(
            files.paths_in(given[1:2] if name_of(function).startswith("copy") else given), "changed", error.origin
        )
    return made(error.origin)


def _recover(error: BaseException, function: Any, args: tuple[Any, ...], options: dict[str, Any]) -> Any:
    """Raises the error again, unless it only says that an argument was set aside."""
    if isinstance(error, NotComputedError) and error.is_about_file and not _arose_in_users_code(error):
        return _without_file(error, function, [*args, *options.values()])
    found = find([args, options]) if type(error) is NotComputedError or names_placeholder(error) else None
    if isinstance(error, NotComputedError) and isinstance(function, Layer) and not _arose_in_users_code(error):
        # The layer's own `call` gave such a value.
        found = made(error.origin)
    result = NotImplemented if found is None else _without(found, function, args, options)
    if result is NotImplemented:
        raise error
    return result


def _arose_in_users_code(error: BaseException) -> bool:
    entry = error.__traceback__
    while entry and not is_users(entry.tb_frame.f_code):
        entry = entry.tb_next
    return entry is not None


def apply_layer(layer: Layer, /, *args: Any, **options: Any) -> Any:
    """A layer that is called on `keras.Input` builds a model."""
    inputs = args[0] if args and type(args[0]) in (list, tuple) else args[:1]
    if any(type(each).__name__ == "InputLayer" for each in inputs):
        return derive(origin_here("keras"), [layer])
    return compute(layer, *args, **options)


def inspect(function: Any, /, *args: Any, **options: Any) -> Any:
    if args and type(args[0]) is SetAside and not (function is getattr and len(args) == 2):
        return made(args[0]._origin, held=args[0]._held)
    return builtin(function, *args, **options)
