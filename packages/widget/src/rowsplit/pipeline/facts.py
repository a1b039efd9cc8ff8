"""What core's findings read of a pipeline, beyond its elements: its functions' graphs, and its neighbours."""

from contextlib import suppress
from typing import Any

import numpy as np
import tensorflow as tf
from rowsplit.pipeline.elements import Element
from rowsplit.pipeline.stage import Stage
from rowsplit.pipeline.walk import stages_of
from rowsplit.values.tensors import array_of, size_of
from tensorflow.python.data.util import nest, structure

_MOST_NODES = 2000
_MOST_NEIGHBOURS = 16
_MOST_OPERANDS = 8
_OPERAND_BYTES = 2048
_MOST_COLUMN_VALUES = 2**21
# A column of labels matters only if it is sorted, and so has few stretches of one label, each of several rows.
_MOST_RUNS, _SHORTEST_MEAN_RUN = 4000, 4
# An op that draws numbers or calls Python would not give the same operand a second time.
_HARMLESS_STATE = ("LookupTableFind", "LookupTableSize", "ReadVariableOp", "Assert", "Placeholder")


def _leaves_of_components(spec: Any) -> list[int]:
    leaves = [it for it in nest.flatten(spec) if structure.get_flat_tensor_specs(it)]
    return [at for at, leaf in enumerate(leaves) for _ in structure.get_flat_tensor_specs(leaf)]


def _constant(op: Any) -> float | None:
    (output,) = op.outputs
    is_number = output.shape.rank == 0 and (output.dtype.is_floating or output.dtype.is_integer)
    return float(tf.get_static_value(output)) if is_number else None


def _inner_types(op: Any, library: dict[str, Any]) -> list[str]:
    waiting, seen, types = [op.node_def], set(), set()
    while waiting:
        for name in {it.func.name for it in waiting.pop().attr.values()} & library.keys() - seen:
            seen.add(name)
            waiting += library[name].node_def
            types |= {node.op for node in library[name].node_def}
    return sorted(types)


def graph_of(stage: Stage) -> dict[str, Any] | None:
    """The nodes of a stage's function, and the node that gives each leaf of its result."""
    function = stage.function and stage.function.function
    ops = function.graph.get_operations() if function else []
    if not 0 < len(ops) <= _MOST_NODES:
        return None
    at = {op.name: position for position, op in enumerate(ops)}
    library = {it.signature.name: it for it in function.graph.as_graph_def().library.function}
    leaves = dict(
        zip((it.op.name for it in function.inputs), _leaves_of_components(stage.inputs[0].spec), strict=False)
    )
    nodes = [
        {
            "type": op.type,
            "inputs": [at[it.op.name] for it in op.inputs],
            "dtype": op.outputs[0].dtype.name if op.outputs else "",
            "constant": _constant(op) if op.type == "Const" else None,
            "leaf": leaves.get(op.name),
            "seed": (op.get_attr("seed2") or None) if "seed2" in op.node_def.attr else None,
            "inner": _inner_types(op, library),
        }
        for op in ops
    ]
    results = zip(_leaves_of_components(stage.function.output_structure), function.outputs, strict=False)
    return {"nodes": nodes, "outputs": list({leaf: at[output.op.name] for leaf, output in results}.values())}


def _needed_for(tensors: list[Any]) -> set[Any]:
    waiting, ops = [it.op for it in tensors], set()
    while waiting:
        if (op := waiting.pop()) not in ops:
            ops.add(op)
            waiting += [*(it.op for it in op.inputs), *op.control_inputs]
    return ops


def _operand_reader(function: Any, op: Any) -> Any:
    """Runs the part of the function that gives an op its data. Of a lookup it also tells the keys that are unknown."""
    is_lookup = op.type.startswith("LookupTableFind")
    wanted = list(op.inputs[:2] if is_lookup else op.inputs[:1])
    ops = _needed_for([*wanted, *function.inputs])
    part, needed = function.graph.as_graph_def(), {it.name for it in ops}
    for at in reversed(range(len(part.node))):
        if part.node[at].name not in needed:
            del part.node[at]
    if any(it.op_def.is_stateful and not it.type.startswith(_HARMLESS_STATE) for it in ops):
        return None
    if any(it.type.startswith(("PyFunc", "EagerPyFunc")) for it in ops):
        return None

    def read(*components: Any) -> Any:
        given = map(tf.convert_to_tensor, (*components, *function.captured_inputs))
        inputs = {it.name: value for it, value in zip(function.inputs, given, strict=True)}
        *table, value = tf.graph_util.import_graph_def(part, inputs, [it.name for it in wanted])
        if not is_lookup:
            return value, None
        # Only an unknown key gets an answer that depends on the default.
        defaults = [tf.constant(it, op.outputs[0].dtype) for it in (0, 1)]
        answers = [tf.raw_ops.LookupTableFindV2(table_handle=table[0], keys=value, default_value=it) for it in defaults]
        return value, tf.reshape(answers[0] != answers[1], [-1])

    specs = [
        tf.TensorSpec(it.shape, it.dtype)
        for it in function.inputs[: len(function.inputs) - len(function.captured_inputs)]
    ]
    return tf.function(read, autograph=False).get_concrete_function(*specs)


