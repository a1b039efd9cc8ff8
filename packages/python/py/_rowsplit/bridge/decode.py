"""JavaScript's values on their way to Python."""

from collections import namedtuple
from collections.abc import Callable
from functools import cache
from typing import Any

from _rowsplit.bridge.handles import Handle, context, dereference, resolve

# What wraps each kind of object, by the name that `wrapperNameOf` gives it: a subclass of `Handle`, or a function that
# takes a plain `Handle`.
WRAPPERS = {
    "SymbolicTensor": "_rowsplit.values.tensors:SymbolicTensor",
    "RaggedTensor": "_rowsplit.values.composites:RaggedTensor",
    "SparseTensor": "_rowsplit.values.composites:SparseTensor",
    "RowPartition": "_rowsplit.values.composites:RowPartition",
    "DynamicRaggedShape": "_rowsplit.values.composites:DynamicRaggedShape",
    "RaggedTensorDynamicShape": "_rowsplit.values.composites:RaggedTensorDynamicShape",
    "TensorSpec": "_rowsplit.values.specs:TensorSpec",
    "RaggedTensorSpec": "_rowsplit.values.specs:RaggedTensorSpec",
    "SparseTensorSpec": "_rowsplit.values.specs:SparseTensorSpec",
    "RowPartitionSpec": "_rowsplit.values.specs:RowPartitionSpec",
    "DynamicRaggedShapeSpec": "_rowsplit.values.specs:TypeSpec",
    "RaggedTensorDynamicShapeSpec": "_rowsplit.values.specs:TypeSpec",
    "DatasetSpec": "_rowsplit.values.specs:DatasetSpec",
    "Dataset": "_rowsplit.data.datasets:Dataset",
    "TensorArray": "_rowsplit.state.tensor_array:TensorArray",
    "TensorArraySpec": "_rowsplit.values.specs:TypeSpec",
    "Generator": "_rowsplit.api.randomness:Generator",
    "Handle": "_rowsplit.bridge.handles:Handle",
}

_makers: dict[str, Callable[[int], Any]] = {}


def _maker(wrapper: Any) -> Callable[[int], Any]:
    return getattr(wrapper, "_adopt", None) or (lambda number: wrapper(Handle._adopt(number)))


def _handle(number: int, wrapper: str) -> Any:
    make = _makers.get(wrapper)
    if make is None:
        # A wrapper's name may also be its `module:name`.
        make = _makers[wrapper] = _maker(resolve(WRAPPERS.get(wrapper, wrapper)))
    return make(number)


@cache
def _record_type(name: str, *fields: str) -> Any:
    """The class for a named tuple that one of core's ops returns."""
    return namedtuple(name, fields)


def _eager(*facts: Any) -> Any:
    """Gives way to the tensor's own maker, whose module imports this one."""
    READERS["eager"] = resolve("_rowsplit.values.tensors:eager_tensor")
    return READERS["eager"](*facts)


class Thrown(list[Any]):
    """The description of an error that core threw, in the place of a result."""


def _graph_handle(number: int, wrapper: str) -> Any:
    value = _handle(number, wrapper)
    if wrapper == "RaggedTensor":
        value._is_symbolic = True
    return value


type Readers = dict[str, Callable[..., Any]]

# For each tag, what makes a value of its payload.
READERS: Readers = {
    "handle": _handle,
    "eager": _eager,
    "tensor": lambda dtype, dims, contents: contents,
    "named": lambda reference, items: tuple.__new__(dereference(reference), items),
    "namedTuple": lambda name, fields, items: _record_type(name, *fields)(*items),
    "dict": lambda keys, values: dict(zip(keys, values, strict=True)),
    "mapping": lambda template, values: dereference(template).fill(values),
    "float": float,
    "shape": lambda dims: resolve("_rowsplit.values.shapes:TensorShape")._of(dims),
    "object": dereference,
    "origin": context.origins.__getitem__,
    "thrown": Thrown,
}
# In a trace, core runs an op on constants at once, but to Python its result is still symbolic.
GRAPH_READERS = READERS | {"handle": _graph_handle, "eager": lambda number, *_: _handle(number, "SymbolicTensor")}

_NESTED = frozenset({list, tuple})


def decode(packed: Any, parcel: list[Any], readers: Readers) -> Any:
    """A tuple is a tag and its payload. The parcel holds the large buffers."""
    if type(packed) is list:
        return [decode(item, parcel, readers) if type(item) in _NESTED else item for item in packed]
    if type(packed) is not tuple:
        return packed
    tag = packed[0]
    if tag == "eager":
        return readers[tag](packed[1], packed)
    if tag == "tuple":
        return tuple([decode(item, parcel, readers) if type(item) in _NESTED else item for item in packed[1]])
    if tag == "buffer":
        return parcel[packed[1]]
    return readers[tag](*[decode(item, parcel, readers) if type(item) in _NESTED else item for item in packed[1:]])
