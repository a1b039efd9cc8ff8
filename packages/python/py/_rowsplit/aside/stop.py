"""Stops where a value that was set aside would decide something."""

from _rowsplit.aside import libraries, runtime
from _rowsplit.aside.places import Origin, user_frames
from _rowsplit.bridge.handles import ReferenceScope

_ELSEWHERE = "Run this code in your own Python, where `rowsplit.show(value)` draws the same pictures."
# Keeps the functions that core calls in order to stop.
lasting = ReferenceScope()


class NotComputedError(BaseException):
    """It is no `Exception`, since real TensorFlow would not have raised it: nothing may take it for a bad element."""

    # Whether the call that raised it only needed a file, and so can be set aside in turn.
    is_about_file = False

    def __init__(self, origin: Origin, problem: str, fix: str) -> None:
        super().__init__(f"{problem} {fix}")
        self.origin = origin
        self.diagnosis = {"code": "unsupported-set-aside", "library": origin.library, "line": origin.line, "fix": fix}


def _place(origin: Origin, from_file: str) -> str:
    is_cell = origin.file.startswith("<")
    if origin.file.startswith("<string"):
        return f"line {origin.line} of a string that was run"
    elsewhere = f" of an earlier {origin.file[1:].split()[0]}" if is_cell else f" of {origin.file.rpartition('/')[2]}"
    return f"line {origin.line}{'' if is_cell and from_file in (origin.file, '') else elsewhere}"


def stop(origin: Origin, use: str, cure: str | None = None) -> NotComputedError:
    """To raise. `use` goes on from "Line 3", and names the value with `{}`."""
    frame = next(user_frames(), None)
    file = frame.f_code.co_filename if frame else ""
    subject = f"Line {frame.f_lineno}" if frame and file == origin.file else "This code"
    library = origin.library
    value = f"a value that `{library}` may have changed" if origin.was_changed else "a value that was not computed"
    problem = f"{subject} {use.format(value)}. `{library}` was set aside on {_place(origin, file)}: `{origin.text}`."
    cure = cure or libraries.advice(library, origin.text) or ""
    # A cure that is no mere alternative comes first.
    is_first = cure and not cure.startswith(("Or ", "If "))
    fix = f"{cure} Or r{_ELSEWHERE[1:]}" if is_first else f"{_ELSEWHERE} {cure}".strip()
    runtime.pending_stop = error = NotComputedError(origin, problem, fix)
    return error
