"""All that is read of one dataset."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import tensorflow as tf
from rowsplit.options import Options
from rowsplit.pipeline.check import Check, check_of
from rowsplit.pipeline.effects import Effects
from rowsplit.pipeline.facts import columns_of, cuts_beside, graph_of, operands_of
from rowsplit.pipeline.failure import Failure
from rowsplit.pipeline.run import Unbuildable
from rowsplit.pipeline.sample import Sample, sample_of
from rowsplit.pipeline.stage import Stage
from rowsplit.pipeline.walk import TRIED, is_tried_version, stages_of

# The most lines of elements that are read for each stage.
MOST_LINES = 12
_SAMPLE_SECONDS = 10
# What is left for each further part of a pipeline that is read in parts.
_FEWEST_SECONDS = 1
_FORCED_CHECK = "The check did not see what the sample had already taken from anything that can be read only once."
_LOST = "Good elements that shared a batch with a bad one were not checked further. Check again once these are mended."


@dataclass
class Capture:
    stages: list[Stage]
    # A stage that was not read has none. Stages that were read together share one.
    samples: dict[Stage, Sample] = field(default_factory=dict)
    check: Check | None = None
    # What findings read: by stage, and the other pipelines that cut the same source.
    facts: dict[Stage, dict[str, Any]] = field(default_factory=dict)
    cuts: list[list[Stage]] = field(default_factory=list)
    # What the reader must know to trust the picture.
    notes: list[str] = field(default_factory=list)

    @property
    def sample_failure(self) -> Failure | None:
        return next((it.failure for it in reversed(self.samples.values()) if it.failure), None)

    @property
    def failure(self) -> Failure | None:
        return self.check.causes[0].first if self.check and self.check.causes else self.sample_failure

    def release(self) -> None:
        """The elements that have been fetched stay."""
        for run in {sample.elements.run for sample in self.samples.values()}:
            run.release()


def _cut_note(sample: Sample, seconds: float) -> str:
    reason = f"Reading stopped at the limit of {seconds:g} s, which `seconds=` sets."
    if not sample.is_drained:
        return reason
    return f"{reason} The later stages show what they would give if the data ended there."


def _readable(capture: Capture, effects: Effects, options: Options) -> list[Stage]:
    readable: list[Stage] = []
    for stage in capture.stages:
        if all(it in readable for it in stage.feeders):
            obstacle = effects.obstacle_in(stage)
            if obstacle is None or options.force:
                readable.append(stage)
                capture.notes += [_FORCED_CHECK] if obstacle and options.check else []
            else:
                remedy = "`force=True` reads it all the same."
                capture.notes.append(f"`{stage.name}` and what follows were not read, since it {obstacle}. {remedy}")
    return readable


def _read(capture: Capture, options: Options, report: Callable[[Check], None]) -> None:
    effects, last = Effects(), capture.stages[-1]
    readable = _readable(capture, effects, options)
    fed = {feeder for stage in readable for feeder in stage.feeders}
    seconds = _SAMPLE_SECONDS if options.seconds is None else options.seconds
    deadline = time.monotonic() + seconds
    for end in [stage for stage in reversed(readable) if stage not in fed]:
        with effects.undone():
            left = max(deadline - time.monotonic(), min(seconds, _FEWEST_SECONDS))
            sample = sample_of(end, MOST_LINES, left)
        capture.samples = dict.fromkeys(end.upstream(), sample) | capture.samples
        capture.notes += [_cut_note(sample, seconds)] if sample.is_cut else []
    if options.check and last in readable:
        # Only an endless `repeat` can be cut after one pass.
        never_ends = last.is_endless and any(it.is_endless and not it.feeders for it in last.upstream())
        with effects.undone():
            capture.check = check_of(last, seconds if never_ends or options.seconds is not None else math.inf, report)
        capture.notes += [_LOST] if capture.check.causes and any(it.kind == "stack" for it in readable) else []
    elif options.check:
        capture.notes.append("Nothing was checked.")


def _gather_facts(capture: Capture, variables: dict[str, Any]) -> None:
    for stage in capture.stages:
        sample = capture.samples.get(stage)
        inputs = sample.first(stage.inputs[0], MOST_LINES) if sample and stage.function else []
        capture.facts[stage] = {
            "graph": graph_of(stage),
            "operands": operands_of(stage, inputs),
            "columns": columns_of(stage),
        }
    capture.cuts = cuts_beside(capture.stages, variables)


def capture_of(dataset: Any, variables: dict[str, Any], options: Options, report: Callable[[Check], None]) -> Capture:
    follow = is_tried_version() or options.force
    unfollowed: set[int] = set()
    while True:
        capture = Capture(stages_of(dataset, follow, unfollowed))
        capture.notes += [stage.note for stage in capture.stages if stage.note]
        if not follow:
            tried = " to ".join(".".join(map(str, version)) for version in TRIED)
            problem = f"Lineage is not followed here: this is TensorFlow {tf.__version__}, and Rowsplit knows {tried}."
            capture.notes.append(f"{problem} `force=True` follows it all the same.")
        if not tf.executing_eagerly():
            capture.notes.append("No element was read, since TensorFlow is building a graph here.")
            return capture
        try:
            with tf.device("CPU"):
                _read(capture, options, report)
                if follow:
                    _gather_facts(capture, variables)
        except Unbuildable as error:
            if error.stage.dataset is not None and id(error.stage.dataset) not in unfollowed:
                unfollowed.add(id(error.stage.dataset))
                continue
            capture.notes.append(f"`{error.stage.name}` could not be read: {error.__cause__}")
        except Exception as error:
            capture.notes.append(f"Reading stopped at a fault of Rowsplit's own: {type(error).__name__}: {error}")
        capture.notes = list(dict.fromkeys(capture.notes))
        return capture
