"""One step of the user's pipeline, as they wrote it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

INFINITE_CARDINALITY, UNKNOWN_CARDINALITY = -1, -2

# How a stage's elements stand to those of its inputs:
#   source   it reads no stage that we follow       forward  one of them, as it is
#   each     made from one of them                  stack    its rows are those elements, or rows of them
#   join     made from several                      row      one row of one of them
Kind = Literal["source", "forward", "each", "stack", "join", "row"]


@dataclass(eq=False)
class Stage:
    """A dataset that a pipeline reads twice is two stages."""

    name: str
    kind: Kind
    # Takes the run and the rebuilt inputs. Each element that it gives ends with the ids of those it was made from.
    build: Callable[..., Any]
    inputs: list["Stage"] = field(default_factory=list)
    # The arguments that are short enough to show, by their names in Python. The first is written without its name.
    args: dict[str, Any] = field(default_factory=dict)
    # The wrapper of the user's traced function.
    function: Any = None
    # Whether each row of an element is known to come from the same row of its input's.
    keeps_rows: bool = False
    # Whether it discards elements of its input.
    drops: bool = False
    # Whether it reads datasets that a function gives, and so may give any number of elements for one that it reads.
    has_inner: bool = False
    # Set if each of its elements is a record or a line of a file.
    record_unit: str | None = None
    # How many elements of its input it may hold at once.
    holds: int = 1
    # False for a stage that is read through the user's own dataset, so that its inputs do not feed it.
    followed: bool = True
    # What is read as it stands, without being rebuilt: datasets, and wrappers of traced functions.
    runs: list[Any] = field(default_factory=list)
    # What findings need beyond `args`.
    facts: dict[str, Any] = field(default_factory=dict)
    part_of: str | None = None
    note: str | None = None
    dataset: Any = None
    spec: Any = None
    cardinality: int = UNKNOWN_CARDINALITY
    # Its position in the pipeline, inputs first.
    at: int = 0

    @property
    def text(self) -> str:
        """Its arguments, without parentheses."""
        items = [(name, value) for name, value in self.args.items() if value is not None]
        first = next(iter(self.args), None)
        return ", ".join(str(value) if name == first else f"{name}={value}" for name, value in items)

    @property
    def feeders(self) -> list["Stage"]:
        """The inputs that are read when this stage is."""
        return self.inputs if self.followed else []

    @property
    def is_endless(self) -> bool:
        if self.cardinality != UNKNOWN_CARDINALITY:
            return self.cardinality == INFINITE_CARDINALITY
        return not self.name.startswith("take") and bool(self.feeders) and all(it.is_endless for it in self.feeders)

    @property
    def holds_windows(self) -> bool:
        """Whether the datasets in its elements lie in memory, so that reading them changes nothing."""
        return self.name == "window" or (self.kind == "forward" and all(it.holds_windows for it in self.inputs))

    def upstream(self) -> list["Stage"]:
        """The stages that reading this one reads, inputs first, and last itself."""
        return [*(stage for feeder in self.feeders for stage in feeder.upstream()), self]
