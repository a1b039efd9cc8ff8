"""A capture in the packed form. Core's wire/captured/capture.ts has its types."""

from typing import Any

import numpy as np
import tensorflow as tf
from rowsplit.pipeline.abridge import Detail, ElementPacker
from rowsplit.pipeline.capture import Capture
from rowsplit.pipeline.check import Check
from rowsplit.pipeline.elements import Element, Elements
from rowsplit.pipeline.failure import Culprit, Failure, tried_by
from rowsplit.pipeline.sample import Sample
from rowsplit.pipeline.stage import Stage
from rowsplit.values.packer import Packer
from rowsplit.values.wire import plain, record
from tensorflow.python.data.util import nest

_MOST_LISTED = 20
_MOST_LINKS = 256


def _unpadded(elements: Elements, element: Element) -> Any:
    """For a padded batch that was only handed on, each row's own sizes, in the element's containers."""
    batch: Element | None = element
    while batch is not None and batch.stage.kind == "forward":
        batch = elements.behind(batch.links[0])
    if batch is None or not (batch.stage.name == "padded_batch" or batch.stage.facts.get("pads")):
        return None
    members = [member for link in batch.links if (member := elements.behind(link))]
    if len(members) < len(batch.links):
        return None
    sizes = [[list(it.shape) for it in leaf] for leaf in zip(*(it.components for it in members), strict=True)]
    return nest.pack_sequence_as(element.stage.spec, [tf.constant(np.array(it, np.int32)) for it in sizes])


class _PipelinePacker:
    def __init__(self, capture: Capture, detail: Detail) -> None:
        self._capture, self._lines = capture, detail.lines
        self.values = ElementPacker(detail)
        self._ids: dict[int, int] = {}
        self._readers = {feeder: stage for stage in capture.stages for feeder in stage.feeders}
        samples = {id(it): it for it in capture.samples.values()}.values()
        self._shown = {stage: found for sample in samples for stage, found in sample.shown(self._lines).items()}

    def stage(self, stage: Stage, variable: str | None) -> Any:
        sample = self._capture.samples.get(stage)
        return record(
            id=self._id_of(stage),
            name=stage.name,
            text=stage.text,
            inputs=[it.at for it in stage.inputs],
            spec=self.values.pack(stage.spec),
            cardinality=stage.cardinality,
            kind=stage.kind,
            keepsRows=stage.keeps_rows,
            partOf=stage.part_of,
            variable=variable,
            args=self._args(stage),
            **self._facts(stage),
            read=sample and self._reading(stage, sample),
        )

    def _id_of(self, stage: Stage) -> int:
        """The same wherever one dataset is listed."""
        return self._ids.setdefault(id(stage if stage.dataset is None else stage.dataset), len(self._ids))

    def _facts(self, stage: Stage) -> dict[str, Any]:
        return {name: plain(it, Packer().pack) for name, it in self._capture.facts.get(stage, {}).items()}

    def _args(self, stage: Stage) -> Any:
        """What findings read, and what the frame needs to make a failed batch again."""
        padding = {
            name: nest.pack_sequence_as(stage.inputs[0].spec, it)
            for name, it in stage.facts.items()
            if name.startswith("padd")
        }
        return self.values.element({**stage.args, **stage.facts, **padding}, False, False)

    def _reading(self, stage: Stage, sample: Sample) -> Any:
        tally = sample.tallies[stage]
        return record(
            made=tally.made,
            errors=tally.errors,
            dropped=sample.dropped_by(stage),
            ended=tally.passes > 0 and not sample.is_cut,
            elements=[self._element(it, sample) for it in self._shown[stage]],
        )

    def _element(self, element: Element, sample: Sample) -> Any:
        reader = self._readers.get(element.stage)
        return record(
            position=element.position,
            index=element.index,
            order=element.order,
            read=element.read,
            source=sample.elements.source_of(element),
            value=self.values.element(element.value, sample.is_batch(element), element.stage.holds_windows),
            links=[[it.stage.at, it.position, it.part, it.row] for it in element.links[:_MOST_LINKS]],
            dropped=reader in sample.tallies and reader is not None and sample.is_dropped(element, reader, self._lines),
            unpadded=self.values.element(_unpadded(sample.elements, element), False, False),
        )

    def _culprit(self, culprit: Culprit) -> Any:
        element, row = culprit.element, culprit.row
        if row is not None and not all(isinstance(it, tf.Tensor) for it in nest.flatten(element.value)):
            row = None
        value = element.value if row is None else nest.map_structure(lambda it: it[row], element.value)
        return record(
            index=element.index,
            row=row,
            source=culprit.source,
            places=plain(culprit.places),
            value=self.values.element(value, False, element.stage.holds_windows),
        )

    def failure(self, failure: Failure, failed: int, tried: int) -> Any:
        is_clash = failure.stage.kind == "stack"
        return record(
            stage=failure.stage.at,
            name=failure.name,
            message=failure.message,
            making=failure.making,
            passed=max(0, tried - failed),
            failed=failed,
            place=plain(failure.place),
            good=self._culprit(failure.good) if failure.good and is_clash else None,
            culprit=self._culprit(failure.culprits[0]) if failure.culprits else None,
        )

    def check(self, check: Check) -> Any:
        causes = [
            record(
                first=self.failure(cause.first, len(cause.elements), tried_by(cause.first, check.tallies)),
                elements=plain(cause.elements[:_MOST_LISTED]),
            )
            for cause in check.causes
        ]
        made = check.tallies[check.last].made
        return record(
            extent=check.extent, read=check.read, unit=check.unit, made=made, ignored=check.ignored, causes=causes
        )


def pack_pipeline(capture: Capture, detail: Detail, variables: dict[str, Any]) -> Any:
    """`variables` are those of the code that called `show`."""
    names = {id(value): name for name, value in variables.items()}
    packer, last = _PipelinePacker(capture, detail), capture.samples.get(capture.stages[-1])
    stages = [packer.stage(stage, names.get(id(stage.dataset))) for stage in capture.stages]
    failure = capture.sample_failure
    parts = {
        "failure": failure and packer.failure(failure, len(failure.culprits) or 1, failure.tried),
        "check": capture.check and packer.check(capture.check),
    }
    parts["cuts"] = [[packer.stage(stage, None) for stage in cut] for cut in capture.cuts]
    notes = [*capture.notes]
    if packer.values.has_thinned:
        notes.append(f"Large images are drawn from every few pixels, at most {detail.side} along a side.")
    if packer.values.has_withheld:
        notes.append("Large values were left out to keep this output small. `max_bytes=` allows more.")
    has_ended = last is not None and last.has_ended
    return "pipeline", record(stages=stages, **parts, lines=detail.lines, ended=has_ended, notes=notes)
