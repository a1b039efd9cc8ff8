"""What the wrappers of core's values and specs share."""

from functools import cached_property
from typing import Any

from _rowsplit.bridge.calls import call, get
from _rowsplit.bridge.handles import Handle, resolve
from _rowsplit.values.dtypes import DTYPES
from _rowsplit.values.printed import Printed


def field(name: str) -> Any:
    """A property of the JavaScript object that never changes."""
    return property(lambda self: get(self, name))


def dtype_field(name: str = "dtype") -> Any:
    return property(lambda self: DTYPES[get(self, name)])


class Wrapper(Printed, Handle):
    def __getattr__(self, name: str) -> Any:
        raise resolve("_rowsplit.api.missing:missing_member")(self, name)


class Value(Wrapper):
    """A tensor, a dataset or another value that a spec describes."""

    _type_spec = field("spec")

    @cached_property
    def _is_symbolic(self) -> bool:
        return call("isSymbolic", self)


def is_value(candidate: Any) -> bool:
    """Whether a spec describes it: a tensor of any kind, a dataset, or a value of an extension type."""
    return hasattr(type(candidate), "_type_spec")
