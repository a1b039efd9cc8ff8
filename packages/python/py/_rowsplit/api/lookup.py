"""The classes of `tf.lookup`, each made from the ops that core declares for it."""

from functools import cache
from typing import Any

from _rowsplit.api.ops import OPS, operation, with_ops
from _rowsplit.bridge.calls import get
from _rowsplit.values.base import Wrapper, dtype_field


class TextFileIndex:
    WHOLE_LINE = -2
    LINE_NUMBER = -1


class _Made(Wrapper):
    _core_name = ""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._take(operation(self._core_name)(*args, **kwargs))

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {get(self, 'summary')}>"

    __str__ = __repr__

    def __format__(self, spec: str) -> str:
        return format(repr(self), spec)


class _Table(_Made):
    def __getitem__(self, keys: Any) -> Any:
        return self.lookup(keys)


@cache
def lookup_class(core_name: str) -> type:
    name = core_name.rpartition(".")[2]
    base = _Table if name.endswith("Table") else _Made
    dtypes = {"key_dtype": dtype_field("keyDtype"), "value_dtype": dtype_field("valueDtype")}
    members = {"_core_name": core_name, "__module__": "tensorflow.lookup", **dtypes}
    return with_ops(core_name)(type(name, (base,), members))


def __getattr__(name: str) -> type:
    """The wire asks for a class by its own name."""
    for core_name, _, _ in OPS:
        if core_name in (f"lookup.{name}", f"lookup.experimental.{name}"):
            return lookup_class(core_name)
    raise AttributeError(name)
