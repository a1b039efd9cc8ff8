"""The one door between the languages; the twin of src/bridge/bridge.ts."""

from collections.abc import Callable
from json import JSONEncoder
from typing import Any

from _rowsplit.failures.errors import exception_from, message_of, refusal
from _rowsplit.handles import Loan, borrowed, crossing, lend, released_handles, released_loans, resolve
from _rowsplit.wire.decode import decode
from _rowsplit.wire.encode import LITERAL, Encoder

# Running out of the engine's own stack would end the interpreter.
MAX_NESTED_CALLS = 50

answer: Callable[[str], str] = resolve("_rowsplit_host:answer")
_dump = JSONEncoder(check_circular=False, separators=(",", ":")).encode


def _released() -> list[list[int]]:
    handles, returned = released_handles[:], released_loans[:]
    del released_handles[: len(handles)], released_loans[: len(returned)]
    return [handles, returned]


def _leave(outer: set[Loan]) -> None:
    """What a call lent matters to the call around it, whose result may hold on to it."""
    inner, crossing.loans = crossing.loans, outer
    if inner:
        if crossing.depth:
            outer |= inner
        if crossing.lease is not None:
            crossing.lease |= inner


def call(helper: str, *args: Any) -> Any:
    """Calls a function of src/bridge/helpers.ts, such as `tf.isTensor` or `records.parse`."""
    if crossing.depth >= MAX_NESTED_CALLS:
        problem = f"Ops and their functions are nested more than {MAX_NESTED_CALLS} deep, which is the limit."
        fix = "A test on a symbolic tensor cannot end a recursion, since both branches are traced. Use a loop."
        raise refusal("RecursionError", "too-deep", problem, fix)
    outer, crossing.loans = crossing.loans, set()
    crossing.depth += 1
    try:
        encoder = Encoder(LITERAL)
        wire = encoder.each(args)
        reply = answer(_dump([_released(), helper, wire, crossing.quiet > 0]))
        value, thrown = decode(reply, crossing.tracing and not crossing.quiet and helper == "op")
        if thrown is not None:
            raise exception_from(*thrown)
        return value
    finally:
        crossing.depth -= 1
        _leave(outer)
        if not crossing.depth and crossing.origins:
            crossing.origins.clear()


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
        crossing.quiet += 1

    def __exit__(self, *_: object) -> None:
        crossing.quiet -= 1


quiet = _Quiet()

# What the last call from JavaScript returned, which must last until JavaScript has read it.
_last_returned: list[Any] = []


def _raised(error: BaseException) -> list[Any]:
    encode = Encoder(LITERAL).encode
    original, diagnosis = getattr(error, "_original", None), getattr(error, "diagnosis", None)
    facts = [type(error).__name__, message_of(error), isinstance(error, Exception)]
    return [lend(error), *facts, encode(original), encode(diagnosis if type(diagnosis) is dict else None)]


def _serve(message: str) -> list[Any]:
    was_tracing, args = crossing.tracing, []
    try:
        target, args, crossing.tracing = decode(message)
        function: Callable[..., Any] = resolve(target) if type(target) is str else borrowed(target)
        encoder = Encoder(LITERAL)
        wire = encoder.temporary(function(*args))
        _last_returned[:] = encoder.made
        return [wire, None]
    except BaseException as error:
        if crossing.tracing and isinstance(error, Exception) and not hasattr(error, "diagnosis"):
            resolve("_rowsplit.failures.hints:explain")(error, args)
        return [None, _raised(error)]
    finally:
        crossing.tracing = was_tracing


def serve(message: str) -> str:
    """Answers a call from JavaScript. It never raises, so that no Python exception becomes a proxy."""
    if crossing.depth:
        reply = _serve(message)
        return _dump([_released(), *reply])
    outer, crossing.loans = crossing.loans, set()
    reply = _serve(message)
    _last_returned.append(crossing.loans)
    crossing.origins.clear()
    _leave(outer)
    return _dump([_released(), *reply])
