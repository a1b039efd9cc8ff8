"""Where the user's code is on the stack. Every recorded op asks, so each instruction is looked up only once."""

import sys
from collections.abc import Mapping
from types import FrameType
from typing import NamedTuple

from _rowsplit.cells.cell import Cell
from _rowsplit.cells.frames import PREFIX, run_of
from _rowsplit.cells.source import Span


class Place(NamedTuple):
    run: int
    span: Span
    is_running: bool
    # `run start end`, and ` start end`.
    text: str
    tail: str


class Places:
    """A cell's source keeps the code that it was asked about, so no id is used again during a run."""

    def __init__(self, cells: Mapping[int, Cell]) -> None:
        self._cells = cells
        self._running: Cell | None = None
        self._known: dict[tuple[int, int], Place] = {}

    def start(self, running: Cell) -> None:
        self._running = running
        self._known.clear()

    def _look_up(self, frame: FrameType) -> Place | None:
        code, instruction = frame.f_code, frame.f_lasti
        cell = self._cells.get(run := run_of(code))
        if cell is None or (span := cell.source.span_at(code, instruction)) is None:
            return None
        tail = f" {span[0]} {span[1]}"
        place = self._known[id(code), instruction] = Place(run, span, cell is self._running, f"{run}{tail}", tail)
        return place

    def _from(self, frame: FrameType | None) -> tuple[FrameType, Place] | None:
        while frame:
            code = frame.f_code
            if code.co_filename.startswith(PREFIX):
                if place := self._known.get((id(code), frame.f_lasti)) or self._look_up(frame):
                    return frame, place
            frame = frame.f_back
        return None

    def innermost(self) -> Place | None:
        found = self._from(sys._getframe(1))
        return found and found[1]

    def where(self) -> str:
        """The user's innermost place, and then the innermost in the running cell."""
        first = found = self._from(sys._getframe(1))
        while found and not found[1].is_running:
            found = self._from(found[0].f_back)
        return (first[1].text if first else "") + (found[1].tail if found else "")
