"""What the engine in JavaScript calls. Only numbers and text cross here; values go through the bridge."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from json import dumps, loads
from traceback import clear_frames
from types import CodeType, ModuleType
from typing import Any

import tensorflow
from _rowsplit.aside import settings
from _rowsplit.aside.journal import open_journals
from _rowsplit.aside.runtime import as_stop, is_set_aside, looking, running
from _rowsplit.bridge.encode import shown
from _rowsplit.bridge.handles import ReferenceScope, resolve
from _rowsplit.cells import stopping, surroundings
from _rowsplit.cells.cell import RESULT, Cell, Visit, is_drawn
from _rowsplit.cells.failures import frames_of, syntax_failure, words_of
from _rowsplit.cells.heap import Heap
from _rowsplit.cells.library import Library
from _rowsplit.cells.places import Places
from _rowsplit.cells.states import forget_kinds
from _rowsplit.cells.timeline import Timeline
from _rowsplit.data.datasets import Dataset
from _rowsplit.failures.errors import Unwinding, original_of
from _rowsplit.runtime import seeding
from _rowsplit.runtime.recursion import limited_stack
from _rowsplit.state.variable import Variable

_MOST_OUTPUTS = 40

host: Any = resolve("_rowsplit_cells")
_main = sys.modules["__main__"] = ModuleType("__main__")
_variables = vars(_main)
_library = Library()
_timeline = Timeline(_variables, Heap(_variables), _library)
_cells: dict[int, Cell] = {}
_running: list[Cell] = []
_places = Places(_cells)
where = _places.where
_offered: list[object] = []
# Memory to give back when there is no other, since even freeing the rest needs a little.
_reserve: list[bytes] = []


def take() -> object:
    """The value that the host was just told of."""
    return _offered.pop()


def _show(cell: Cell, key: str, expression: str, value: object, kind: str | None = None) -> None:
    with ReferenceScope() as scope, looking:
        _offered[:] = [shown(value)]
        if host.output(key, expression, kind or ""):
            cell.shown += [value, scope]
            cell.effects.datasets += [value] if isinstance(value, Dataset) else []


def _argument_text(name: str, position: int) -> str:
    place = _places.innermost()
    outline = place and _cells[place.run].outline
    return outline.argument_of(name, place.span, position) if place and outline else ""


def _draw(name: str, position: int, value: object, kind: str | None) -> None:
    """Draws an argument of the call that the user's code is making, as it is now."""
    for cell in _running:
        if name == "fit":
            cell.fed.append((_argument_text(name, position), value))
        elif cell.displayed < _MOST_OUTPUTS and not is_set_aside(value):
            cell.displayed += 1
            now = value._copy() if isinstance(value, Variable) else value
            _show(cell, f"display {cell.displayed}", _argument_text(name, position), now, kind)


def display(*values: object, **_options: object) -> None:
    """Draws each value under the cell, as it is now."""
    for position, value in enumerate(values):
        _draw("display", position, value, None)


@contextmanager
def _users_turn(seed: int) -> Iterator[None]:
    out = surroundings.Stream(lambda line: host.write("log", line))
    err = surroundings.Stream(lambda line: host.write("warn", line))
    seeding.start_cell(seed)
    try:
        with redirect_stdout(out), redirect_stderr(err):  # pyright: ignore[reportArgumentType]
            yield
    finally:
        stopping.reset()
        out.finish()
        err.finish()


def _is_awaited(error: BaseException) -> bool:
    """Whether it only misses a name that a failed cell should have set."""
    return type(error) is NameError and any(error.name in _cells[run].missed for run in _timeline.numbers())


def _failure(error: BaseException) -> dict[str, object]:
    frames = frames_of(error, _cells)
    if isinstance(error, stopping.Stopped | Unwinding):
        return {"kind": "stopped", "name": "", "message": "", "frames": frames}
    if isinstance(error, NameError) and _is_awaited(error):
        return {"kind": "blocked", "name": error.name, "message": "", "frames": frames}
    if (original := original_of(error)) is not None:
        _offered[:] = [original]
        host.thrown()
    return {"kind": "thrown", **words_of(error), "frames": frames}


