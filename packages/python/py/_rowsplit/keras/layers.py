"""Keras's layers. Each class is made from its declaration in core; only a user's subclass has code in Python."""

from functools import cache, partialmethod
from typing import Any

from _rowsplit.api.ops import Arguments, Operation, operation, with_ops
from _rowsplit.bridge.calls import call, get
from _rowsplit.bridge.encode import Tagged, exact
from _rowsplit.bridge.handles import Handle, Reference, resolve
from _rowsplit.failures.errors import refusal, unsupported
from _rowsplit.keras.arguments import METHODS, PROPERTIES, for_constructor, parameters_of, unconverted
from _rowsplit.values.base import Wrapper
from _rowsplit.values.shapes import TensorShape

_BASE = "keras.layers.Layer"

_FOR_MODELS = set(
    """add_loss add_weight compile evaluate fit load_weights save save_weights summary trainable_variables
    trainable_weights""".split()
)
_LACKING = {
    **dict.fromkeys(
        "from_config get_config get_weights set_weights variables weights".split(),
        "Keep the arguments that made the layer, or read what it learned, as `get_vocabulary()` does.",
    ),
    "predict": "Call the layer on the data.",
}


def _bind(constructor: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Arguments:
    try:
        return constructor.bind(args, kwargs)
    except TypeError as error:
        facts = vars(error)["diagnosis"]
        if facts["code"] != "unknown-option" or constructor.core_name.endswith(("Discretization", "Sequential")):
            raise
        # Keras gathers unknown keywords, and then refuses them itself.
        reclassed = ValueError(str(error))
        vars(reclassed).update(diagnosis=facts)
        raise reclassed from None


def _default_seed(constructor: Operation) -> int:
    """Keras draws it from Python's `random`. `RandomCrop` draws two, and uses the last."""
    from random import randint

    return [randint(1, 10**9) for _ in range(2 if constructor.__name__ == "RandomCrop" else 1)][-1]


def _as_tuples(shapes: Any) -> Any:
    if isinstance(shapes, TensorShape):
        return None if shapes.rank is None else tuple(shapes.as_list())
    if isinstance(shapes, dict):
        return {key: _as_tuples(shape) for key, shape in shapes.items()}  # pyright: ignore[reportUnknownVariableType]
    return type(shapes)(map(_as_tuples, shapes)) if type(shapes) in (list, tuple) else shapes


class _Built:
    """Reads core's flag, unless a user's `build` has assigned `self.built`."""

    def __get__(self, layer: Any, owner: type | None = None) -> bool:
        return layer is not None and layer._number != 0 and call("layers.isBuilt", layer)


@with_ops(_BASE)
class Layer(Wrapper):
    __module__ = "keras.layers"
    _core_name = _BASE
    built = _Built()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        constructor = operation(self._core_name)
        given = _bind(constructor, args, kwargs)
        if self._core_name == _BASE:
            self._become(self._subclassed(constructor, given))
        elif type(self).call is not _call_declared:
            subject = f"replacing the `call` of `{constructor.__name__}`"
            raise unsupported("subclass", subject, "Extend `keras.layers.Layer`, and call that layer from its `call`.")
        else:
            is_random, has_own_seed = "seed" in constructor.parameters, given.get("seed") is not None
            if is_random and not has_own_seed:
                given["seed"] = _default_seed(constructor)
            self._become(constructor.run(for_constructor(given)))
            if is_random:
                resolve("_rowsplit.aside.randomness:note_layer")(self, has_own_seed)
        self.trainable = given.get("trainable", True)

    def _become(self, made: "Layer") -> None:
        # Core gives this very object back from now on, as in `Sequential.layers`.
        self._take(made)
        wrapper = Reference(self)
        self._references |= {wrapper}
        call("layers.setWrapper", self, Tagged("object", wrapper.number, type(self).__name__, None, None))
        self.name: str = get(self, "name")

    def _subclassed(self, constructor: Operation, given: Arguments) -> Any:
        parameters = parameters_of(self.call)
        training = parameters.get("training")
        default = training.default if training and isinstance(training.default, bool) else None

        def build(shapes: Any) -> None:
            if not vars(self).get("built"):
                self.build(_as_tuples(shapes))

        def run(args: list[Any], keywords: Arguments) -> Any:
            by_position = list(parameters)[: len(args)]
            if training is None or "training" in by_position:
                del keywords["training"]
            return exact(unconverted(self.call)(*args, **keywords))

        return call("layers.subclassed", type(self).__name__, constructor.run(given), default, build, run)

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        if not self._number:
            problem = f"The `__init__` of `{type(self).__name__}` did not call `super().__init__()`."
            raise refusal("RuntimeError", "layer-not-initialized", problem, "Call it first.")
        if self._core_name == _BASE:
            keywords = {name: value if name == "training" else exact(value) for name, value in kwargs.items()}
        else:
            keywords = {_camel_case(name): value for name, value in kwargs.items()}
        return call("layers.apply", self, list(args), keywords)

    def build(self, input_shape: Any) -> None:
        """Runs once, before the first call."""

    def call(self, *args: Any, **kwargs: Any) -> Any:
        fix = "Define a method `call` that takes the inputs and returns the result."
        raise refusal("NotImplementedError", "layer-without-call", f"`{type(self).__name__}` has no `call`.", fix)

    def __getattr__(self, name: str) -> Any:
        if name in _FOR_MODELS:
            return resolve("_rowsplit.aside.imports:tensorflow_member")(f"tf.keras.Model().{name}")
        if name in _LACKING:
            raise unsupported("name", f"`{type(self).__name__}.{name}`", _LACKING[name], "AttributeError")
        return super().__getattr__(name)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} name={vars(self).get('name')}, built={self.built}>"

    __str__ = __repr__

    def __format__(self, spec: str) -> str:
        return format(repr(self), spec)


def _camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.title() for word in others)


def _call_declared(self: Layer, /, *args: Any, **kwargs: Any) -> Any:
    return self(*args, **kwargs)


@cache
def layer_class(core_name: str) -> type[Layer]:
    """The class for the layer that core declares under a name such as `keras.layers.Identity`."""
    if core_name == _BASE:
        return Layer
    members: dict[str, Any] = {"_core_name": core_name, "__module__": Layer.__module__, "call": _call_declared}
    members |= PROPERTIES.get(core_name, {})
    made = with_ops(core_name)(type(core_name.rpartition(".")[2], (Layer,), members))
    for name in METHODS.keys() & vars(made).keys():
        setattr(made, name, partialmethod(METHODS[name], vars(made)[name]))
    return made


def wrapped(handle: Handle) -> Layer:
    wrapper, kind = call("layers.describe", handle)
    if wrapper is not None:
        return wrapper
    layer = object.__new__(layer_class(f"keras.layers.{kind}"))
    layer._take(handle)
    layer.name = get(layer, "name")
    return layer
