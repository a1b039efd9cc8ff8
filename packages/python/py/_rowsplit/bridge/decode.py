"""JavaScript's values on their way to Python."""

from collections import namedtuple
from collections.abc import Callable
from functools import cache
from json import JSONDecoder
from typing import Any

from _rowsplit.bridge.handles import Handle, context, dereference, resolve

# What wraps each kind of object, by the name that `wrapperNameOf` gives it: a subclass of `Handle`, or a function that
# takes a plain `Handle`.
WRAPPERS = {
    "EagerTensor": "_rowsplit.values.tensors:EagerTensor",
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


_READERS: dict[str, Callable[..., Any]] = {
    "handle": _handle,
    "tuple": tuple,
    "named": lambda reference, items: tuple.__new__(dereference(reference), items),
    "record": lambda name, fields, items: _record_type(name, *fields)(*items),
    "dict": lambda keys, values: dict(zip(keys, values, strict=True)),
    "mapping": lambda template, values: dereference(template).fill(values),
    "bytes": lambda text: text.encode("latin-1"),
    "int": int,
    "float": float,
    "shape": lambda dims: resolve("_rowsplit.values.shapes:TensorShape")._of(dims),
    "object": dereference,
    "origin": context.origins.__getitem__,
}


def _read(pairs: list[tuple[str, Any]]) -> Any:
    tag, payload = pairs[0]
    return _READERS[tag](*payload)


_scan = JSONDecoder(object_pairs_hook=_read).raw_decode


def _graph_handle(number: int, wrapper: str) -> Any:
    value = _handle(number, "SymbolicTensor" if wrapper == "EagerTensor" else wrapper)
    if wrapper == "RaggedTensor":
        value._is_symbolic = True
    return value


def _read_in_graph(pairs: list[tuple[str, Any]]) -> Any:
    return _graph_handle(*pairs[0][1]) if pairs[0][0] == "handle" else _read(pairs)


_scan_in_graph = JSONDecoder(object_pairs_hook=_read_in_graph).raw_decode


def decode(message: str, in_graph: bool = False) -> Any:
    """In a trace, core runs an op on constants at once. With `in_graph` its result is still symbolic to Python."""
    return (_scan_in_graph if in_graph else _scan)(message)[0]
