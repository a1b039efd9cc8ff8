"""`rowsplit.show`, with the parameters that it has in real Python. Like all here, its result is not drawn."""

import sys
from typing import Any, NamedTuple

from _rowsplit.aside.journal import open_journals
from _rowsplit.bridge.calls import call
from _rowsplit.bridge.handles import context
from _rowsplit.data.datasets import Dataset
from _rowsplit.failures.errors import refusal

_MOST_LISTED = 20


class BadElement(NamedTuple):
    """One element on which a stage failed. `record` is counted from 0, also for the lines of a text file."""

    stage: str
    element: int
    file: str | None
    record: int | None
    message: str


class Shown:
    """What `show` returns. `bad_elements` has all that `check=True` has found."""

    def __init__(self, bad_elements: list[BadElement]) -> None:
        self.bad_elements = bad_elements

    def save(self, path: Any) -> None:
        """In real Python this writes one HTML file. Here it writes nothing, and says so."""
        print(f"Skipped: {path} was not written. Here, use the picture's own Save picture.", file=sys.stderr)

    def link(self, base: str) -> str:
        """In real Python this makes a link. Here the page does."""
        problem = "`link` is for real Python, where the pipeline cannot be shared."
        raise refusal("NotImplementedError", "unsupported-link", problem, "Here, use Share or Share this failure.")


def _check(dataset: Dataset, seconds: float | None) -> list[BadElement]:
    read, extent, found = call("checkAll", dataset, seconds)
    remark = {"whole": "", "one-pass": " The dataset never ends, so one pass was read."}
    print(f"Checked. Read {read:,}, of which {len(found):,} bad.{remark.get(extent, ' It did not go on to the end.')}")
    for stage, element, _, _, place, message in found[:_MOST_LISTED]:
        print(f"`{stage}` failed on element {element:,}{f' ({place})' if place else ''}. {message}")
    if len(found) > _MOST_LISTED:
        print(f"and {len(found) - _MOST_LISTED:,} more, which `bad_elements` lists")
    return [BadElement(stage, element, file, record, message) for stage, element, file, record, _, message in found]


def show(
    value: Any, *, check: bool = False, force: bool = False, seconds: float | None = None, max_bytes: int = 750_000
) -> Shown:
    """Draws a value under the cell, as it is now.

    `check` reads a whole dataset, for at most `seconds`, and prints its bad elements. `force` and `max_bytes` matter
    only in real Python: here every dataset is read, and no picture is stored.
    """
    for journal in open_journals if not context.tracing else ():
        journal.draw("show", 0, value, None)
    return Shown(_check(value, seconds) if check and isinstance(value, Dataset) else [])
