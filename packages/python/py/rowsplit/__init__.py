"""What the notebook has and TensorFlow does not. `show` is also in the `rowsplit` package for real Python."""

import os
from typing import Any

from _rowsplit.api.ops import operation
from _rowsplit.aside.shown import BadElement, Shown, show
from _rowsplit.bridge.calls import call, get
from _rowsplit.bridge.handles import Handle

__all__ = ["BadElement", "Check", "Shown", "check", "check_batch_encoder", "read_json", "read_lines", "show"]

check_batch_encoder = operation("checkBatchEncoder")


class Check(Handle):
    """The verdict of `check`, which is true if the answer matches. As a cell's output, it is drawn."""

    @property
    def ok(self) -> bool:
        """Whether the answer matches the goal."""
        return get(self, "ok")

    @property
    def message(self) -> str:
        """One sentence on the first difference."""
        return call("spellInPython", get(self, "message"))

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return f"Check(ok={self.ok}, message={self.message!r})"


def check(answer: Any, goal: Any, *, tolerance: float = 1e-6) -> Check:
    """Compares an answer with a goal, and draws where they differ. A wrong answer is no error.

    A goal written as plain lists asks only for a tensor's values, or for a dataset's elements. Fractions match within
    `tolerance`, which is relative where the goal is beyond 1.
    """
    verdict = Check()
    verdict._take(call("internal.check", None if answer is ... else answer, goal, {"tolerance": tolerance}))
    return verdict


def _file(file: str | bytes | os.PathLike[str]) -> str | bytes:
    return file if isinstance(file, bytes) else os.fspath(file)


def read_json(file: str | bytes | os.PathLike[str], *, lines: bool | None = None) -> Any:
    """JSON or JSON Lines, given by name or as bytes, as one tensor for each key. `lines` forces either reading."""
    return call("tf.io.readJson", _file(file), {"lines": lines})


def read_lines(file: str | bytes | os.PathLike[str]) -> Any:
    """The lines of a text file, given by name or as bytes, as a vector of strings."""
    return call("tf.io.readLines", _file(file))
