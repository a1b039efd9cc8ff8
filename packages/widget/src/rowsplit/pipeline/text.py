"""A capture as plain text: for a terminal, and for a notebook that is not trusted to run the frame."""

from collections.abc import Iterator
from typing import Any

import tensorflow as tf
from rowsplit.pipeline.capture import Capture
from rowsplit.pipeline.check import Check
from rowsplit.pipeline.failure import Failure
from rowsplit.pipeline.run import Place
from rowsplit.pipeline.stage import Stage

_MOST_LISTED = 20
_EXTENTS = {
    "whole": "",
    "one-pass": " The dataset never ends, so one pass was read.",
    "stopped": " It was stopped before the end.",
    "halted": " It did not go on to the end.",
}


def spec_text(spec: Any) -> str:
    if isinstance(spec, dict):
        return "{" + ", ".join(f"{key!r}: {spec_text(it)}" for key, it in spec.items()) + "}"
    if isinstance(spec, tuple):
        return "(" + ", ".join(map(spec_text, spec)) + ")"
    if isinstance(spec, tf.data.DatasetSpec):
        return f"Dataset of {spec_text(spec.element_spec)}"
    kind = {tf.TensorSpec: "", tf.RaggedTensorSpec: "ragged ", tf.SparseTensorSpec: "sparse "}.get(type(spec))
    if kind is None:
        return repr(spec)
    return f"{kind}{spec.dtype.name} {'of unknown shape' if spec.shape.rank is None else spec.shape.as_list()}"


def place_text(place: Place) -> str:
    """Lines are counted from 1, as editors show them."""
    if place.record is None:
        return repr(place.file)
    return f"{place.unit} {place.record + (place.unit == 'line'):,} of {place.file!r}"


def element_text(index: int, row: int | None, source: int | None, places: list[Place]) -> str:
    own = f"element {index:,}" if row is None else f"row {row} of batch {index:,}"
    if places:
        return f"{own} ({', '.join(map(place_text, places))})"
    return own if source in (None, index) else f"{own} (from source element {source:,})"


def _call(stage: Stage) -> str:
    return f"{stage.name}({stage.text})" if stage.text else stage.name


def failure_text(failure: Failure) -> str:
    culprits = [element_text(it.element.index, it.row, it.source, it.places) for it in failure.culprits[:1]]
    where = f" on {culprits[0]}" if culprits else f" at {place_text(failure.place)}" if failure.place else ""
    return f"`{_call(failure.stage)}` failed{where}. {failure.name}: {failure.message}"


def progress_text(check: Check) -> str:
    return f"Read {check.read:,}, of which {check.bad:,} bad."


def _check_lines(check: Check) -> Iterator[str]:
    hidden = f" `ignore_errors` hid {check.ignored:,}." if check.ignored else ""
    yield f"Checked. {progress_text(check)}{hidden}{_EXTENTS[check.extent]}"
    for cause in check.causes:
        first = cause.first
        yield f"`{_call(first.stage)}` failed on {len(cause.elements):,}. {first.name}: {first.message}"
        for bad in cause.elements[:_MOST_LISTED]:
            yield f"  {place_text(bad.places[0]) if cause.first.place else element_text(*bad[:4])}"
        if len(cause.elements) > _MOST_LISTED:
            yield f"  and {len(cause.elements) - _MOST_LISTED:,} more, which `bad_elements` lists"


def stages_text(capture: Capture) -> str:
    calls = [_call(stage) for stage in capture.stages]
    width = max(map(len, calls))
    lines = ["Dataset"]
    for stage, call in zip(capture.stages, calls, strict=True):
        inputs = [it.at for it in stage.inputs]
        reads = f"  (reads {', '.join(map(str, inputs))})" if inputs not in ([], [stage.at - 1]) else ""
        lines.append(f"{stage.at:>3}  {call:<{width}}  {spec_text(stage.spec)}{reads}")
    return "\n".join(lines)


def pipeline_text(capture: Capture) -> str:
    lines = [stages_text(capture)]
    if capture.check:
        lines += _check_lines(capture.check)
    elif capture.failure:
        lines.append(failure_text(capture.failure))
    return "\n".join([*lines, *capture.notes])
