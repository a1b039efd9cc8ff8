"""Calls between the languages. The other end is src/bridge/bridge.ts."""

from collections.abc import Callable
from marshal import dumps, loads
from typing import Any

from _rowsplit.bridge.decode import GRAPH_READERS, READERS, Thrown, decode
from _rowsplit.bridge.encode import LITERAL, Encoder, encode_simple
from _rowsplit.bridge.handles import (
    Reference,
    context,
    dereference,
    refer_to,
    released,
    resolve,
)
from _rowsplit.failures.errors import exception_from, message_of, refusal
from _rowsplit.runtime.draws import Draw, noting_draws

# Running out of the engine's own stack would end the interpreter.
MAX_NESTED_CALLS = 50

# The version of `marshal` that core reads and writes.
_FORMAT = 2

# Each takes the address of a parcel: a list of large buffers, and then the header that refers to them.
_answer: Callable[[int], None] = resolve("_rowsplit_host:answer")
_fetch: Callable[[int], None] = resolve("_rowsplit_host:fetch")


def _released() -> list[int]:
    numbers = released[:]
    del released[: len(numbers)]
    return numbers


def _leave(outer: set[Reference]) -> None:
    """Keeps the Python objects that a call sent alive until the outer call returns: its result may refer to them."""
    inner, context.references = context.references, outer
    if inner:
        if context.depth:
            outer |= inner
        if context.scope is not None:
            context.scope |= inner


def call(helper: str, *args: Any) -> Any:
    """Calls a function of src/bridge/helpers.ts, such as `tf.isTensor` or `records.parse`."""
    if context.depth >= MAX_NESTED_CALLS:
        problem = f"Ops and their functions are nested more than {MAX_NESTED_CALLS} deep, which is the limit."
        fix = "A test on a symbolic tensor cannot end a recursion, since both branches are traced. Use a loop."
        raise refusal("RecursionError", "too-deep", problem, fix)
    outer, context.references = context.references, set()
    context.depth += 1
    try:
        packed, parcel = encode_simple(args), []
        if packed is None:
            encoder = Encoder(LITERAL)
            packed, parcel = encoder.each(args), encoder.parcel
        parcel.append(dumps([_released() if released else [], helper, packed, context.quiet > 0], _FORMAT))
        _answer(id(parcel))
        in_graph = context.tracing and not context.quiet and helper == "op"
        value = decode(loads(parcel.pop()), parcel, GRAPH_READERS if in_graph else READERS)
        if type(value) is Thrown:
            raise exception_from(*value)
        return value
    finally:
        context.depth -= 1
        if context.references:
            _leave(outer)
        context.references = outer
        if not context.depth and context.origins:
            context.origins.clear()


def op(name: str, *args: Any) -> Any:
    """Calls one of core's ops as TypeScript would, with its options in a last dict."""
    return call("op", name, *args)


def get(owner: Any, name: str) -> Any:
    return call("get", owner, name)


def invoke(owner: Any, name: str, *args: Any) -> Any:
    return call("invoke", owner, name, *args)


def construct(path: str, *args: Any) -> Any:
    return call("construct", path, *args)


class _Quiet:
    """`with quiet:` runs ops that the user did not write, so that they leave no steps."""

    def __enter__(self) -> None:
        context.quiet += 1

    def __exit__(self, *_: object) -> None:
        context.quiet -= 1


quiet = _Quiet()

# What the last call from JavaScript returned, which must last until JavaScript has read it.
_last_returned: list[Any] = []


def _raised(error: BaseException, encoder: Encoder) -> list[Any]:
    original, diagnosis = getattr(error, "_original", None), getattr(error, "diagnosis", None)
    facts = [type(error).__name__, message_of(error), isinstance(error, Exception)]
    return [refer_to(error), *encoder.each([*facts, original, diagnosis if type(diagnosis) is dict else None])]


def _traced(function: Callable[..., Any], args: list[Any]) -> Any:
    draws: list[Draw] = []
    with noting_draws(draws):
        result = function(*args)
    for name, value in draws:
        call("internal.noteDraw", name, value)
    return result


def _serve() -> tuple[Encoder, list[Any]]:
    was_tracing, args, parcel = context.tracing, [], []
    try:
        _fetch(id(parcel))
        target, args, context.tracing = decode(loads(parcel.pop()), parcel, READERS)
        function: Callable[..., Any] = resolve(target) if type(target) is str else dereference(target)
        encoder = Encoder(LITERAL)
        reply = [encoder.temporary(_traced(function, args) if context.tracing else function(*args)), None]
    except BaseException as error:
        if context.tracing and isinstance(error, Exception) and not hasattr(error, "diagnosis"):
            resolve("_rowsplit.failures.hints:explain")(error, args)
        encoder = Encoder(LITERAL)
        reply = [None, _raised(error, encoder)]
    finally:
        context.tracing = was_tracing
    return encoder, reply


def serve() -> int:
    """Answers a call from JavaScript. It never raises, so that no Python exception becomes a proxy."""
    if context.depth:
        encoder, reply = _serve()
        _last_returned[:] = [encoder]
    else:
        outer, context.references = context.references, set()
        encoder, reply = _serve()
        _last_returned[:] = encoder, context.references
        context.origins.clear()
        _leave(outer)
    encoder.parcel.append(dumps([_released(), *reply], _FORMAT))
    return id(encoder.parcel)
