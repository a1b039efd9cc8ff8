"""`tf.experimental.Optional`, which `get_next_as_optional` gives."""

from typing import Any

from _rowsplit.api.ops import operation
from _rowsplit.bridge.calls import op, quiet
from _rowsplit.failures.errors import refusal


class Optional:
    """An element, or none."""

    def __init__(self, element_spec: Any, held: list[Any]) -> None:
        self.element_spec = element_spec
        self._held = held

    @staticmethod
    def empty(element_spec: Any) -> "Optional":
        return Optional(element_spec, [])

    @staticmethod
    def from_value(value: Any) -> "Optional":
        with quiet:
            dataset = operation("data.Dataset.fromTensors")(value)
            return Optional(dataset.element_spec, [dataset.get_single_element()])

    def has_value(self, name: str | None = None) -> Any:
        with quiet:
            return op("constant", bool(self._held))

    def get_value(self, name: str | None = None) -> Any:
        if self._held:
            return self._held[0]
        raise refusal("InvalidArgumentError", "no-value", "This optional holds nothing.", "Ask `has_value()` first.")
