"""Mappings that JavaScript has no container for. It gets their values, and a template that makes another like it."""

import weakref
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from _rowsplit.failures.errors import refusal


def _label(key: Any) -> str | int:
    return key if type(key) is str or (type(key) is int and abs(key) < 2**53) else repr(key)


class MappingTemplate:
    _known: "weakref.WeakValueDictionary[Any, MappingTemplate]" = weakref.WeakValueDictionary()

    def __init__(self, kind: type, keys: tuple[Any, ...], factory: Any, sorted_keys: list[Any]) -> None:
        self.kind = kind
        self.keys = keys
        self.factory = factory
        labels = {key: _label(key) for key in keys}
        if len(set(labels.values())) < len(labels):
            labels = {key: f"{label} ({at})" for at, (key, label) in enumerate(labels.items())}
        self.labels = list(labels.values())
        self.sorted_labels = [labels[key] for key in sorted_keys]

    @classmethod
    def of(cls, mapping: Mapping[Any, Any], must_sort: bool) -> "MappingTemplate":
        keys = tuple(mapping)
        factory = getattr(mapping, "default_factory", None)
        try:
            sorted_keys = sorted(keys)
        except TypeError:
            if not must_sort:
                return cls(type(mapping), keys, factory, list(keys))
            kinds = " and ".join(sorted({type(key).__name__ for key in keys}))
            problem = f"A nest sorts its keys, but this dict has keys of type {kinds}, which have no order."
            raise refusal("TypeError", "keys-not-sortable", problem, "Use only strings or only numbers.") from None
        identity = (type(mapping), keys, tuple(map(type, keys)), id(factory))
        template = cls._known.get(identity)
        if template is None:
            template = cls._known[identity] = cls(type(mapping), keys, factory, sorted_keys)
        return template

    def fill(self, values: list[Any]) -> Any:
        items = dict(zip(self.keys, values, strict=True))
        return self.kind(self.factory, items) if issubclass(self.kind, defaultdict) else self.kind(items)
