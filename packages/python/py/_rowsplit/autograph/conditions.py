"""What makes an `if` or a `while` a part of the trace."""

from typing import Any

from _rowsplit.failures.errors import refusal
from _rowsplit.state.variable import Variable
from _rowsplit.values.tensors import Tensor


def is_dense(value: Any) -> bool:
    """As in TensorFlow, even a tensor from outside the function counts, though its value is known."""
    return isinstance(value, (Tensor, Variable))


def checked_test(test: Any) -> Any:
    if not is_dense(test) or (test.dtype.is_bool and test.shape.num_elements() in (1, None)):
        return test
    problem = f"A condition must be one bool, but this is {test.dtype.name} of shape {test.shape}."
    fix = "Combine its values with `tf.reduce_all` or `tf.reduce_any`, or choose cell by cell with `tf.where`."
    if not test.dtype.is_bool:
        fix = "Compare it, as in `x != 0`, or test `x is not None`."
    raise refusal("InvalidArgumentError", "predicate-not-scalar", problem, fix)
