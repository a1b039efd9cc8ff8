"""What reading a stage would change. What can be put back is, and anything else keeps the stage from being read."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import tensorflow as tf
from rowsplit.pipeline.graphs import graph_of_dataset, nodes_of
from rowsplit.pipeline.python_state import PythonState
from rowsplit.pipeline.stage import Stage
from tensorflow.python.ops import script_ops

# By how an op's type starts.
_LASTING = {
    "writes files": ("Write", "Save", "Snapshot", "DatasetToTFRecord"),
    "changes a lookup table": ("LookupTableInsert", "LookupTableRemove"),
    "uses a queue": ("QueueDequeue", "QueueEnqueue"),
    "takes elements from a service": ("DataServiceDataset",),
}
_CHANGES_VARIABLES = ("Assign", "ResourceScatter", "ResourceStrided", "ResourceCountUpTo", "Rng", "Stateful")
_PYTHON_CALLS = ("PyFunc", "PyFuncStateless", "EagerPyFunc")


def _is_file_cache(node: Any, nodes: list[Any]) -> bool:
    """A name that is worked out counts as a file's."""
    names = [it for it in nodes if it.name == node.input[1].split(":")[0]]
    return not names or any(it.op != "Const" or any(it.attr["value"].tensor.string_val) for it in names)


class Effects:
    """Of some stages of one pipeline."""

    def __init__(self) -> None:
        self.python = PythonState()
        # Those that change a variable.
        self._functions: list[Any] = []

    def obstacle_in(self, stage: Stage) -> str | None:
        """Why reading the stage might change something for good. It also notes what `undone` is to put back."""
        obstacles = []
        for part in stage.runs:
            try:
                obstacles.extend(
                    self._of_dataset(part) if isinstance(part, tf.data.Dataset) else self._of_function(part)
                )
            except Exception:
                obstacles.append("runs something that cannot be examined")
        return obstacles[0] if obstacles else None

    def _of_function(self, wrapper: Any) -> Iterator[str]:
        function = wrapper.function
        nodes = list(nodes_of(function.graph.as_graph_def()))
        if any(node.op.startswith(_CHANGES_VARIABLES) for node in nodes):
            self._functions.append(function)
        yield from self._of_nodes(nodes)
        for captured in function.captured_inputs:
            if captured.dtype == tf.variant:
                yield from self._of_dataset(captured)

    def _of_dataset(self, dataset: Any) -> Iterator[str]:
        """It is read as it stands, so its shuffles and variables are the user's own."""
        graph = graph_of_dataset(dataset)
        nodes = list(nodes_of(graph))
        for node in graph.node:
            renews = ("reshuffle_each_iteration", "rerandomize_each_iteration")
            if node.op == "ShuffleDatasetV2" or any(name in node.attr and node.attr[name].b for name in renews):
                yield "would move a shuffle on to its next order"
        if any(node.op.startswith(_CHANGES_VARIABLES) and node.op != "StatefulPartitionedCall" for node in nodes):
            yield "changes a variable"
        yield from self._of_nodes(nodes)

    def _of_nodes(self, nodes: list[Any]) -> Iterator[str]:
        types = {node.op for node in nodes}
        yield from (what for what, starts in _LASTING.items() if any(it.startswith(starts) for it in types))
        if any(it.startswith("IteratorGetNext") for it in types) and "MakeIterator" not in types:
            yield "takes elements from an iterator"
        for node in nodes:
            if node.op.startswith("CacheDataset") and _is_file_cache(node, nodes):
                yield "writes a cache file"
            if node.op in _PYTHON_CALLS:
                yield from self.python.add(script_ops._py_funcs._funcs[node.attr["token"].s.decode()])

    @contextmanager
    def undone(self) -> Iterator[None]:
        """Inside it, traced functions have copies of their variables. The user's own iterators keep the real ones."""
        own = {function: list(function.captured_inputs) for function in self._functions}
        variables = {id(it.handle): it for function in own for it in function.variables}
        copies = {key: tf.Variable(it.read_value(), trainable=False) for key, it in variables.items()}
        values = [variable.read_value() for variable in self.python.variables]
        try:
            for function, captures in own.items():
                function.set_external_captures([copies[id(it)].handle if id(it) in copies else it for it in captures])
            with self.python.undone():
                yield
        finally:
            for function, captures in own.items():
                function.set_external_captures(captures)
            for variable, value in zip(self.python.variables, values, strict=True):
                variable.assign(value)
