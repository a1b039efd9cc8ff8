"""The parse ops, whose results have their keys in TensorFlow's order."""

from collections.abc import Mapping
from typing import Any

from _rowsplit.api.ops import Arguments, Operation
from _rowsplit.bridge.encode import Tagged
from _rowsplit.records.features import RaggedFeature, SparseFeature, VarLenFeature, for_core


def _place(key: str, config: Any) -> tuple[int, str]:
    """Sparse lists, then dense tensors, then ragged ones, and last those that are put together from other keys."""
    is_ragged = isinstance(config, RaggedFeature)
    if isinstance(config, SparseFeature) or (is_ragged and config.value_key not in (None, key)):
        return 3, key
    return 2 if is_ragged else 0 if isinstance(config, VarLenFeature) else 1, key


class Configs:
    """Crosses as a plain object even with keys that look like numbers, since their order is restored here."""

    def __init__(self, configs: Mapping[str, Any]) -> None:
        self.configs = configs

    def _to_core(self) -> Tagged:
        return Tagged("dict", list(self.configs), [for_core(each) for each in self.configs.values()])


def _ordered(parsed: dict[str, Any], configs: Any) -> dict[str, Any]:
    return {key: parsed[key] for key in sorted(parsed, key=lambda key: _place(key, configs[key]))}


def parse(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    given = operation.bind(args, kwargs)
    sent = {
        name: Configs(value)
        for name, value in given.items()
        if name.endswith("features") and isinstance(value, Mapping) and all(isinstance(key, str) for key in value)
    }
    parsed = operation.run(given | sent)
    if "features" in given:
        return _ordered(parsed, given["features"])
    groups = ("context_features", "sequence_features", "sequence_features")
    return tuple(_ordered(part, given.get(group)) for part, group in zip(parsed, groups, strict=False))
