"""The variables, items and attributes that the branches of one `if` assign."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from _rowsplit.api.ops import operation
from _rowsplit.bridge.calls import quiet

type Parts = tuple[tuple[str, Callable[[], tuple[Any, Any, bool]]], ...]

UNSET = object()
_ABSENT = (AttributeError, LookupError, NameError, ValueError)


class State:
    """Lets both branches start from the same values."""

    def __init__(self, branch: Any, names: tuple[str, ...], parts: Parts) -> None:
        cells = dict(zip(branch.__code__.co_freevars, branch.__closure__ or (), strict=True))
        # Each is an owner, a key, and whether the key is an attribute.
        self._places = {
            name: (cells[name], "cell_contents", True) if name in cells else (branch.__globals__, name, False)
            for name in names
        }
        for label, place in parts:
            with suppress(*_ABSENT):
                self._places[label] = place()
        self.start = self._read()

    def _read(self) -> dict[str, Any]:
        values = dict.fromkeys(self._places, UNSET)
        for label, (owner, key, is_attribute) in self._places.items():
            with suppress(*_ABSENT):
                values[label] = getattr(owner, key) if is_attribute else owner[key]
        return values

    def write(self, values: dict[str, Any]) -> None:
        for label, value in values.items():
            owner, key, is_attribute = self._places[label]
            if value is not UNSET:
                (setattr if is_attribute else type(owner).__setitem__)(owner, key, value)
                continue
            with suppress(*_ABSENT):
                (delattr if is_attribute else type(owner).__delitem__)(owner, key)

    def after(self, branch: Callable[[], Any]) -> dict[str, Any]:
        """What the branch leaves. The values are then as they were before it."""
        branch()
        values = self._read()
        self.write(self.start)
        return values

    def result_of(self, branch: Callable[[], Any]) -> Any:
        result = branch()
        with quiet:
            # Putting the values back must not change a dict that the branch returned.
            copy = operation("nest.mapStructure")(lambda leaf: leaf, result)
        self.write(self.start)
        return copy