def _release(error: BaseException, before: dict[str, Any]) -> None:
    """Drops what a cell made before it ran out of memory, which leaves none for reporting that."""
    _reserve.clear()
    clear_frames(error.__traceback__)
    _variables.clear()
    _variables.update(before)
    gc.collect()


def _execute(cell: Cell, code: CodeType) -> tuple[dict[str, object] | None, list[str]]:
    """Runs the cell and hands over its outputs. Gives how it failed, and the outputs that look half-typed."""
    before, raised, unfinished = dict(_variables), None, []
    try:
        with limited_stack(), running():
            exec(code, _variables)
    except BaseException as error:
        if type(error) is MemoryError and "diagnosis" not in vars(error):
            _release(error, before)
        stopping.reset()
        raised = _failure(error if _is_awaited(error) else as_stop(error))
    for key, expression, value in cell.outputs(_variables, before, ended=raised is None):
        if is_drawn(value):
            _show(cell, key, expression, value)
        elif not is_set_aside(value) and cell.outline and cell.outline.ends_in_attribute(key or None):
            unfinished.append(key)
    for expression, dataset in cell.fed:
        if cell.displayed < _MOST_OUTPUTS and not any(each is dataset for each in cell.shown):
            cell.displayed += 1
            _show(cell, f"display {cell.displayed}", expression, dataset)
    if is_set_aside(result := _variables.pop(RESULT, None)) and cell.outline and cell.outline.last:
        cell.journal.note(result, cell.outline.last)
    return raised, unfinished


def run(number: int, text: str, seed: int) -> str:
    cell = _cells[number] = Cell(number, text, _draw, host.folderOf)
    code, raised, unfinished = None, None, []
    try:
        code = cell.compile()
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raised = syntax_failure(error, cell.source)
    for note in cell.source.notes:
        host.write("warn", note)
    _running[:], open_journals[:] = [cell], [cell.journal]
    _places.start(cell)
    _reserve[:] = _reserve or [bytes(2**22)]
    with _timeline.recording(cell.effects, code), _users_turn(seed):
        unused = seeding.getstate()
        if code:
            raised, unfinished = _execute(cell, code)
        used_random = seeding.getstate() != unused
        seeding.end_cell()
        if cell.journal.has_replaced:
            _timeline.note_unbounded(cell.effects)
        if raised:
            cell.note_failure(_variables, raised)
    _running.clear()
    open_journals.clear()
    ending = {"raised": raised, "unfinished": unfinished, "touched": list(cell.effects.touched)}
    return dumps({**ending, "usedRandom": used_random, "setAside": cell.journal.report()})


def begin(kept: int, alive: str) -> None:
    _timeline.keep(kept)
    for number in _cells.keys() - {*loads(alive), *_timeline.numbers()}:
        _cells.pop(number).forget()
    # A function or a class is part of a cycle, and may hold large tensors.
    forget_kinds()
    gc.collect()


def replay(number: int) -> bool:
    return number in _cells and _timeline.replay(_cells[number].effects)


def visit(number: int, series: str, is_first: bool) -> None:
    """The visits of one series, such as the slices of a check, go on from one another."""
    cell = _cells[number]
    if is_first or series not in cell.visits:
        cell.visits[series] = Visit()
    visit = cell.visits[series]
    with _timeline.visiting(cell.effects, visit.effects), _users_turn(0), visit.scope, limited_stack():
        if visit.random:
            seeding.setstate(visit.random)
        with running():
            host.work()
        visit.random = seeding.getstate()


def exposed(number: int) -> str:
    return dumps(list(_timeline.exposed_by(_cells[number].effects)))


def site(number: int, start: int, end: int) -> str:
    outline = _cells[number].outline if number in _cells else None
    return dumps(outline and outline.site((start, end)))


def locate(number: int, key: str, path: str) -> str:
    outline = _cells[number].outline if number in _cells else None
    return dumps(outline and outline.locate(key or None, loads(path)))


stopping.install()
seeding.install()
_variables.update(tf=tensorflow, __builtins__=surroundings.install(_library, display))
_library.watch(tensorflow)
for _settings in (seeding, settings):
    _library.watch(_settings)
# It holds the setting of `tf.config.run_functions_eagerly`.
_library.watch(resolve("_rowsplit.tracing.function"))
# What has been loaded so far lives for ever, so collections need not look at it.
gc.freeze()
