"""Refusals. They have numpy's classes, and a diagnosis as all of Rowsplit's do."""

import sys
from typing import Any

from _rowsplit.bridge.handles import resolve
from _rowsplit.failures.errors import refusal, unsupported

# A tensor's limits.
MAX_ITEMS, MAX_BYTES = 2**27, 2**30


class AxisError(ValueError, IndexError):
    __module__ = "numpy.exceptions"
    diagnosis: dict[str, Any] = {"code": "bad-axis"}


def missing(name: str, attribute: bool = False) -> BaseException:
    fix = "It has the part of numpy that data code needs. Use `tf` ops or plain Python."
    return unsupported("numpy", f"`np.{name}`", fix, "AttributeError" if attribute else "NotImplementedError")


def missing_attribute(owner: str, name: str) -> BaseException:
    return AttributeError(name) if name.startswith("_") else missing(f"{owner}.{name}", attribute=True)


def refuse_options(function: str, options: dict[str, Any]) -> None:
    for name in options:
        raise missing(f"{function}({name}=…)")


def bad_value(problem: str, fix: str | None = None) -> BaseException:
    return refusal("ValueError", "bad-argument", problem, fix)


def bad_shape(problem: str, fix: str | None = None) -> BaseException:
    return refusal("ValueError", "shapes-differ", problem, fix)


def bad_type(problem: str, fix: str | None = None) -> BaseException:
    return refusal("TypeError", "wrong-dtype", problem, fix)


def bad_index(problem: str) -> BaseException:
    return refusal("IndexError", "bad-index", problem)


def check_choice(name: str, given: Any, *choices: Any) -> None:
    if given not in choices:
        raise bad_value(f"`{name}` must be {' or '.join(map(repr, choices))}, but it is {given!r}.")


def check_size(size: int, itemsize: int = 1) -> None:
    if size > MAX_ITEMS or size * itemsize > MAX_BYTES:
        needed, unit, limit = (size, "items", MAX_ITEMS) if size > MAX_ITEMS else (size * itemsize, "bytes", MAX_BYTES)
        problem = f"This array needs {needed:,} {unit}, and the limit is {limit:,}."
        raise refusal("MemoryError", "too-large", problem, "Use a smaller shape, or a slice of the data.")


class _MissingModules:
    """It is asked last, so only about modules that are not here."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> None:
        if name.startswith("numpy."):
            raise resolve("_rowsplit.api.missing:missing_module")(name)


sys.meta_path.append(_MissingModules())
