"""In a trace, TensorFlow makes no constant of a tensor. Core cannot tell, since it holds those that are constant."""

from typing import Any

from _rowsplit.failures.errors import refusal
from _rowsplit.values.tensors import SymbolicTensor


def refuse_tensors(function: str, value: Any) -> None:
    """Looks along the first items, and leaves any other tensor in a list to core."""
    item, depth = value, 0
    while isinstance(item, (list, tuple)) and item and depth < 8:
        item, depth = item[0], depth + 1
    if not isinstance(item, SymbolicTensor):
        return
    stack = "tf.ragged.stack" if "ragged" in function else "tf.stack"
    alone = "Use `tf.RaggedTensor.from_tensor`." if "ragged" in function else "Use the tensor as it is, or `tf.cast`."
    place = f"the item at `{'[0]' * depth}`" if depth else "its argument"
    problem = f"`{function}` takes Python's own values, but {place} is a tensor."
    fix = f"Join tensors with `{stack}`." if depth else alone
    raise refusal("TypeError", "tensor-in-constant", problem, fix, path=[0] * depth)
