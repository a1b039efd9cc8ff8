"""Refuses a name that Rowsplit lacks, and says what to write instead."""

from collections.abc import Iterable
from typing import Any

from _rowsplit.api.advice import FROM_VERSION_1, LACKING, MEMBERS
from _rowsplit.bridge.handles import resolve
from _rowsplit.failures.errors import refusal, unsupported

_LIST = "`dir()` of its module lists what there is."


def nearest(name: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_letters = {other.replace("_", "").lower(): other for other in known if not other.startswith("_")}
    matches = get_close_matches(name.replace("_", "").lower(), by_letters, n=1, cutoff=0.8)
    return by_letters[matches[0]] if matches else None


def _lacking(path: str) -> str | None:
    """The advice for `path`, or for a module above it."""
    parts = path.removeprefix("tf.").removeprefix("tensorflow.").removeprefix("python.").split(".")
    return next((LACKING[key] for end in range(len(parts), 0, -1) if (key := ".".join(parts[:end])) in LACKING), None)


def _moved(path: str) -> str | None:
    """Where a name from the top of TensorFlow 1 is now, such as `tf.log`."""
    name = path.removeprefix("tf.")
    known = set(resolve("_rowsplit.api.namespaces:known_paths")())
    homes = ("math", "io", "strings", "experimental", "debugging")
    return next((moved for home in homes if (moved := f"tf.{home}.{name}") in known), None)


def missing_name(path: str, siblings: Iterable[str]) -> BaseException:
    """The AttributeError for a name such as `tf.keras`."""
    name = path.removeprefix("tf.").removeprefix("compat.v1.")
    is_old = path.startswith("tf.compat.v1.")
    if is_old and f"tf.{name}" in resolve("_rowsplit.api.namespaces:known_paths")():
        return refusal("AttributeError", "moved-name", f"TensorFlow 1 has no `{path}`.", f"Use `tf.compat.v2.{name}`.")
    if is_old and (advice := FROM_VERSION_1.get(name) or _lacking(name)):
        return unsupported("name", f"`{path}`", advice, "AttributeError")
    if name in FROM_VERSION_1:
        problem = f"`{path}` is a spelling of TensorFlow 1."
        return refusal("AttributeError", "version-1-spelling", problem, FROM_VERSION_1[name])
    if not is_old and f"tf.compat.v1.{name}" in resolve("_rowsplit.api.namespaces:known_paths")() and not _moved(path):
        problem = f"`{path}` is a spelling of TensorFlow 1."
        return refusal("AttributeError", "version-1-spelling", problem, f"Use `tf.compat.v1.{name}`.")
    if path.startswith("tf.") and (moved := _moved(path)):
        return refusal("AttributeError", "moved-name", f"TensorFlow 2 has no `{path}`.", f"Use `{moved}`.")
    meant = nearest(path.rpartition(".")[2], siblings)
    fix = _lacking(path) or (f"The nearest name is `{path.rpartition('.')[0]}.{meant}`." if meant else _LIST)
    return unsupported("name", f"`{path}`", fix, "AttributeError")


def missing_member(owner: Any, name: str, known: Iterable[str] = ()) -> BaseException:
    kind = type(owner).__name__
    problem = f"'{kind}' object has no attribute '{name}'."
    if name.startswith("_"):
        return AttributeError(problem)
    if kind == "SymbolicTensor" and name in ("numpy", "tolist", "item", "decode"):
        problem += " A traced function is called once, on symbolic tensors that have no values yet."
        fix = "Use `tf` ops on it, or read it inside `tf.py_function`, which runs for each element."
        return refusal("AttributeError", "symbolic-value", problem, fix)
    advice = MEMBERS.get(kind.removeprefix("Eager").removeprefix("Symbolic"), {}).get(name)
    meant = nearest(name, known or dir(type(owner)))
    fix = advice.format(name) if advice else f"The nearest name is `{meant}`." if meant else None
    return refusal("AttributeError", "no-such-member", problem, fix)


def missing_module(name: str) -> BaseException:
    fix = _lacking(name) or FROM_VERSION_1.get(name.removeprefix("tensorflow."))
    if fix is None:
        parent = resolve(name.rpartition(".")[0])
        short = resolve("_rowsplit.api.namespaces:short")(name)
        fix = vars(missing_name(short, dir(parent)))["diagnosis"]["fix"]
    return unsupported("module", f"`{name}`", fix, "ModuleNotFoundError")


def refuse_command(command: str) -> None:
    raise unsupported("command", f"the notebook command `{command}`", "There is no shell here. Remove this line.")
