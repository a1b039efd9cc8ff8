"""The runs of one pass, in order. Python can be put back as any of them left it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain
from types import CodeType
from typing import Any

from _rowsplit.cells.heap import Change, Heap, Reach, Tracked, Watch, changes_in
from _rowsplit.cells.library import Library
from _rowsplit.cells.states import MISSING, State


@dataclass(eq=False)
class Effects:
    """What one run read and did."""

    number: int
    # The old and the new value of each global that it set or deleted.
    assigned: dict[str, tuple[Any, Any]] = field(default_factory=dict)
    changes: list[Change] = field(default_factory=list)
    adopted: dict[int, Tracked] = field(default_factory=dict)
    # The runs whose objects it may have changed for good.
    touched: set[int] = field(default_factory=set)
    # What it could read. None if that is not known, so that it stands only where it ran.
    names: dict[str, Any] | None = None
    states: list[tuple[Watch, State]] = field(default_factory=list)
    library_version: int = 0
    # Its outputs that hold functions of the user's, which their pictures call.
    datasets: list[object] = field(default_factory=list)


class Timeline:
    def __init__(self, variables: dict[str, Any], heap: Heap, library: Library) -> None:
        self._variables = variables
        self._heap = heap
        self._library = library
        self._line: list[Effects] = []
        # How many runs of the line are in force.
        self._position = 0

    def numbers(self) -> list[int]:
        return [effects.number for effects in self._line]

    def keep(self, count: int) -> None:
        self._seek(count)
        del self._line[count:]

    @contextmanager
    def recording(self, effects: Effects, code: CodeType | None) -> Iterator[None]:
        """Adds what happens inside to the end of the line."""
        before = dict(self._variables)
        if code:
            reach = self._heap.reach(code)
            self._library.expect(reach.names)
            self._note_reads(effects, reach)
        try:
            yield
        finally:
            self._note_writes(effects, before)
            held = (each.new for each in effects.changes if each.watch.owner and not each.watch.facet.by_value)
            roots = chain((new for _, new in effects.assigned.values()), *held, effects.datasets)
            effects.adopted = self._heap.adopt(roots, effects.number)
            self._line.append(effects)
            self._position += 1

    def note_unbounded(self, effects: Effects) -> None:
        """For a run that has changed objects which none of its names lead to."""
        effects.names = None
        effects.touched |= self._opaque_owners(Reach(is_unbounded=True))

    def replay(self, effects: Effects) -> bool:
        """Adds an earlier run to the end of the line, if it would do the same again."""
        fits = (
            effects.names is not None
            and not effects.changes
            and effects.library_version == self._library_version()
            and all(self._variables.get(name, MISSING) is value for name, value in effects.names.items())
            and all(watch.state is state and self._heap.is_watching(watch) for watch, state in effects.states)
            and self._heap.tracked.keys().isdisjoint(effects.adopted)
        )
        if fits:
            old = self._variables.get
            effects.assigned = {name: (old(name, MISSING), new) for name, (_, new) in effects.assigned.items()}
            self._line.append(effects)
            self._seek(len(self._line))
        return fits

    @contextmanager
    def visiting(self, effects: Effects, visit: Effects) -> Iterator[None]:
        """Python as a run left it. What happens inside is undone, and done again if the same `visit` goes on."""
        self._seek(self._line.index(effects) + 1 if effects in self._line else len(self._line))
        before = dict(self._variables)
        for change in visit.changes:
            # Its watch keeps the old state, and so reports the change again.
            change.watch.facet.write(change.watch.target, change.new)
        for name, (_, new) in visit.assigned.items():
            self._assign(name, new)
        try:
            yield
        finally:
            visit.assigned.clear()
            self._note_writes(visit, before)
            self._undo(visit)
            self._seek(len(self._line))

    def exposed_by(self, effects: Effects) -> set[int]:
        """The runs whose objects the pictures of this one could change for good."""
        self._seek(self._line.index(effects) + 1)
        try:
            return self._opaque_owners(self._heap.reach(*effects.datasets))
        finally:
            self._seek(len(self._line))

    def _reached(self, reach: Reach) -> list[Tracked]:
        tracked = self._heap.tracked
        return [tracked[id(target)] for target, _, _ in reach.objects if id(target) in tracked]

    def _opaque_owners(self, reach: Reach) -> set[int]:
        reached = self._heap.tracked.values() if reach.is_unbounded else self._reached(reach)
        return {each.owner for each in reached if each.opaque}

    def _library_version(self) -> int:
        changers = (run.number for run in reversed(self._line) if any(not it.watch.owner for it in run.changes))
        return next(changers, 0)

    def _note_reads(self, effects: Effects, reach: Reach) -> None:
        effects.touched = self._opaque_owners(reach)
        if not reach.is_unbounded and not effects.touched:
            effects.names = {name: self._variables.get(name, MISSING) for name in reach.names}
            effects.states = [(watch, watch.state) for each in self._reached(reach) for watch in each.watches]
            effects.library_version = self._library_version()

    def _note_writes(self, effects: Effects, before: dict[str, Any]) -> None:
        for name in [*self._variables, *(before.keys() - self._variables.keys())]:
            old, new = before.get(name, MISSING), self._variables.get(name, MISSING)
            if old is not new:
                effects.assigned[name] = old, new
        watches = chain.from_iterable(each.watches for each in self._heap.tracked.values())
        effects.changes = changes_in(watches) + self._library.changes()
        effects.touched |= {it.watch.owner for it in effects.changes if it.watch.owner and not it.watch.facet.exact}

    def _seek(self, position: int) -> None:
        while self._position > position:
            self._position -= 1
            self._undo(self._line[self._position])
        while self._position < position:
            self._redo(self._line[self._position])
            self._position += 1

    def _undo(self, effects: Effects) -> None:
        for key in effects.adopted:
            del self._heap.tracked[key]
        for change in effects.changes:
            change.watch.restore(change.old)
        for name, (old, _) in effects.assigned.items():
            self._assign(name, old)

    def _redo(self, effects: Effects) -> None:
        self._heap.tracked.update(effects.adopted)
        for change in effects.changes:
            change.watch.restore(change.new)
        for name, (_, new) in effects.assigned.items():
            self._assign(name, new)

    def _assign(self, name: str, value: object) -> None:
        if value is MISSING:
            self._variables.pop(name, None)
        else:
            self._variables[name] = value
