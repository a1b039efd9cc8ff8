"""The arguments of a traced call."""

from collections.abc import Mapping
from typing import Any

from _rowsplit.api.ops import operation
from _rowsplit.aside.runtime import is_set_aside, looking
from _rowsplit.bridge.calls import op, quiet
from _rowsplit.bridge.custom import Opened, is_custom
from _rowsplit.bridge.kinds import is_numpy
from _rowsplit.failures.errors import refusal
from _rowsplit.values.base import is_value
from _rowsplit.values.dtypes import DType
from _rowsplit.values.shapes import TensorShape
from _rowsplit.values.specs import TensorSpec, TypeSpec, type_spec_from_value

flatten = operation("nest.flatten")
_pack = operation("nest.packSequenceAs")
map_structure = operation("nest.mapStructure")


def _as_input(value: Any, spec: Any, name: str) -> Any:
    """`value` as `spec` declares it."""
    try:
        with quiet:
            converts = isinstance(spec, TensorSpec) and not is_value(value) and not isinstance(value, TypeSpec)
            tensor = op("convertToTensor", value, {"dtype": spec.dtype}) if converts else value
            actual = tensor if isinstance(tensor, TypeSpec) else type_spec_from_value(tensor)
        if spec.is_compatible_with(actual):
            return tensor
        problem = f"`{name}` is `{actual!r}`, but the signature declares `{spec!r}`."
    except (TypeError, ValueError) as error:
        problem = f"`{name}` does not convert to `{spec!r}`. {error}"
    fix = "Pass a value of that kind, dtype and shape, or widen the signature: `None` stands for a size that varies."
    if type(value).__name__ == "RaggedTensor" and isinstance(spec, TensorSpec):
        fix = "Declare a `tf.RaggedTensorSpec`, or pass `to_tensor()` of it."
    elif type(value).__name__ == "RaggedTensor" and value.ragged_rank != getattr(
        spec, "ragged_rank", value.ragged_rank
    ):
        fix = f"Its `ragged_rank` is {value.ragged_rank} and the spec's is {spec.ragged_rank}. Make them agree."
    raise refusal("TypeError", "input-does-not-fit-signature", problem, fix, path=[name], expected=repr(spec))


def as_inputs(specs: Any, value: Any, name: str) -> Any:
    if isinstance(specs, TypeSpec):
        return _as_input(value, specs, name)
    with quiet:
        convert = lambda spec, item: _as_input(item, spec, name) if isinstance(spec, TypeSpec) else item  # noqa: E731
        return operation("nest.mapStructureUpTo")(specs, convert, specs, value, check_types=False)


def _is_traced(leaf: Any) -> bool:
    return not is_set_aside(leaf) and (isinstance(leaf, TypeSpec) or is_value(leaf))


def _constant_key(leaf: Any) -> Any:
    if is_set_aside(leaf):
        return leaf._origin, *map(id, leaf._held)
    by_value = leaf is None or isinstance(leaf, (int, float, str, bytes, DType, TensorShape))
    return (type(leaf), repr(leaf)) if by_value else id(leaf)


def _containers(node: Any) -> Any:
    """A key for the containers of a nest, with the metadata of those of the user's own."""
    if is_custom(node):
        opened = Opened(node)
        return opened.kind, repr(opened.metadata), *map(_containers, opened.children)
    if isinstance(node, Mapping):
        return type(node), *((repr(key), _containers(item)) for key, item in node.items())
    return (type(node), *map(_containers, node)) if isinstance(node, (list, tuple)) else None


class Inputs:
    """A call's arguments: the tensors among them, and a key for all the rest."""

    def __init__(self, arguments: dict[str, Any]) -> None:
        with quiet, looking:
            leaves = flatten(arguments)
            self.leaves = [op("convertToTensor", leaf) if is_numpy(leaf) else leaf for leaf in leaves]
            self.outline = map_structure(lambda _: 0, arguments)
        self.values = [leaf for leaf in self.leaves if _is_traced(leaf)]
        self.specs = [value if isinstance(value, TypeSpec) else type_spec_from_value(value) for value in self.values]
        self.key = (
            _containers(self.outline),
            *(None if _is_traced(leaf) else _constant_key(leaf) for leaf in self.leaves),
        )

    def filled(self, values: list[Any]) -> dict[str, Any]:
        """The arguments, with these in the place of the tensors."""
        given = iter(values)
        with quiet, looking:
            return _pack(self.outline, [next(given) if _is_traced(leaf) else leaf for leaf in self.leaves])
