"""What the running cell has set aside, for its note and its marks."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field
from opcode import opmap
from typing import Any

from _rowsplit.aside.places import instruction_of, position_at, user_frames

_IMPORT = opmap["IMPORT_NAME"]
# Takes the name of a call, the position of an argument, its value, and the kind of picture to prefer.
type Draw = Callable[[str, int, object, str | None], None]


@dataclass
class Journal:
    file: str
    draw: Draw
    libraries: dict[str, None] = field(default_factory=dict)
    lines: set[int] = field(default_factory=set)
    # Whether it has replaced values, which it finds wherever they are kept.
    has_replaced: bool = False

    def note(self, value: Any, expression: ast.expr) -> None:
        """For a last expression, which the cell would have drawn."""
        self.libraries[value._origin.library] = None
        self.lines.update(range(expression.lineno, (expression.end_lineno or 0) + 1))

    def report(self) -> dict[str, object] | None:
        return {"libraries": list(self.libraries), "lines": sorted(self.lines - {0})} if self.libraries else None


# Empty outside a notebook.
open_journals: list[Journal] = []


def mark(library: str) -> None:
    """Marks the innermost lines of the running cell."""
    for journal in open_journals:
        journal.libraries[library] = None
        frames = list(user_frames())
        frame = next((each for each in frames if each.f_code.co_filename == journal.file), None)
        # An import of the user's own module has run, whatever that module sets aside.
        if frame and (frame is frames[0] or instruction_of(frame)[0] != _IMPORT):
            first, _, last, _ = position_at(frame.f_code, frame.f_lasti)
            journal.lines.update(range(first, last + 1))
