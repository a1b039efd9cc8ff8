"""The few ops whose Python arguments need more than naming."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from _rowsplit.api.ops import Arguments, Operation
from _rowsplit.api.ops import operation as operation_named
from _rowsplit.bridge.calls import call, quiet
from _rowsplit.bridge.encode import LITERAL, Sent, exact
from _rowsplit.bridge.handles import context, resolve
from _rowsplit.bridge.kinds import arity_of, is_numpy
from _rowsplit.data.generators import from_generator
from _rowsplit.failures.errors import refusal
from _rowsplit.values.base import is_value
from _rowsplit.values.dtypes import DTYPES, as_dtype
from _rowsplit.values.shapes import shape_like

type Adapter = Callable[[Operation, tuple[Any, ...], Arguments], Any]


def _passing(function: Any) -> Any:
    """A function whose results core only passes on."""
    return (lambda *args: exact(function(*args))) if callable(function) else function


def _nest(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    given = operation.bind(args, kwargs)
    for name, value in given.items():
        if name in ("func", "traverse_fn"):
            given[name] = _passing(value)
        elif name == operation._rest:
            given[name] = [exact(item) for item in value]
        elif name in ("check_types", "expand_composites"):
            given[name] = bool(value)
        else:
            given[name] = exact(value)
    result = operation.run(given)
    return iter(result) if operation.core_name == "nest.yieldFlatPaths" else result


def _cond(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    given = operation.bind(args, kwargs)
    if not context.tracing:
        given.update(true_fn=_passing(given["true_fn"]), false_fn=_passing(given["false_fn"]))
    return operation.run(given)


def _cases(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    def passing(item: Any) -> Any:
        if isinstance(item, dict):
            return [(key, _passing(function)) for key, function in item.items()]
        return [passing(each) for each in item] if isinstance(item, (list, tuple)) else _passing(item)

    given = operation.bind(args, kwargs)
    return operation.run(given if context.tracing else {name: passing(value) for name, value in given.items()})


def _map_flat_values(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    if not args or not callable(args[0]):
        return operation.run(operation.bind(args, kwargs))
    function, count = args[0], len(args) - 1

    def with_keywords(*values: Any) -> Any:
        return function(*values[:count], **dict(zip(kwargs, values[count:], strict=True)))

    return operation.run({"op": with_keywords, "args": [exact(value) for value in (*args[1:], *kwargs.values())]})


def _zip(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    others = {name: value for name, value in kwargs.items() if name != "datasets"}
    return operation.run(operation.bind((*args, *([kwargs["datasets"]] if "datasets" in kwargs else [])), others))


def _py_function(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    if not args and "inp" not in kwargs:
        return as_decorator(operation, kwargs)
    return operation.run(operation.bind(args, kwargs))


def as_decorator(wrap: Callable[..., Any], options: Arguments) -> Any:
    """`@tf.py_function(Tout=...)`, and the same for `tf.numpy_function`."""

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        return wraps(function)(lambda *inp: wrap(function, inp, **options))

    options = dict(options)
    return decorate(options.pop("func")) if "func" in options else decorate


def _padded(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    """Unlike other literals, a padding value does not take its dtype from the data."""
    given = operation.bind(args, kwargs)
    if given.get("padding_values") is not None:
        with quiet:
            typed = lambda value: _convert(value) if isinstance(value, (int, float)) else value  # noqa: E731
            given["padding_values"] = operation_named("data.nest.mapStructure")(typed, given["padding_values"])
    return operation.run(given)


def _map_fn(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    given = operation.bind(args, kwargs)
    if (least := arity_of(given["fn"])[0]) > 1:
        problem = f"`fn` takes {least} parameters, but `tf.map_fn` passes one: a row of `elems`, in its containers."
        fix = "Take one parameter, and unpack the tuple inside the function."
        raise refusal("TypeError", "function-arity", problem, fix, path=["fn"], expected=1, actual=least)
    return operation.run(given)


def _identity(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    given = operation.bind(args, kwargs)
    is_composite = is_value(given["input"]) and not call("tf.isTensor", given["input"])
    return given["input"] if is_composite else operation.run(given)


def _literal(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    """Inside Python's lists, numpy's integers count as plain ones. `tf.ragged.constant` reads a matrix as lists."""
    given = operation.bind(args, kwargs)
    name = operation._plain[0]
    if operation.core_name != "convertToTensor" and (
        context.tracing or name == "pylist" or isinstance(given[name], (list, tuple))
    ):
        resolve("_rowsplit.values.literals:refuse_tensors")(operation.path, given[name])
    if is_numpy(given[name]) and given.get("dtype") is not None and given[name].dtype.kind == "O":
        given[name] = given[name].tolist()
    elif is_numpy(given[name]) and given.get("dtype") is not None and given[name].dtype.kind in "biuf":
        # Unlike a list, an array is cast to whichever number dtype is asked for.
        wanted = as_dtype(given["dtype"])
        if wanted.is_integer or wanted.is_bool:
            given[name] = given[name].astype(wanted.name)
    is_array = name == "pylist" and is_numpy(given[name])
    if isinstance(given[name], (list, tuple)) or (is_array and (given[name].ndim > 1 or given.get("dtype"))):
        given[name] = Sent(given[name], LITERAL, plain_integers=True)
    if "shape" in given:
        given["shape"] = shape_like(given["shape"])
    return operation.run(given)


def _stack(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    """Along axis 0, TensorFlow converts the list as `tf.constant` does."""
    given = operation.bind(args, kwargs)
    axis = given.get("axis", 0)
    if isinstance(given["values"], (list, tuple)) and type(axis) is int and axis == 0:
        given["values"] = Sent(given["values"], LITERAL, plain_integers=True)
    return operation.run(given)


def _static_shape(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    given = operation.bind(args, kwargs)
    if "shape" in given:
        given["shape"] = shape_like(given["shape"])
    return operation.run(given)


def _assert_shapes(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    given = operation.bind(args, kwargs)
    pairs = given["shapes"].items() if isinstance(given["shapes"], dict) else given["shapes"]
    given["shapes"] = [
        [value, ["*" if size is ... else size for size in sizes] if isinstance(sizes, (list, tuple)) else sizes]
        for value, sizes in pairs
    ]
    return operation.run(given)


def _from_lengths(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    given = operation.bind(args, kwargs)
    lengths = given["lengths"]
    if not isinstance(lengths, list) or any(isinstance(item, list) for item in lengths):
        problem = "`lengths` must be a list, with a number for each uniform axis and a tuple for each ragged one."
        raise refusal("ValueError", "bad-shape", problem, "Write it as in `[2, (1, 3)]`.", path=["lengths"])
    return operation.run(given)


def _windowed(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    """A window function takes its dtype by keyword."""
    given = operation.bind(args, kwargs)
    if callable(window := given.get("window_fn")):
        given["window_fn"] = lambda length, options: window(length, dtype=DTYPES[options["dtype"]])
    return operation.run(given)


def _shuffling(draw_seed: Callable[[], int]) -> Adapter:
    """Keras draws a missing seed from numpy's generator or from Python's, which core cannot reach."""

    def adapter(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
        given = operation.bind(args, kwargs)
        if given.get("shuffle") and given.get("seed") is None:
            given["seed"] = draw_seed()
        return operation.run(given)

    return adapter


def _skipgrams(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    """Keras draws from Python's shared generator, and leaves it as its seeded shuffle did."""
    random = resolve("random")
    options = {str(operation.parameters[name].core): value for name, value in operation.bind(args, kwargs).items()}
    required = [options.pop(name) for name in operation.positional]
    pairs, labels = call("op", f"{operation.core_name}Drawn", lambda: random.getrandbits(32), *required, options)
    if options.get("shuffle", True):
        random.seed(options["seed"])
        random.shuffle(labels[:])
    return pairs, labels


