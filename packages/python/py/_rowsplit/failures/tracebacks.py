"""Tracebacks as users see them: with only their own lines."""

import traceback

from _rowsplit.bridge.handles import resolve
from _rowsplit.failures.errors import message_of


def _only_users(summary: traceback.TracebackException, prefix: str) -> None:
    summary.stack[:] = [frame for frame in summary.stack if frame.filename.startswith(prefix)]
    for linked in (summary.__cause__, summary.__context__):
        if linked is not None:
            _only_users(linked, prefix)


def user_traceback(error: BaseException, prefix: str) -> str:
    """`prefix` starts the name of every file that holds the user's code."""
    summary = traceback.TracebackException.from_exception(error)
    _only_users(summary, prefix)
    return "".join(summary.format())


def described(error: BaseException, prefix: str) -> dict[str, object]:
    resolve("_rowsplit.failures.hints:explain")(error)
    diagnosis = getattr(error, "diagnosis", None)
    facts = {"name": type(error).__name__, "message": message_of(error), "traceback": user_traceback(error, prefix)}
    return {**facts, "diagnosis": diagnosis} if type(diagnosis) is dict else {**facts}
