"""Explains Python's own errors, where they come from a wrong idea of a dataset or of its elements."""

import re
from collections.abc import Mapping
from typing import Any

from _rowsplit.data.datasets import Dataset
from _rowsplit.values.base import is_value

# A code, what was found, and what to do.
type Hint = tuple[str, str, str]

_MOST_KEYS = 12
_TENSOR_MEMBERS = ("numpy", "shape", "dtype", "get_shape", "set_shape")

# By words in Python's own message.
_INSTEAD = (
    ("dict key", "`tf.gather` on a list of the values, or a `tf.lookup.StaticHashTable`"),
    ("PathLike", "`tf.strings.join` and `tf.strings.split` for paths, `tf.io.read_file` for files"),
    ("not a container", "`tf.strings.regex_full_match`"),
    ("expected string", "`tf.strings.regex_replace` or `tf.strings.regex_full_match`"),
)

_ONE_PASS = "This is one pass over a dataset, which only gives its next element."

# By a pattern for the message of a TypeError.
_MISUSES: dict[str, Hint] = {
    r"'\w*Dataset\w*' object is not an iterator": (
        "dataset-not-iterator",
        "A dataset can start any number of passes, and is not one itself.",
        "Write `next(iter(dataset))`.",
    ),
    r"'(Numpy)?Iterator' (has no len|object is not subscriptable)": (
        "iterator-not-list",
        _ONE_PASS,
        "Use `next` on it, or make a `list` of it first.",
    ),
    r"(bytes|string|str|PathLike)\b.*\bEagerTensor": (
        "tensor-not-python",
        "This is a tensor, where Python needs a value of its own.",
        "Read it with `.numpy()`, and a string with `.numpy().decode()`.",
    ),
    r"'\w*Spec' object is not callable": ("not-a-method", "A spec is a property's value.", "Leave the `()` out."),
}


def _keys(element: Mapping[Any, Any]) -> str:
    return ", ".join(map(repr, list(element)[:_MOST_KEYS])) + (", …" if len(element) > _MOST_KEYS else "")


def _is_element(value: Any) -> bool:
    """A dict or a tuple with tensors or specs in it."""
    parts = value.values() if isinstance(value, Mapping) else value if isinstance(value, tuple) else ()
    return any(is_value(part) or type(part).__name__.endswith("Spec") or _is_element(part) for part in parts)


def _for_member(owner: Any, name: str) -> Hint | None:
    if isinstance(owner, Mapping) and _is_element(owner):
        found = f"The element is a dict with the keys {_keys(owner)}."
        if any(isinstance(item, Dataset) for item in owner.values()):
            fix = "Join them first, with `tf.data.Dataset.zip(window)`."
            return "nest-of-windows", f"{found} A window of dicts is a dict of datasets.", fix
        fix = f"Write `[{name!r}]`." if name in owner else "Pick one, or use `tf.nest.map_structure` for all."
        return "no-such-member", found, fix
    if _is_element(owner):
        fix = "Unpack it first, as in `for features, label in dataset`, or use `tf.nest.map_structure` for all."
        return "no-such-member", f"The element is a tuple of {len(owner)}.", fix
    if type(owner) is str and name in _TENSOR_MEMBERS:
        found = f"This is the string {owner[:60]!r}. Unpacking an element that is a dict gives its keys."
        return "key-not-value", found, "Take the whole element, and index it by key."
    if type(owner).__name__ in ("Iterator", "NumpyIterator") and hasattr(Dataset, name):
        return "iterator-not-dataset", _ONE_PASS, f"Call `{name}` on the dataset, before you iterate it."
    if callable(owner) and (hasattr(Dataset, name) or name in _TENSOR_MEMBERS) and not isinstance(owner, type):
        return "function-not-called", "This is a function that has not been called.", "Put `()` after it."
    return None


def _in_trace(error: Exception, args: list[Any]) -> Hint | None:
    element = next((arg for arg in args if isinstance(arg, Mapping) and _is_element(arg)), None)
    is_key = isinstance(error, KeyError) and error.args and element is not None and error.args[0] not in list(element)
    if element is not None and (is_key or (isinstance(error, TypeError) and "'dict'" in str(error))):
        return "no-such-key", f"The element is a dict with the keys {_keys(element)}.", "Use one of them."
    if isinstance(error, TypeError) and "'NoneType'" in str(error) and "subscriptable" not in str(error):
        found = "While tracing, `x.shape` has `None` for each size that varies."
        return "size-not-static", found, "If this is such a size, read it with `tf.shape(x)[axis]`."
    if isinstance(error, TypeError) and "SymbolicTensor" in str(error):
        found = "A traced function is called once, on symbolic tensors, whose values Python cannot read."
        instead = next((ops for words, ops in _INSTEAD if words in str(error)), "`tf` ops")
        return "symbolic-value", found, f"Use {instead}, or run this part in `tf.py_function` and call `numpy()` there."
    return None


def _hint(error: Exception, args: list[Any] | None) -> Hint | None:
    if isinstance(error, AttributeError) and error.name is not None:
        return _for_member(error.obj, error.name)
    misuses = _MISUSES.items() if type(error) is TypeError else ()
    known = next((hint for pattern, hint in misuses if re.search(pattern, str(error))), None)
    return known or (None if args is None else _in_trace(error, args))


def explain(error: BaseException, traced_args: list[Any] | None = None) -> None:
    """Adds a note and a diagnosis. The exception is otherwise the user's own."""
    hint = _hint(error, traced_args) if isinstance(error, Exception) and not hasattr(error, "diagnosis") else None
    if hint is not None:
        code, found, fix = hint
        error.add_note(f"{found} {fix}")
        vars(error)["diagnosis"] = {"code": code, "fix": fix}