_convert = operation_named("convertToTensor")

_ADAPTERS: dict[str, Adapter] = {
    "cond": _cond,
    **dict.fromkeys(("case", "switchCase"), _cases),
    "data.Dataset.fromGenerator": from_generator,
    "data.Dataset.zip": _zip,
    "data.Dataset.paddedBatch": _padded,
    "data.Dataset.bucketBySequenceLength": _padded,
    **dict.fromkeys(("constant", "convertToTensor", "ragged.constant"), _literal),
    **dict.fromkeys(("ensureShape", "Tensor.setShape"), _static_shape),
    "DynamicRaggedShape.fromLengths": _from_lengths,
    **dict.fromkeys(("signal.stft", "signal.inverseStft"), _windowed),
    "keras.preprocessing.sequence.skipgrams": _skipgrams,
    "keras.utils.splitDataset": _shuffling(lambda: resolve("random").randint(0, 10**6)),
    "keras.utils.timeseriesDatasetFromArray": _shuffling(lambda: resolve("numpy.random").randint(10**6)),
    "stack": _stack,
    "mapFn": _map_fn,
    "identity": _identity,
    "pyFunction": _py_function,
    **dict.fromkeys(("ragged.mapFlatValues", "sparse.mapValues"), _map_flat_values),
    "debugging.assertShapes": _assert_shapes,
}


def adapter_for(core_name: str) -> Adapter | None:
    if core_name.endswith(("Csv", "CsvDataset", "FeaturesDataset")):
        return resolve("_rowsplit.records.csv:ADAPTERS").get(core_name)
    if core_name.startswith("io.parse") and core_name.endswith("Example"):
        return resolve("_rowsplit.records.parsing:parse")
    return _nest if core_name.startswith(("nest.", "data.nest.")) else _ADAPTERS.get(core_name)
