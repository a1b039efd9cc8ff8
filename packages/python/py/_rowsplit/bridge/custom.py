"""Classes of the user's own that are containers to a nest: those with `__tf_flatten__`, and those of `attrs`."""

from collections.abc import Mapping, Sequence
from typing import Any

from _rowsplit.failures.errors import refusal


def is_custom(value: Any) -> bool:
    kind = type(value)
    if issubclass(kind, (Mapping, Sequence)):
        return False
    return (hasattr(kind, "__tf_flatten__") and hasattr(kind, "__tf_unflatten__")) or hasattr(kind, "__attrs_attrs__")


class Opened:
    """One such container. It stands in for the template of a mapping, and makes another like it."""

    def __init__(self, value: Any) -> None:
        self.kind = type(value)
        self.labels: list[Any]
        if not hasattr(self.kind, "__tf_flatten__"):
            self.labels = [field.name for field in self.kind.__attrs_attrs__]
            self.metadata, self.children = None, tuple(getattr(value, name) for name in self.labels)
            return
        self.metadata, self.children = value.__tf_flatten__()
        if not isinstance(self.children, tuple):
            problem = f"`{self.kind.__name__}.__tf_flatten__` gave its components as a {type(self.children).__name__}."
            raise refusal("TypeError", "bad-flatten", problem, "Return the metadata, and a tuple of the components.")
        self.labels = list(range(len(self.children)))

    def take_children(self) -> tuple[Any, ...]:
        """The template outlives the call, and must not keep the values alive."""
        children, self.children = self.children, ()
        return children

    def fill(self, values: list[Any]) -> Any:
        if hasattr(self.kind, "__tf_flatten__"):
            return self.kind.__tf_unflatten__(self.metadata, tuple(values))
        return self.kind(*values)
