"""One run of one cell."""

import ast
import linecache
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from types import CodeType, ModuleType
from typing import Any

from _rowsplit.aside.journal import Draw, Journal
from _rowsplit.aside.runtime import is_set_aside
from _rowsplit.bridge.handles import Handle, ReferenceScope
from _rowsplit.cells.frames import file_name
from _rowsplit.cells.outline import Outline
from _rowsplit.cells.source import Source
from _rowsplit.cells.states import MISSING
from _rowsplit.cells.timeline import Effects
from _rowsplit.runtime.source import transform

# Where the code leaves its last expression. No identifier is spelled like this.
RESULT = "<result>"
# For a cell that cannot be parsed.
_DECLARATION = re.compile(r"^(?:def|class|import) (\w+)|\bas (\w+)|^(\w+)\s*(?::[^=]*)?=")


def is_drawn(value: object) -> bool:
    # A layer can be called, and is data all the same.
    if type(value).__module__.startswith("_rowsplit.aside"):
        return False
    return isinstance(value, Handle) or not (isinstance(value, ModuleType) or callable(value))


@dataclass
class Visit:
    """What a picture's calls of the user's functions have done so far."""

    effects: Effects = field(default_factory=lambda: Effects(0))
    scope: ReferenceScope = field(default_factory=ReferenceScope)
    random: tuple[Any, ...] | None = None


class Cell:
    def __init__(self, number: int, text: str, draw: Draw, folder_of: Callable[[str], str]) -> None:
        self.source = Source(text, file_name(number), folder_of)
        self.journal = Journal(self.source.name, draw)
        # The datasets that it gave to a model's `fit`, with their text. One that is a variable is drawn only once.
        self.fed: list[tuple[str, object]] = []
        self.effects = Effects(number)
        self.outline: Outline | None = None
        # The names that it would have set or changed, had it not failed.
        self.missed: set[str] = set()
        # What its pictures may call or look at, for as long as the page can ask for them.
        self.shown: list[object] = []
        self.displayed = 0
        self.visits: dict[str, Visit] = {}

    def compile(self) -> CodeType:
        self.outline = Outline(self.source, self.source.parse())
        # A tree of its own, since the outline must keep the text as it was written.
        tree = self.source.parse()
        if self.outline.last and isinstance(last := tree.body[-1], ast.Expr):
            target = ast.copy_location(ast.Name(RESULT, ast.Store()), last)
            tree.body[-1] = ast.copy_location(ast.Assign([target], last.value), last)
        lines = [f"{line}\n" for line in self.source.lines]
        linecache.cache[self.source.name] = (0, None, lines, self.source.name)
        with warnings.catch_warnings(action="ignore"):
            return compile(transform(tree), self.source.name, "exec", dont_inherit=True)

    def outputs(self, variables: dict[str, Any], before: dict[str, Any], ended: bool) -> list[tuple[str, str, Any]]:
        """The key, the text and the value of each variable that it set, and of its last expression."""
        if self.outline is None:
            return []
        # After a failure, a name that has kept its value from above may not have been reached.
        outputs = [
            (name, name, variables[name])
            for name in dict.fromkeys(self.outline.assigned)
            if name in variables and name[0] != "_" and (ended or variables[name] is not before.get(name, MISSING))
        ]
        last, result = self.outline.last, variables.get(RESULT)
        if last and result is not None and not (isinstance(last, ast.Name) and any(last.id == it[0] for it in outputs)):
            outputs.append(("", self.source.text(last), result))
        return outputs

    def note_failure(self, variables: dict[str, Any], raised: dict[str, Any]) -> None:
        """Takes away what it did not get to set, so that no cell below runs on an older value."""
        # Whether a missing name is an error or a wait depends on the cells above, so a failure is never replayed.
        self.effects.names = None
        if self.outline:
            lines = [frame["line"] for frame in raised.get("frames", ()) if frame["run"] == self.effects.number]
            assigned, changed = self.outline.set_from(lines[0] if lines else 1)
        else:
            assigned, changed = {"".join(it) for line in self.source.lines for it in _DECLARATION.findall(line)}, set()
        changed = {name for name in changed & variables.keys() if not is_set_aside(variables[name])}
        # An import would have given the same module again.
        self.missed = {name for name in assigned | changed if not issubclass(type(variables.get(name)), ModuleType)}
        for name in self.missed:
            variables.pop(name, None)

    def forget(self) -> None:
        linecache.cache.pop(self.source.name, None)
