"""The arguments and results of layers that need more than naming."""

from collections.abc import Callable, Iterable, Iterator, Mapping, MappingView, Sequence
from typing import Any

from _rowsplit.api.ops import Arguments, Operation
from _rowsplit.autograph.directives import do_not_convert
from _rowsplit.bridge.calls import op, quiet
from _rowsplit.bridge.encode import Tagged, exact
from _rowsplit.bridge.handles import Handle, Reference, resolve
from _rowsplit.bridge.kinds import is_numpy
from _rowsplit.failures.errors import OperatorNotAllowedInGraphError


def unconverted(function: Callable[..., Any]) -> Callable[..., Any]:
    """Keras 3 calls a layer's code without AutoGraph, so an `if` or a `for` on a tensor fails there."""

    def run(*args: Any, **kwargs: Any) -> Any:
        try:
            return do_not_convert(function)(*args, **kwargs)
        except OperatorNotAllowedInGraphError as error:
            problem = "Keras traces the code in a layer as plain Python, which cannot test or loop over a tensor."
            fix = "Put `@tf.function` on that `call` or function, or use `tf.cond`, `tf.where` or `tf.map_fn`."
            error.args = (f"{problem} {fix}",)
            vars(error).update(diagnosis={"code": "symbolic-value", "fix": fix})
            raise

    return run


def parameters_of(function: Callable[..., Any]) -> Mapping[str, Any]:
    from inspect import signature

    try:
        return signature(function).parameters
    except ValueError:
        return {}


def _with_keywords(function: Callable[..., Any], keywords: Arguments) -> Callable[[Any, Arguments], Any]:
    """`Lambda` passes its `arguments` by name, and `training` and `mask` to a function that names them."""
    named = parameters_of(function)

    def run(inputs: Any, settings: Arguments) -> Any:
        offered = {"training": settings["training"], "mask": None}
        return exact(
            unconverted(function)(inputs, **{name: offered[name] for name in offered if name in named} | keywords)
        )

    return run


def _unordered(value: Any) -> Any:
    """The keys of a dict would cross as a list, which Keras does not take them for."""
    return Tagged("object", 0, type(value).__name__, "...", None) if isinstance(value, MappingView) else value


def for_constructor(given: Arguments) -> Arguments:
    if callable(given.get("function")):
        return given | {"function": _with_keywords(given["function"], given.get("arguments") or {}), "arguments": None}
    given = given | {name: unconverted(given[name]) for name in ("standardize", "split") if callable(given.get(name))}
    return given | {"vocabulary": _unordered(given["vocabulary"])} if "vocabulary" in given else given


def adapt(self: Any, operation: Operation, *args: Any, **kwargs: Any) -> None:
    """A generator or a set crosses one item at a time."""
    given = operation.bind((self, *args), kwargs)
    data = given["data"]
    if not isinstance(data, Iterable) or isinstance(data, (Handle, Sequence, Mapping)) or is_numpy(data):
        return operation.run(given)
    items: Iterator[Any] = iter(data)
    pull = Reference(lambda: next(([item] for item in items), []))
    return operation.run(given | {"data": Tagged("iterator", pull.number)})


def add(self: Any, operation: Operation, *args: Any, **kwargs: Any) -> None:
    given = operation.bind((self, *args), kwargs)
    operation.run(given)
    # Core now holds the layer, so the Python code in it must live as long as this one does.
    self._references |= given["layer"]._references


def get_vocabulary(self: Any, operation: Operation, include_special_tokens: bool = True) -> list[Any]:
    """As in Keras, the layer's own tokens are numpy's scalars, and the special ones are plain."""
    numpy = resolve("numpy")
    tokens = operation(self, bool(include_special_tokens))
    with quiet:
        own = operation(self, False)
    specials = tokens[: len(tokens) - len(own)]
    scalar = numpy.int64 if self.dtype == "int64" else numpy.str_
    return specials + [scalar(token.decode() if type(token) is bytes else token) for token in own]


def bin_boundaries(self: Any) -> list[float] | None:
    """A whole number crosses as an integer."""
    values = op("keras.layers.Discretization.binBoundaries", self)
    return values and [float(value) for value in values]


def _in_model(self: Any, *_: Any) -> Any:
    """Whatever is computed from a `keras.Input` is part of a model."""
    return resolve("_rowsplit.aside.imports:tensorflow_member")("tf.keras.Input()")


_OPERATORS = ["getitem", *(side + name for name in ("add", "mul", "sub", "truediv") for side in ("", "r"))]

METHODS: dict[str, Callable[..., Any]] = {"adapt": adapt, "add": add, "get_vocabulary": get_vocabulary}
PROPERTIES: dict[str, dict[str, Any]] = {
    "keras.layers.Discretization": {"bin_boundaries": property(bin_boundaries)},
    "keras.layers.InputLayer": {"shape": property(_in_model), "__iter__": None}
    | {f"__{name}__": _in_model for name in _OPERATORS},
}
