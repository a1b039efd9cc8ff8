"""Traces a function once for each kind of input, and picks among its traces."""

import inspect
from collections.abc import Callable
from functools import update_wrapper
from types import MethodType
from typing import Any

from _rowsplit.aside.runtime import count_lost
from _rowsplit.autograph.directives import converting, do_not_convert
from _rowsplit.bridge.calls import quiet
from _rowsplit.failures.errors import refusal, unsupported
from _rowsplit.tracing.concrete import ConcreteFunction
from _rowsplit.tracing.inputs import Inputs, as_inputs, flatten
from _rowsplit.values.specs import TypeSpec

# These only steer TensorFlow's compiler, and change no result.
_COMPILER_OPTIONS = {"jit_compile", "experimental_compile", "experimental_implements", "experimental_attributes"}

settings = {"run_eagerly": False}


class Function:
    """What `tf.function` makes of a Python function."""

    __name__ = "function"

    def __init__(self, python_function: Callable[..., Any], input_signature: Any, reduce_retracing: bool) -> None:
        update_wrapper(self, python_function, updated=())
        self.python_function = self._rowsplit_function = python_function
        self.input_signature = input_signature
        self._reduce_retracing = reduce_retracing
        self._signature = inspect.signature(python_function)
        self._traces: dict[Any, list[ConcreteFunction]] = {}
        self._tracing_count = 0

    def __get__(self, instance: Any, owner: type | None = None) -> "Function":
        if instance is None:
            return self
        # The instance keeps its own traces where it can, so that they go when it does.
        methods = vars(instance).setdefault("_tf_functions", {}) if hasattr(instance, "__dict__") else {}
        if self not in methods or methods[self].python_function.__self__ is not instance:
            method = MethodType(self.python_function, instance)
            methods[self] = Function(method, self.input_signature, self._reduce_retracing)
        return methods[self]

    def _declared(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[Inputs, list[Any] | None]:
        """The inputs of a call, and the specs that `input_signature` gives them."""
        bound = self._signature.bind(*args, **kwargs)
        bound.apply_defaults()
        if self.input_signature is None:
            return Inputs(dict(bound.arguments)), None
        try:
            declared = self._signature.bind(*self.input_signature).arguments
        except TypeError as error:
            problem = f"`input_signature` does not fit the parameters of `{self.__name__}`: {error}."
            raise refusal("TypeError", "bad-signature", problem, "Give one spec for each parameter.") from None
        given = {name: as_inputs(specs, bound.arguments[name], name) for name, specs in declared.items()}
        inputs = Inputs({**bound.arguments, **given})
        return inputs, Inputs({**bound.arguments, **declared}).specs

    def _trace_for(self, inputs: Inputs, declared: list[Any] | None, exactly: bool = False) -> ConcreteFunction:
        specs = declared or inputs.specs
        traces = self._traces.get(inputs.key, [])
        for fits in (
            lambda mine, theirs: mine == theirs,
            lambda mine, theirs: not exactly and mine.is_subtype_of(theirs),
        ):
            for trace in traces:
                if all(map(fits, specs, trace._specs)):
                    return trace
        for trace in traces if self._reduce_retracing else ():
            common = [
                mine.most_specific_common_supertype([theirs]) for mine, theirs in zip(specs, trace._specs, strict=True)
            ]
            specs = specs if any(spec is None for spec in common) else common
        self._tracing_count += 1
        with converting(True):
            trace = ConcreteFunction(self, inputs, specs)
        if not trace._has_captures:
            self._traces[inputs.key] = [*traces, trace]
        return trace

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        if settings["run_eagerly"]:
            return self.python_function(*args, **kwargs)
        inputs, declared = self._declared(args, kwargs)
        lost = count_lost()
        if any(isinstance(value, TypeSpec) for value in inputs.values):
            problem = f"`{self.__name__}` was called with a spec, which has no values."
            raise refusal("TypeError", "wrong-argument-kind", problem, "Pass specs to `get_concrete_function`.")
        trace = self._trace_for(inputs, declared)
        if count_lost() != lost:
            # It read variables that an optimizer then changed. Their names now stand for what is set aside.
            self._traces.clear()
            trace = self._trace_for(inputs, declared)
        return trace._run(inputs.values)

    def get_concrete_function(self, /, *args: Any, **kwargs: Any) -> ConcreteFunction:
        return self._trace_for(*self._declared(args or (() if kwargs else self.input_signature or ()), kwargs), True)

    def experimental_get_tracing_count(self) -> int:
        return self._tracing_count

    def pretty_printed_concrete_signatures(self) -> str:
        return "\n\n".join(trace.pretty_printed_signature() for traces in self._traces.values() for trace in traces)


def function(
    func: Any = None,
    input_signature: Any = None,
    autograph: bool = True,
    *,
    reduce_retracing: bool = False,
    **options: Any,
) -> Any:
    """Traces `func` on symbolic tensors, once for each kind of input."""
    reduce_retracing = reduce_retracing or bool(options.pop("experimental_relax_shapes", False))
    for name in options.keys() - _COMPILER_OPTIONS:
        raise unsupported("option", f"the option `{name}` of `tf.function`", "Leave it out.")
    if input_signature is not None:
        with quiet:
            has_specs = all(isinstance(leaf, TypeSpec) for leaf in flatten(input_signature))
        if not isinstance(input_signature, (list, tuple)) or not has_specs:
            fix = "Write it as `[tf.TensorSpec([None], tf.int32)]`, with one spec for each parameter."
            raise refusal("TypeError", "bad-signature", "`input_signature` must be a list of specs.", fix)
        input_signature = tuple(input_signature)

    def make(func: Callable[..., Any]) -> Function:
        return Function(func if autograph else do_not_convert(func), input_signature, reduce_retracing)

    return make if func is None else make(func)


def run_functions_eagerly(run_eagerly: bool) -> None:
    settings["run_eagerly"] = bool(run_eagerly)


def functions_run_eagerly() -> bool:
    return settings["run_eagerly"]
