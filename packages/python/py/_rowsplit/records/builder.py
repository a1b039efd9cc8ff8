"""The Model Garden's builder of examples."""

from collections.abc import Mapping
from typing import Any, Self

from _rowsplit.api.missing import missing_name
from _rowsplit.bridge.calls import construct, get, invoke
from _rowsplit.bridge.handles import Handle
from _rowsplit.records.messages import Example, Feature, Features
from _rowsplit.records.scalars import is_one_value


def _listed(value: Any) -> Any:
    return [value] if is_one_value("BytesList", value) else value


class TfExampleBuilder(Handle):
    """Builds a `tf.train.Example` one feature at a time. Each method returns the builder."""

    def __init__(self) -> None:
        self._take(construct("tf.TfExampleBuilder"))

    @property
    def example(self) -> Example:
        """A copy of the example so far."""
        return get(self, "example")

    @property
    def serialized_example(self) -> bytes:
        return get(self, "serializedExample")

    def _after(self, method: str, *args: Any) -> Self:
        invoke(self, method, *args)
        return self

    def set(self, example: Example) -> Self:
        return self._after("set", Example._from(example, "example"))

    def reset(self) -> Self:
        return self._after("reset")

    def add_feature(self, key: str, feature: Feature) -> Self:
        return self._after("addFeature", key, Feature._from(feature, "feature"))

    def add_feature_dict(self, feature_dict: Mapping[str, Feature]) -> Self:
        for key, feature in Features(feature=feature_dict).feature.items():
            self.add_feature(key, feature)
        return self

    def add_bytes_feature(self, key: str, value: Any) -> Self:
        items = [item.encode() if isinstance(item, str) else item for item in _listed(value)]
        return self.add_feature(key, Feature(bytes_list={"value": items}))

    def add_ints_feature(self, key: str, value: Any) -> Self:
        return self.add_feature(key, Feature(int64_list={"value": _listed(value)}))

    def add_floats_feature(self, key: str, value: Any) -> Self:
        return self.add_feature(key, Feature(float_list={"value": _listed(value)}))

    def __copy__(self) -> Self:
        return type(self)().set(self.example)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.__copy__()

    def __getattr__(self, name: str) -> Any:
        raise missing_name(f"TfExampleBuilder.{name}", dir(type(self)))
