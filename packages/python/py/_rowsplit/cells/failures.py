"""An exception as the page shows it: its words, and only the user's lines."""

import linecache
import re
import traceback
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from _rowsplit.aside.modules import user_files
from _rowsplit.cells.frames import is_users, run_of
from _rowsplit.cells.source import Source
from _rowsplit.failures.errors import message_of
from _rowsplit.failures.hints import explain

if TYPE_CHECKING:
    from _rowsplit.cells.cell import Cell

_LONGEST = 4000
_FIRST_FRAMES, _LAST_FRAMES = 4, 6
_TRAILING_LINE = re.compile(r" \(detected at line \d+\)")


def words_of(error: BaseException) -> dict[str, object]:
    explain(error)
    message = message_of(error)
    diagnosis = getattr(error, "diagnosis", None)
    if type(diagnosis) is dict:
        facts = {key: str(diagnosis[key]) for key in ("fix", "expected", "actual") if key in diagnosis}
        problem = message.removesuffix(facts.get("fix", "")).rstrip()
        return {"name": type(error).__name__, "message": problem[:_LONGEST], **facts}
    if isinstance(error, NameError | AttributeError | ImportError):
        # Only this way does Python add its "Did you mean".
        message = str(traceback.TracebackException.from_exception(error, limit=0))
    elif type(error) is KeyError and message:
        message = f"There is no key {message}."
    elif isinstance(error, AssertionError) and not message:
        message = "This assertion does not hold."
    elif isinstance(error, SystemExit):
        message = "The code asked Python to exit, which ends only this cell."
    elif isinstance(error, RecursionError):
        if message.startswith("Stack overflow"):
            message = "Calls that pass through Python's own code, as to `__getattr__`, cannot nest this deep here"
        message += ". A function calls itself without end, or too deeply."
    elif isinstance(error, MemoryError) and not message:
        message = "Python ran out of memory, so this cell's variables were dropped. Keep less at once, or use tensors."
    return {"name": type(error).__name__, "message": message[:_LONGEST]}


def syntax_failure(error: Exception, source: Source) -> dict[str, object]:
    if not isinstance(error, SyntaxError):
        message = str(error) if isinstance(error, ValueError) else "This cell is nested too deeply to read."
        return {"kind": "syntax", "name": "SyntaxError", "message": message}
    line = error.lineno or 1
    start = source.offset(line, (error.offset or 1) - 1)
    end = source.offset(error.end_lineno or line, (error.end_offset or 1) - 1)
    message = _TRAILING_LINE.sub("", error.msg)[:_LONGEST]
    return {"kind": "syntax", "name": type(error).__name__, "message": message, "span": (start, max(end, start + 1))}


def _frames(error: BaseException, cells: Mapping[int, "Cell"]) -> Iterator[dict[str, object]]:
    entry = error.__traceback__
    while entry:
        code, line = entry.tb_frame.f_code, entry.tb_lineno
        frame = {"line": line, "inside": None if code.co_name == "<module>" else code.co_name, "omitted": 0}
        cell = cells.get(run_of(code)) if is_users(code) else None
        if cell and (span := cell.source.span_at(code, entry.tb_lasti)):
            text = cell.source.lines[line - 1].strip()[:_LONGEST]
            yield {**frame, "run": cell.effects.number, "span": span, "text": text}
        elif code.co_filename in user_files:
            text = linecache.getline(code.co_filename, line).strip()[:_LONGEST]
            yield {**frame, "run": 0, "span": (0, 0), "text": text, "file": code.co_filename.removeprefix("/content/")}
        entry = entry.tb_next


def frames_of(error: BaseException, cells: Mapping[int, "Cell"]) -> list[dict[str, object]]:
    """In cells and in the user's modules, outermost first. A long stack loses its middle."""
    frames = list(_frames(error, cells))
    if omitted := max(0, len(frames) - _FIRST_FRAMES - _LAST_FRAMES):
        del frames[_FIRST_FRAMES : _FIRST_FRAMES + omitted]
        frames[_FIRST_FRAMES - 1]["omitted"] = omitted
    return frames
