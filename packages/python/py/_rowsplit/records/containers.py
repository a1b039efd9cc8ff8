"""A message's lists and maps. They hold nothing, and read and write through to the message."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, MutableMapping, MutableSequence
from operator import index
from typing import Any

from _rowsplit.bridge.calls import call
from _rowsplit.bridge.handles import resolve
from _rowsplit.failures.errors import refusal
from _rowsplit.records.encoding import listed_messages, map_key
from _rowsplit.records.scalars import stored_items


class _View:
    def __init__(self, owner: Any) -> None:
        self._owner = owner

    def __len__(self) -> int:
        return call("records.size", self._owner)


class _Repeated(_View, MutableSequence[Any]):
    @abstractmethod
    def _stored(self, values: Iterable[Any], start: int) -> list[Any]: ...

    def _read(self, *bounds: int) -> list[Any]:
        items = call("records.items", self._owner, *bounds)
        return list(map(float, items)) if type(self._owner).__name__ == "FloatList" else items

    def _splice(self, start: int, removed: int, added: Iterable[Any] = ()) -> None:
        call("records.splice", self._owner, start, removed, self._stored(added, start))

    def _place(self, key: Any) -> int:
        length = len(self)
        if not -length <= index(key) < length:
            raise refusal("IndexError", "index-out-of-range", f"There is no item {key} in this list of {length}.")
        return index(key) % length

    def _edit(self, change: Callable[[list[Any]], None]) -> None:
        items = self._read()
        length = len(items)
        change(items)
        self._splice(0, length, items)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._read())

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, slice):
            return self._read()[key]
        at = self._place(key)
        return self._read(at, at + 1)[0]

    def __setitem__(self, key: Any, value: Any) -> None:
        if isinstance(key, slice):
            self._edit(lambda items: items.__setitem__(key, self._stored(value, 0)))
        else:
            self._splice(self._place(key), 1, [value])

    def __delitem__(self, key: Any) -> None:
        if isinstance(key, slice):
            self._edit(lambda items: items.__delitem__(key))
        else:
            self._splice(self._place(key), 1)

    def insert(self, index: int, value: Any) -> None:
        self._splice(len(range(len(self))[:index]), 0, [value])

    def append(self, value: Any) -> None:
        self.extend([value])

    def extend(self, values: Iterable[Any]) -> None:
        self._splice(len(self), 0, values)

    MergeFrom = extend

    def remove(self, value: Any) -> None:
        del self[self._read().index(value)]

    def clear(self) -> None:
        self._splice(0, len(self))

    def sort(self, *, key: Any = None, reverse: bool = False) -> None:
        self._edit(lambda items: items.sort(key=key, reverse=reverse))

    def reverse(self) -> None:
        self._edit(list.reverse)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (list, _Repeated)) and self._read() == list(other)

    def __repr__(self) -> str:
        return repr(self._read())


class RepeatedScalarContainer(_Repeated):
    def _stored(self, values: Iterable[Any], start: int) -> list[Any]:
        return stored_items(type(self._owner).__name__, values, start)


class RepeatedCompositeContainer(_Repeated):
    def _stored(self, values: Iterable[Any], start: int) -> list[Any]:
        return listed_messages("feature", resolve("_rowsplit.records.messages:Feature"), values)

    def add(self, **fields: Any) -> Any:
        self.append(fields)
        return self[-1]

    def __setitem__(self, key: Any, value: Any) -> None:
        problem = "A message cannot be assigned to a place in this list: the list owns its items."
        raise refusal("TypeError", "message-assigned", problem, "Call `CopyFrom` on the item.")


class MessageMapContainer(_View, MutableMapping[str, Any]):
    """Reading a missing key adds it."""

    def __iter__(self) -> Iterator[str]:
        return iter(call("records.keys", self._owner))

    def __contains__(self, key: object) -> bool:
        return call("records.hasKey", self._owner, map_key(key))

    def __getitem__(self, key: str) -> Any:
        return call("records.entry", self._owner, map_key(key))

    get_or_create = __getitem__

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else default

    def pop(self, key: str, *default: Any) -> Any:  # pyright: ignore[reportIncompatibleMethodOverride]
        if default and key not in self:
            return default[0]
        entry = self.get(key)
        del self[key]
        return entry

    def __setitem__(self, key: str, value: Any) -> None:
        problem = f"A message cannot be assigned to the key {key!r}: the map owns its values."
        raise refusal("ValueError", "message-assigned", problem, f"Write `[{key!r}].CopyFrom(…)`.", path=[str(key)])

    def __delitem__(self, key: str) -> None:
        if not call("records.removeKey", self._owner, map_key(key)):
            raise KeyError(key)

    def MergeFrom(self, other: "MessageMapContainer") -> None:
        self._owner.MergeFrom(other._owner)

    def __repr__(self) -> str:
        return repr(dict(self))
