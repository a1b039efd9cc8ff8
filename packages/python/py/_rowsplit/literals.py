"""What TensorFlow refuses to make a constant of, although core could."""

from typing import Any

from _rowsplit.errors import refusal
from _rowsplit.tensors import SymbolicTensor, Tensor


def _first_tensor(value: Any) -> tuple[list[int], Tensor] | None:
    """Looks along the first items and the rows of the top list, which is where tensors are put."""
    rows = value if isinstance(value, (list, tuple)) and len(value) <= 1000 else ()
    for row, item in enumerate(rows):
        path = [row]
        while isinstance(item, (list, tuple)) and item and len(path) < 8:
            item, path = item[0], [*path, 0]
        if isinstance(item, Tensor):
            return path, item
    return None


def refuse_tensors(function: str, value: Any) -> None:
    found = (
        ([], value) if isinstance(value, Tensor if "ragged" in function else SymbolicTensor) else _first_tensor(value)
    )
    if found is None:
        return
    path, tensor = found
    item = f"the item at `{''.join(f'[{step}]' for step in path)}`" if path else "its argument"
    stack = "tf.ragged.stack" if "ragged" in function else "tf.stack"
    alone = "Use `tf.RaggedTensor.from_tensor`." if "ragged" in function else "Use the tensor as it is, or `tf.cast`."
    fix = f"Join tensors with `{stack}`." if path else alone
    kind = "TypeError" if isinstance(tensor, SymbolicTensor) else "ValueError"
    problem = f"`{function}` takes Python's own values, but {item} is a tensor."
    raise refusal(kind, "tensor-in-constant", problem, fix, path=path)
