"""Small functions under `tf` that are no op of their own: questions, scopes, and other spellings of core's ops."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from _rowsplit.api.adapters import as_decorator
from _rowsplit.bridge.calls import call, get, op, quiet
from _rowsplit.bridge.handles import context, resolve
from _rowsplit.state.variable import Variable
from _rowsplit.values.base import is_value
from _rowsplit.values.tensors import SymbolicTensor, Tensor


def is_tensor(x: Any) -> bool:
    return isinstance(x, Variable) or (is_value(x) and call("tf.isTensor", x))


def is_symbolic_tensor(tensor: Any) -> bool:
    return isinstance(tensor, SymbolicTensor)


def executing_eagerly() -> bool:
    return not context.tracing


def get_static_value(tensor: Any, partial: bool = False) -> Any:
    if isinstance(tensor, SymbolicTensor) and not call("isSymbolic", tensor):
        return resolve("numpy._core:unwrap")(Tensor.__array__(tensor))
    if not isinstance(tensor, SymbolicTensor):
        return (
            tensor.numpy() if isinstance(tensor, Tensor) else None if is_value(tensor) or is_tensor(tensor) else tensor
        )
    known = call("internal.knownNumbers", tensor)
    if known is None or None in known:
        return None
    with quiet:
        return op("constant", known, {"dtype": tensor.dtype, "shape": get(tensor, "shape")}).numpy()


def name_scope(name: str) -> AbstractContextManager[str]:
    """Ops have no names here, so a scope has nothing to rename."""
    return nullcontext(f"{name}/")


def device(device_name: str | None) -> AbstractContextManager[None]:
    """Everything runs in one place, as it does in TensorFlow on a machine with one CPU."""
    return nullcontext()


def get_logger() -> Any:
    return resolve("logging:getLogger")("tensorflow")


def numpy_function(func: Any = None, inp: Any = None, Tout: Any = None, stateful: bool = True, name: Any = None) -> Any:
    """`tf.py_function` on arrays. In a trace, the dtype of each result must be exactly the declared one."""
    if inp is None:
        return as_decorator(numpy_function, {"Tout": Tout} if func is None else {"func": func, "Tout": Tout})
    asarray: Callable[..., Any] = resolve("numpy:asarray")

    def on_arrays(*tensors: Any) -> Any:
        result = func(*(tensor.numpy() for tensor in tensors))
        several = [] if result is None else result if isinstance(result, (list, tuple)) else [result]
        with quiet:
            results = [op("convertToTensor", asarray(item)) for item in several]
        return results if isinstance(Tout, (list, tuple)) or len(results) != 1 else results[0]

    if context.tracing:
        return op("pyFunction", on_arrays, inp, Tout)
    with quiet:
        inputs = [op("convertToTensor", item) for item in inp]
    result = on_arrays(*inputs)
    return result[0] if isinstance(result, list) and len(result) == 1 else result
