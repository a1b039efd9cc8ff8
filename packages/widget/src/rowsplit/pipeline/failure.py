"""Which stage an error came from, and the elements that it was working on. The frame explains it."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import tensorflow as tf
from rowsplit.pipeline.elements import Element, Elements, files_read, rows_in
from rowsplit.pipeline.run import Place, Run, Tally
from rowsplit.pipeline.stage import Stage

BATCHERS = ("batch", "padded_batch", "ragged_batch")
# What TensorFlow adds about the graph. It would name the nodes and iterators of the rebuilt pipeline, not the user's.
_ABOUT_THE_GRAPH = re.compile(
    r"\{\{function_node [^}]*\}\}|\[\[.*?\]\]|\[Op:.*|Error in user-defined function passed to .*? iterator: \S+: "
    r"|Traceback \(most recent call last\):.*",
    re.DOTALL,
)
_MOST_ROWS_TRIED = 4096


@dataclass
class Culprit:
    element: Element
    # If the element is a batch, the row of it that fails alone.
    row: int | None
    source: int | None
    places: list[Place]


@dataclass
class Failure:
    stage: Stage
    # TensorFlow's class, and what it said.
    name: str
    message: str
    # How many elements the stage had made.
    making: int
    # How many elements it had been given, or rows if the culprits are rows.
    tried: int = 0
    culprits: list[Culprit] = field(default_factory=list)
    # An element of the same input that passed. For a batch, one of the same batch.
    good: Culprit | None = None
    # The record that could not be read.
    place: Place | None = None

    @property
    def places(self) -> list[Place]:
        return [self.place] if self.place else [place for it in self.culprits for place in it.places]


def message_of(error: Any) -> str:
    return " ".join(_ABOUT_THE_GRAPH.sub("", error.message).split())


def _message_at(stage: Stage, error: Any) -> str:
    """A `map` that breaks its own spec is refused by a `scan` of ours, and otherwise by the user's iterator."""
    message = message_of(error)
    found = re.match(r"Got wrong shape for scan_func return value (\d+) \(expected (.*), got (.*)\)", message)
    if found is None or stage.name == "scan":
        return message
    return f"Incompatible shapes at component {int(found[1]) - 1}: expected {found[2]} but got {found[3]}."


def _failing_stage(stage: Stage, before: dict[Stage, Tally], after: dict[Stage, Tally]) -> Stage:
    """An error passes through every later stage, so the one at fault is the last whose inputs gave none."""
    erred = [it for it in stage.feeders if after[it].errors > (before[it].errors if before else 0)]
    return _failing_stage(erred[0], before, after) if erred else stage


def _culprit(elements: Elements, stage: Stage, element: Element, row: int | None = None) -> Culprit:
    # A batch that fails only as a whole is the fault of none of its records.
    is_group = row is None and elements.stacked(element) is not None
    places = [] if is_group else [*files_read(stage, element), *elements.places_of(element, row)]
    return Culprit(element, row, elements.source_of(element, row), places)


def row_of(element: Element, row: int) -> list[Any]:
    """The components of a batch that holds only this row, as many times as the spec demands."""
    specs = element.stage.dataset._flat_shapes
    size = next((shape[0] for shape in specs if shape.rank and shape[0] is not None), 1)
    return [tf.gather(component, [row] * size) for component in element.components]


def _fails(stage: Stage, components: list[Any]) -> bool:
    try:
        stage.function.function(*components)
    except tf.errors.OpError:
        return True
    return False


def _blame_rows(failure: Failure, elements: Elements, batch: Element) -> None:
    """A function that fails on a batch is tried on each row alone. If all fail, no row is to blame."""
    rows, stage = rows_in(batch) or 0, failure.stage
    is_batch = all(it.shape[:1] == [rows] for it in batch.components) and elements.member(batch, 0) is not None
    if not is_batch or rows > _MOST_ROWS_TRIED or batch.stage.dataset is None:
        return
    verdicts = [_fails(stage, row_of(batch, row)) for row in range(rows)]
    if any(verdicts) and (rows == 1 or not all(verdicts)):
        failure.culprits = [_culprit(elements, stage, batch, row) for row in range(rows) if verdicts[row]]
        failure.good = None if all(verdicts) else _culprit(elements, stage, batch, verdicts.index(False))


def _blame_members(failure: Failure, elements: Elements, read: int, since: int) -> None:
    """The members of a batch that do not fit: those too large to pad, or else those of an unusual shape."""
    stage = failure.stage
    positions = range(max(since, read - stage.holds), read)
    members = [it for position in positions if (it := elements.get(stage.inputs[0], position))]
    shapes = [tuple(tuple(it.shape) for it in member.components) for member in members]
    limits = [it.numpy().tolist() for it in stage.facts.get("padded_shapes", [])]

    def fits(shape: Any, limit: list[int]) -> bool:
        return len(shape) == len(limit) and all(
            most < 0 or size <= most for size, most in zip(shape, limit, strict=True)
        )

    usual = Counter(shapes).most_common(1)[0][0] if shapes else None
    is_odd = [not all(map(fits, shape, limits)) if limits else shape != usual for shape in shapes]
    failure.culprits = [_culprit(elements, stage, it) for it, odd in zip(members, is_odd, strict=True) if odd]
    failure.good = next(
        (_culprit(elements, stage, it) for it, odd in zip(members, is_odd, strict=True) if not odd), None
    )


def tried_by(failure: Failure, tallies: dict[Stage, Tally]) -> int:
    stage = failure.stage
    if failure.place or len(stage.feeders) != 1:
        return tallies[stage].made + tallies[stage].errors
    source = stage.feeders[0]
    if failure.culprits and failure.culprits[0].row is not None:
        source = next(it for it in reversed(source.upstream()) if it.kind == "stack").feeders[0]
    return tallies[source].made


def failure_of(error: Any, run: Run, before: dict[Stage, Tally]) -> Failure:
    """`before` has the tallies at the error before this one, if there was any."""
    elements, after = Elements(run), run.tallies()
    stage = _failing_stage(run.last, before, after)
    failure = Failure(stage, type(error).__name__, _message_at(stage, error), after[stage].made)
    read = after[stage.feeders[0]].made if len(stage.feeders) == 1 else 0
    reading = run.reading(stage)
    if reading is not None:
        failure.place = run.place_in(reading)
    elif stage.name in BATCHERS:
        made = elements.get(stage, after[stage].made - 1)
        since = max(made.links[-1].position + 1 if made else 0, before[stage.inputs[0]].made if before else 0)
        _blame_members(failure, elements, read, since)
    elif stage.name in ("map", "filter", "take_while", "scan", "flat_map", "unbatch"):
        latest = elements.get(stage.inputs[0], read - 1)
        passed = elements.get(stage, after[stage].made - 1)
        good = passed and elements.behind(passed.links[0])
        failure.culprits = [_culprit(elements, stage, latest)] if latest else []
        failure.good = _culprit(elements, stage, good) if good and good is not latest else None
        if latest and stage.name == "map":
            _blame_rows(failure, elements, latest)
    failure.tried = tried_by(failure, after)
    return failure
