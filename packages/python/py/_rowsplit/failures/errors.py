"""`tf.errors`, and core's refusals as Python exceptions. Each refusal has a `diagnosis`, a dict."""

import builtins
from typing import Any

from _rowsplit.bridge.handles import Handle, references


class OpError(Exception):
    """What an op raises as it runs."""

    __module__ = "tensorflow.errors"
    error_code = 2

    def __init__(self, node_def: Any = None, op: Any = None, message: str = "", *args: Any) -> None:
        super().__init__(node_def, op, message, *args)
        self.node_def = node_def
        self.op = op
        self.message = message

    def __str__(self) -> str:
        return str(self.message)


class OperatorNotAllowedInGraphError(TypeError):
    """Python's own control flow met a symbolic tensor."""

    __module__ = "tensorflow.errors"


class Unwinding(BaseException):
    """The host is unwinding the stack, for example to stop a cell. It goes back to the host as it came."""


# In the order of their codes, from 1.
_KINDS = """Cancelled Unknown InvalidArgument DeadlineExceeded NotFound AlreadyExists PermissionDenied ResourceExhausted
FailedPrecondition Aborted OutOfRange Unimplemented Internal Unavailable DataLoss Unauthenticated""".split()

TF_ERRORS: dict[str, type[BaseException]] = {
    "OpError": OpError,
    "OperatorNotAllowedInGraphError": OperatorNotAllowedInGraphError,
    **{
        f"{kind}Error": type(f"{kind}Error", (OpError,), {"error_code": code, "__module__": OpError.__module__})
        for code, kind in enumerate(_KINDS, start=1)
    },
}


def _made(class_name: str, message: str) -> Any:
    kind = TF_ERRORS.get(class_name) or getattr(builtins, class_name, None)
    if kind is None:
        return Unwinding() if class_name == "Unwinding" else ValueError(message)
    return kind(None, None, message) if issubclass(kind, OpError) else kind(message)


def refusal(class_name: str, code: str, problem: str, fix: str | None = None, **facts: Any) -> BaseException:
    """A refusal of the binding's own, to raise. It reads as core's do: the problem, then the fix."""
    error = _made(class_name, problem if fix is None else f"{problem} {fix}")
    error.diagnosis = {"code": code, **facts, **({} if fix is None else {"fix": fix})}
    if isinstance(error, AttributeError):
        # Otherwise Python adds a guess of its own to the traceback.
        error.name = None
    return error


def unsupported(kind: str, subject: str, fix: str, class_name: str = "NotImplementedError") -> BaseException:
    """For what TensorFlow has and Rowsplit lacks."""
    return refusal(class_name, f"unsupported-{kind}", f"Rowsplit does not support {subject}.", fix)


def _class_for(thrown: BaseException) -> str:
    """What TensorFlow makes of an exception in a generator or a `py_function`."""
    if isinstance(thrown, OpError):
        return type(thrown).__name__
    classes = {
        (ValueError, TypeError): "InvalidArgumentError",
        (StopIteration,): "OutOfRangeError",
        (MemoryError,): "ResourceExhaustedError",
        (NotImplementedError,): "UnimplementedError",
    }
    return next((name for kinds, name in classes.items() if isinstance(thrown, kinds)), "UnknownError")


def exception_from(
    reference: int | None,
    original: Handle,
    class_name: str,
    message: str,
    diagnosis: Any = None,
    cause: int | None = None,
) -> BaseException:
    """The exception for what JavaScript threw. One that began in a callback is raised again, with its traceback."""
    if reference is not None and reference in references:
        return references[reference].target
    thrown = references[cause].target if cause is not None and cause in references else None
    error = _made(class_name if thrown is None else _class_for(thrown), message)
    error._original = original
    if diagnosis is not None:
        error.diagnosis = {key: fact for key, fact in diagnosis.items() if fact is not None}
    if thrown is not None:
        error.__cause__ = thrown
    return error


def original_of(error: BaseException) -> Handle | None:
    """The very error that core threw, if this exception stands for one."""
    return getattr(error, "_original", None)


def message_of(error: BaseException) -> str:
    """Its text, and any notes that were added to it."""
    try:
        # `str` of a KeyError quotes its message.
        text = str(error.args[0] if isinstance(error, KeyError) and hasattr(error, "_original") else error)
        return "\n".join([text, *getattr(error, "__notes__", ())])
    except Exception:
        return "<the exception's __str__ failed>"
