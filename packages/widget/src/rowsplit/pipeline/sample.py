"""The start of a pipeline: each stage's first elements, and the earlier ones that those were made from."""

import math
from dataclasses import dataclass
from typing import Any

import tensorflow as tf
from rowsplit.pipeline.elements import Element, Elements, rows_in
from rowsplit.pipeline.failure import Failure, failure_of
from rowsplit.pipeline.run import Run, Tally
from rowsplit.pipeline.stage import Stage

# Shared among the stages. A stage's latest elements are kept, since a later one may yet be made from them.
_KEPT_BYTES = 2**29
# Once the last stage has given two elements and this many values, more would not be drawn.
_ENOUGH_VALUES = 3_000_000
# Beside its first lines, a stage shows up to this many times as many elements that later lines were made from.
_ANCESTOR_SHARE = 3


@dataclass
class Sample:
    """Of the stages that one run read."""

    elements: Elements
    tallies: dict[Stage, Tally]
    failure: Failure | None = None
    has_ended: bool = False
    # Whether time ran out, and whether elements from after that are shown, which a longer run might not give.
    is_cut: bool = False
    is_drained: bool = False

    def get(self, stage: Stage, position: int) -> Element | None:
        element = self.elements.get(stage, position)
        return element if element and (self.is_drained or element.order < self.elements.run.cut_at) else None

    def first(self, stage: Stage, lines: int) -> list[Element]:
        """A batch takes a line for each row."""
        found: list[Element] = []
        while (lines > 0 or len(found) < 2) and (element := self.get(stage, len(found))):
            found.append(element)
            lines -= (rows_in(element) or 1) if self.is_batch(element) else 1
        return found

    def is_batch(self, element: Element) -> bool:
        if element.stage.kind in ("stack", "row", "source"):
            return element.stage.kind == "stack"
        earlier = self.elements.behind(element.links[0])
        return earlier is not None and rows_in(earlier) == rows_in(element) and self.is_batch(earlier)

    def shown(self, lines: int) -> dict[Stage, list[Element]]:
        stages = self.elements.run.stages
        chosen = {stage: dict.fromkeys(self.first(stage, lines)) for stage in stages}
        for stage in reversed(stages):
            for link in [link for element in chosen[stage] for link in element.links[:lines]]:
                earlier = len(chosen[link.stage]) < lines * (1 + _ANCESTOR_SHARE) and self.get(
                    link.stage, link.position
                )
                if earlier:
                    chosen[link.stage][earlier] = None
        return {stage: sorted(found, key=lambda it: it.position) for stage, found in chosen.items()}

    def dropped_by(self, stage: Stage) -> int:
        """How many elements of its input a stage has discarded."""
        if not stage.drops or self.is_cut:
            return 0
        own, source = self.tallies[stage], self.tallies[stage.inputs[0]]
        if stage.kind == "forward":
            return source.made - own.made - (own.errors - source.errors)
        return source.made - own.made * stage.holds if own.passes == 1 == source.passes and not own.errors else 0

    def is_dropped(self, element: Element, reader: Stage, lines: int) -> bool:
        """Known for the first elements: the reader gives its elements in order, so they are among its first too."""
        if not self.dropped_by(reader) or element.position >= lines:
            return False
        made = [self.get(reader, position) for position in range(min(lines, self.tallies[reader].made))]
        is_used = any(link.position == element.position for it in made if it for link in it.links)
        is_at_fault = self.tallies[reader].errors > self.tallies[element.stage].errors
        return not is_used and not (is_at_fault and element.position == self.tallies[element.stage].made - 1)


def _values_in(element: Any) -> int:
    return sum(math.prod(component.shape) for component in element)


def sample_of(last: Stage, count: int, seconds: float) -> Sample:
    run = Run(last, count, _KEPT_BYTES // len(last.upstream()))
    given = values = 0
    error, has_ended = None, False
    with run.elements(seconds) as elements:
        try:
            while given < count and (given < 2 or values < _ENOUGH_VALUES):
                values += _values_in(next(elements))
                given += 1
        except StopIteration:
            has_ended = True
        except tf.errors.OpError as raised:
            error = raised
    is_cut = run.cut_at < math.inf
    sample = Sample(Elements(run), run.tallies(), None, has_ended and not is_cut, is_cut)
    sample.is_drained = is_cut and sample.get(last, 0) is None
    # What fails only because the data seemed to end is no failure of the user's.
    failure = error and failure_of(error, run, {})
    sample.failure = failure if failure and (not is_cut or failure.stage.function or failure.place) else None
    return sample
