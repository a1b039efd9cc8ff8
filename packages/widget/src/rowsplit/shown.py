"""What `show` returns."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from rowsplit import page
from rowsplit.drawing import Drawing
from rowsplit.progress import notebook_shell


class BadElement(NamedTuple):
    """One element on which a stage failed."""

    stage: str
    """The name of the stage."""
    element: int
    """Its index in the input of that stage."""
    file: str | None
    record: int | None
    """Counted from 0, also for the lines of a text file."""
    message: str
    """What TensorFlow said, or for a member of a batch, its shapes."""


class Shown:
    """A picture of a value as it was when `show` looked at it."""

    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self._title = f"Rowsplit: {drawing.name or type(drawing.value).__name__.strip('_')}"
        # The number of the cell run that has displayed it already.
        self._displayed_in: int | None = None

    @property
    def bad_elements(self) -> list[BadElement]:
        """All that `check=True` has found."""
        checks = [capture.check for capture in self._drawing.captures.values() if capture.check]
        return [
            BadElement(cause.first.stage.name, it.index_in_input, *_place_of(it.places), it.message)
            for check in checks
            for cause in check.causes
            for it in cause.elements
        ]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes one HTML file, which draws the picture with no Python and no network."""
        text = page.document(self._drawing.data, self._title, str(self))
        Path(path).write_text(text, encoding="utf-8", errors="backslashreplace")

    def link(self, base: str) -> str:
        """A link to a notebook on the Rowsplit site at `base`. It holds the elements that fail, or else the sample.

        Whoever has the link has that data, the files that those elements name, and the failing function with the
        constants that it reads.
        """
        from rowsplit.link.fragment import link_to
        from rowsplit.link.notebook import cells_for

        return link_to(base, cells_for(self._drawing))

    def __str__(self) -> str:
        return self._drawing.text

    def __repr__(self) -> str:
        return f"<{self._title}>"

    def _repr_html_(self) -> str:
        return page.output(self._drawing.data, self._title, str(self))

    def _display(self) -> None:
        shell = notebook_shell()
        if shell is None:
            print(self)
            return
        shell.display_pub.publish({"text/html": self._repr_html_(), "text/plain": str(self)})
        self._displayed_in = shell.execution_count

    def _ipython_display_(self) -> None:
        """As the last line of its own cell, `show` has drawn it already."""
        shell = notebook_shell()
        if shell is not None and self._displayed_in != shell.execution_count:
            self._display()
        self._displayed_in = None


def _place_of(places: list[Any]) -> tuple[str | None, int | None]:
    """An element that was made from several records is the fault of no one of them."""
    return (places[0].file, places[0].record) if len(places) == 1 else (None, None)
