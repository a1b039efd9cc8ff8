"""What numpy takes from the rest of Rowsplit: core's ops, and the way to refuse."""

import sys
from typing import Any

from _rowsplit.bridge.calls import quiet
from _rowsplit.bridge.handles import resolve
from _rowsplit.failures.errors import refusal, unsupported

# Each item is a Python object, so an array costs far more than a tensor.
MAX_ITEMS = 2**24

LACKING_METHODS = """argpartition base byteswap choose compress conj cumprod data diagonal dump dumps flags
partition put resize searchsorted setflags strides tofile trace view""".split()


class AxisError(ValueError, IndexError):
    __module__ = "numpy.exceptions"


def missing(name: str, attribute: bool = False) -> BaseException:
    fix = "It has only the small part of numpy that TensorFlow snippets need. Use `tf` ops or plain Python."
    return unsupported("numpy", f"`np.{name}`", fix, "AttributeError" if attribute else "NotImplementedError")


class _MissingModules:
    """It is asked last, so only about modules that are not here."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> None:
        if name.startswith("numpy."):
            raise resolve("_rowsplit.api.missing:missing_module")(name)


sys.meta_path.append(_MissingModules())


def check_size(size: int) -> None:
    if size > MAX_ITEMS:
        problem = f"This array needs {size:,} items, and the limit is {MAX_ITEMS:,}."
        raise refusal("MemoryError", "too-large", problem, "Use a smaller shape, or a tensor.")


def is_tensor(value: Any) -> bool:
    return getattr(type(value), "__array_priority__", 0) >= 100


def _argument(value: Any) -> Any:
    if type(value) is list:
        return [_argument(item) for item in value]
    return resolve("_rowsplit.bridge.arrays:tensor_of")(value) if hasattr(value, "_flat") else value


def run(name: str, *args: Any, **options: Any) -> Any:
    """The array that the op `tf.<name>` gives. It leaves no step."""
    resolve("tensorflow")
    try:
        with quiet:
            result = resolve("_rowsplit.api.namespaces:member")(f"tf.{name}")(*map(_argument, args), **options)
    except Exception as error:
        if type(error).__name__ != "InvalidArgumentError":
            raise
        raise refusal("ValueError", vars(error)["diagnosis"]["code"], str(error)) from None
    check_size(result.shape.num_elements())
    return result.__array__()
