"""Calls between the languages. The other end is src/bridge/bridge.ts."""

from collections.abc import Callable
from json import JSONEncoder
from typing import Any

from _rowsplit.bridge.decode import decode
from _rowsplit.bridge.encode import LITERAL, Encoder
from _rowsplit.bridge.handles import (
    Reference,
    context,
    dereference,
    refer_to,
    released_handles,
    released_references,
    resolve,
)
from _rowsplit.failures.errors import exception_from, message_of, refusal

# Running out of the engine's own stack would end the interpreter.
MAX_NESTED_CALLS = 50

answer: Callable[[str], str] = resolve("_rowsplit_host:answer")
_dump = JSONEncoder(check_circular=False, separators=(",", ":")).encode


def _released() -> list[list[int]]:
    handles, returned = released_handles[:], released_references[:]
    del released_handles[: len(handles)], released_references[: len(returned)]
    return [handles, returned]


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
        encoder = Encoder(LITERAL)
        wire = encoder.each(args)
        reply = answer(_dump([_released(), helper, wire, context.quiet > 0]))
        value, thrown = decode(reply, context.tracing and not context.quiet and helper == "op")
        if thrown is not None:
            raise exception_from(*thrown)
        return value
    finally:
        context.depth -= 1
        _leave(outer)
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


def _raised(error: BaseException) -> list[Any]:
    encode = Encoder(LITERAL).encode
    original, diagnosis = getattr(error, "_original", None), getattr(error, "diagnosis", None)
    facts = [type(error).__name__, message_of(error), isinstance(error, Exception)]
    return [refer_to(error), *facts, encode(original), encode(diagnosis if type(diagnosis) is dict else None)]


def _serve(message: str) -> list[Any]:
    was_tracing, args = context.tracing, []
    try:
        target, args, context.tracing = decode(message)
        function: Callable[..., Any] = resolve(target) if type(target) is str else dereference(target)
        encoder = Encoder(LITERAL)
        wire = encoder.temporary(function(*args))
        _last_returned[:] = encoder.made
        return [wire, None]
    except BaseException as error:
        if context.tracing and isinstance(error, Exception) and not hasattr(error, "diagnosis"):
            resolve("_rowsplit.failures.hints:explain")(error, args)
        return [None, _raised(error)]
    finally:
        context.tracing = was_tracing


def serve(message: str) -> str:
    """Answers a call from JavaScript. It never raises, so that no Python exception becomes a proxy."""
    if context.depth:
        reply = _serve(message)
        return _dump([_released(), *reply])
    outer, context.references = context.references, set()
    reply = _serve(message)
    _last_returned.append(context.references)
    context.origins.clear()
    _leave(outer)
    return _dump([_released(), *reply])