def operands_of(stage: Stage, inputs: list[Element]) -> list[dict[str, Any]]:
    """The keys of each lookup and the values of each cast to integers, for the first few of the stage's inputs."""
    function = stage.function.function if stage.name == "map" else None
    ops = list(enumerate(function.graph.get_operations() if function else []))
    watched = [
        (at, op) for at, op in ops if op.type in ("Cast", "LookupTableFindV2") and op.outputs[0].dtype.is_integer
    ]
    operands = []
    for at, op in watched[:_MOST_OPERANDS]:
        # Without its operands, a finding is only not made.
        with suppress(Exception):
            read = _operand_reader(function, op)
            results = [read(*it.components) for it in inputs] if read else []
            if all(
                size_of(array_of(value)) <= _OPERAND_BYTES * (1 if unknown is None else 8) for value, unknown in results
            ):
                operands += [
                    {"op": at, "value": it, "unknown": None if unknown is None else unknown.numpy().tolist()}
                    for it, unknown in results
                ]
    return operands


def _are_labels(rows: Any) -> bool:
    """Strings, whole numbers or one-hot rows."""
    if rows.dtype == object:
        return rows.shape[1] == 1
    if rows.shape[1] == 1:
        return bool(np.all(rows == np.floor(rows.real)))
    return bool(np.all((rows == 1).sum(axis=1) == 1) and np.all((rows != 0).sum(axis=1) == 1))


def _classes_of(tensor: Any) -> Any:
    """The labels are numbered, so that an output holds their order, and no value of a row that it does not show."""
    if tensor.shape.rank > 2 or not 0 < tensor.shape.num_elements() <= _MOST_COLUMN_VALUES:
        return None
    rows = array_of(tensor).reshape(tensor.shape[0], -1)
    starts = np.flatnonzero(np.append(True, (rows[1:] != rows[:-1]).any(axis=1)))
    is_sorted = len(starts) <= min(_MOST_RUNS, len(rows) // _SHORTEST_MEAN_RUN) and _are_labels(rows[starts])
    if len(starts) > 1 and not is_sorted:
        return None
    numbers: dict[Any, int] = {}
    classes = [numbers.setdefault(tuple(row), len(numbers)) for row in rows[starts].tolist()]
    return tf.constant(np.repeat(np.array(classes, np.int16), np.diff(starts, append=len(rows))))


def columns_of(stage: Stage) -> list[Any] | None:
    """By leaf, the classes in each tensor of `from_tensor_slices` that is constant, or a sorted column of labels."""
    specs = nest.flatten(stage.spec)
    if stage.name != "from_tensor_slices" or any(type(it) is not tf.TensorSpec for it in specs):
        return None
    with suppress(Exception):
        return [_classes_of(it) for it in stage.dataset._tensors]
    return None


def cuts_beside(stages: list[Stage], variables: dict[str, Any]) -> list[list[Stage]]:
    """Among the user's variables, the other pipelines that take or skip a part of the same source."""
    own = {id(stage.dataset) for stage in stages}
    others = [it for it in variables.values() if issubclass(type(it), tf.data.Dataset) and id(it) not in own]
    cuts: dict[int, list[Stage]] = {}
    for dataset in others[:_MOST_NEIGHBOURS] if any(stage.name == "shuffle" for stage in stages) else []:
        for stage in stages_of(dataset, True):
            if stage.name in ("take", "skip") and id(stage.dataset) not in own:
                if any(id(it.dataset) in own for it in stage.upstream()):
                    cuts[id(stage.dataset)] = stages_of(stage.dataset, True)
    return list(cuts.values())
