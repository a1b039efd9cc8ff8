"""One trace of a function, and its replay."""

import inspect
from typing import Any

from _rowsplit.aside.runtime import is_set_aside, looking
from _rowsplit.bridge.calls import call, op, quiet
from _rowsplit.bridge.handles import context
from _rowsplit.failures.errors import refusal
from _rowsplit.state.tensor_array import TensorArray
from _rowsplit.tracing.inputs import Inputs, as_inputs, flatten, map_structure
from _rowsplit.values.base import is_value
from _rowsplit.values.specs import TypeSpec


class InaccessibleTensorError(ValueError):
    __module__ = "tensorflow.python.framework.errors_impl"


def _escaped(name: str) -> BaseException:
    problem = f"`{name}` uses a symbolic tensor outside the loop, the branch or the function that made it."
    fix = "A traced loop cannot fill a Python list: write to a `tf.TensorArray`. From a branch, assign a variable."
    error = InaccessibleTensorError(f"{problem} {fix}")
    vars(error)["diagnosis"] = {"code": "symbolic-value-escaped", "fix": fix}
    return error


def _is_output(leaf: Any) -> bool:
    return leaf is not None and not is_set_aside(leaf)


def _as_output(leaf: Any, is_outermost: bool) -> Any:
    if is_outermost and isinstance(leaf, TensorArray):
        problem = "A `tf.function` returns a `TensorArray`, which cannot be read outside it."
        raise refusal("AttributeError", "function-result", problem, "Return its `stack()` or `concat()`.")
    if leaf is None or is_value(leaf):
        return leaf
    try:
        return op("convertToTensor", leaf)
    except (TypeError, ValueError):
        problem = f"A `tf.function` must return tensors, but this one returns a {type(leaf).__name__}."
        raise refusal("TypeError", "function-result", problem, "Return tensors, or nests of them.") from None


class ConcreteFunction:
    """One trace of a function."""

    def __init__(self, owner: Any, inputs: Inputs, specs: list[Any]) -> None:
        self._name, self._signature = owner.__name__, owner._signature
        self._specs = specs
        self._outline: Any = None
        self._arguments = inputs.filled(specs)
        is_outermost = not context.tracing

        def body(symbols: list[Any]) -> list[Any]:
            given = inputs.filled(symbols)
            bound = inspect.BoundArguments(self._signature, given)  # pyright: ignore[reportArgumentType]
            result = owner.python_function(*bound.args, **bound.kwargs)
            with quiet, looking:
                self._outline = map_structure(lambda leaf: 0 if _is_output(leaf) else leaf, result)
                return [_as_output(leaf, is_outermost) for leaf in flatten(result) if _is_output(leaf)]

        self._replay, output_specs, self._has_captures = call("trace", specs, body)
        if self._has_captures and not context.tracing:
            raise _escaped(self._name)
        self.structured_outputs = self._packed(output_specs)

    def _packed(self, values: list[Any]) -> Any:
        given = iter(values)
        with quiet, looking:
            return map_structure(lambda leaf: next(given) if _is_output(leaf) else leaf, self._outline)

    def _run(self, values: list[Any]) -> Any:
        return self._packed(call("apply", self._replay, values))

    @property
    def structured_input_signature(self) -> tuple[tuple[Any, ...], dict[str, Any]]:
        bound = inspect.BoundArguments(self._signature, self._arguments)  # pyright: ignore[reportArgumentType]
        return bound.args, bound.kwargs

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        given = {**self._arguments, **self._signature.bind_partial(*args, **kwargs).arguments}
        inputs = Inputs({name: as_inputs(self._arguments[name], value, name) for name, value in given.items()})
        if inputs.key != Inputs(self._arguments).key or any(isinstance(value, TypeSpec) for value in inputs.values):
            problem = f"These arguments are not those that `{self._name}` was traced with: {self._arguments}."
            raise refusal("TypeError", "input-does-not-fit-signature", problem, "Call the `tf.function` itself.")
        return self._run(inputs.values)

    def pretty_printed_signature(self, verbose: bool = True) -> str:
        inputs = "".join(f"  {name}: {spec!r}\n" for name, spec in self._arguments.items())
        return f"Input Parameters:\n{inputs}Output Type:\n  {self.structured_outputs!r}"

    def __repr__(self) -> str:
        return f"ConcreteFunction {self.pretty_printed_signature()}"
