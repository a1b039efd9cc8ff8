"""A pipeline's failure or sample as the cells of a notebook."""

import math
from contextlib import suppress
from typing import Any

import tensorflow as tf
from rowsplit.link.fragment import MOST_BYTES, Cell
from rowsplit.link.functions import Definitions
from rowsplit.link.literals import IMPORTS, Literals, NoLiteral
from rowsplit.link.notebook import code, quoted
from rowsplit.pipeline import graphs
from rowsplit.pipeline.capture import Capture
from rowsplit.pipeline.effects import Effects
from rowsplit.pipeline.elements import files_read
from rowsplit.pipeline.failure import BATCHERS, Culprit, Failure, message_of, row_of
from rowsplit.pipeline.flat import unflatten
from rowsplit.pipeline.stage import Stage
from rowsplit.pipeline.text import element_text, failure_text, stages_text
from tensorflow.python.data.util import nest

_MOST_OFFENDERS = 3
_SAMPLE_ELEMENTS = 6
# Chat programs and issue trackers refuse a much longer link.
_USUAL_BYTES = 60_000
# Leaves room for the rest of the notebook, and for base64.
_MOST_DATA = MOST_BYTES * 0.7
_ZEROS = "Large tensors are written as zeros of the same shape."


def _source(stage: Stage, rows: list[tuple[str, str]]) -> str:
    """`rows` has each element's source and comment."""
    lines = "".join(f"    {literal},  # {comment}\n" for literal, comment in rows)
    signature = Literals().of(stage.spec)
    return (
        f"elements = [\n{lines}]\nds = tf.data.Dataset.from_generator(lambda: elements, output_signature={signature})"
    )


def _sample_of(capture: Capture, stage: Stage, largest: float) -> str | None:
    """None if the stage's first element has a tensor of more than `largest` bytes, or cannot be written."""
    rows: list[tuple[str, str]] = []
    with suppress(NoLiteral):
        for element in capture.samples[stage].first(stage, _SAMPLE_ELEMENTS):
            literals = Literals(largest)
            row = literals.of(element.value), f"element {element.index}"
            size = sum(len(literal) for literal, _ in [*rows, row])
            if literals.has_zeros or size > (_USUAL_BYTES if rows else _MOST_DATA):
                break
            rows.append(row)
        return _source(stage, rows) if rows else None
    return None


def sample_cells(capture: Capture) -> list[Cell]:
    """Of the last stage whose elements are small enough."""
    stages = quoted(stages_text(capture))
    for largest in (_USUAL_BYTES * 3, _MOST_DATA):
        for stage in [it for it in reversed(capture.stages) if it in capture.samples]:
            if source := _sample_of(capture, stage, largest):
                intro = f"These are the first elements of stage {stage.at}."
                return [
                    Cell("markdown", f"# A sample from TensorFlow {tf.__version__}\n\n{intro}\n\n{stages}"),
                    code(source),
                ]
    return [Cell("markdown", f"# A pipeline with no element that a link can hold\n\n{stages}")]


def _value_of(culprit: Culprit) -> Any:
    element = culprit.element
    return element.value if culprit.row is None else unflatten(element.stage.spec, row_of(element, culprit.row))


def _call(stage: Stage, count: int) -> tuple[str, str]:
    """The definitions that the failing call needs, and the call."""
    if stage.name in BATCHERS:
        padding = {name: stage.facts[name] for name in ("padded_shapes", "padding_values") if name in stage.facts}
        nests = {name: nest.pack_sequence_as(stage.inputs[0].spec, it) for name, it in padding.items()}
        options = "".join(f", {name}={Literals().of(it)}" for name, it in nests.items())
        return "", f"ds = ds.{stage.name}({max(count, stage.holds)}{options})"
    if stage.function is None and stage.name != "unbatch":
        raise NoLiteral(stage)
    definitions = Definitions()
    function = definitions.expression_for(stage.function._func) if stage.function else ""
    return "\n".join(definitions.lines), f"ds = ds.{stage.name}({function})"


def _files(stage: Stage, culprits: list[Culprit]) -> str:
    """Writes the files that the function reads to the notebook's own disk. One that is missing stays missing."""
    if stage.function is not None and graphs.reads_other_files(stage.function.function):
        raise NoLiteral(stage)
    names = dict.fromkeys(place.file for it in culprits for place in files_read(stage, it.element))
    found = [name for name in names if tf.io.gfile.exists(name) and not tf.io.gfile.isdir(name)]
    if sum(tf.io.gfile.stat(name).length for name in found) > _MOST_DATA:
        raise NoLiteral(found)
    return "\n".join(f"tf.io.write_file({name!r}, {Literals().of(tf.io.read_file(name).numpy())})" for name in found)


def _fails_alike(failure: Failure, source: str) -> bool:
    """The function's text and constants may have changed since it was traced, so the notebook is tried here first."""
    effects, scope = Effects(), {}
    # Tracing the function again may draw random numbers in Python.
    effects.python.note_randomness()
    if effects.obstacle_in(failure.stage) is not None:
        return False
    try:
        with effects.undone():
            exec(f"{IMPORTS}\n{source}\nfor _ in ds: pass", scope)
    except tf.errors.OpError as error:
        is_alike = failure.stage.name in BATCHERS or message_of(error).split()[:3] == failure.message.split()[:3]
        return type(error).__name__ == failure.name and is_alike
    except Exception:
        pass
    return False


def failure_cells(capture: Capture, failure: Failure) -> list[Cell]:
    stage, said = failure.stage, quoted(f"{stages_text(capture)}\n\n{failure_text(failure)}")
    heading = f"# `{stage.name}` fails in TensorFlow {tf.__version__}\n\n{said}"
    chosen = [*([failure.good] if failure.good else []), *failure.culprits[:_MOST_OFFENDERS]]
    if not failure.culprits:
        return [Cell("markdown", f"{heading}\n\nThere is no element to show.")]

    def source_of(culprits: list[Culprit], literals: Literals) -> str:
        comments = [
            ("passes" if it is failure.good else "fails", element_text(it.element.index, it.row, it.source, it.places))
            for it in culprits
        ]
        rows = [
            (literals.of(_value_of(it)), ": ".join(comment)) for it, comment in zip(culprits, comments, strict=True)
        ]
        return _source(stage.inputs[0], rows)

    # To a batch only the shapes matter.
    literals = Literals(_USUAL_BYTES // 8 if stage.name in BATCHERS else math.inf)
    source = source_of(chosen, literals)
    for fewer in (chosen[: 1 + bool(failure.good)], failure.culprits[:1]):
        if len(source) > _MOST_DATA:
            chosen, source = fewer, source_of(fewer, literals)
    if len(source) > _MOST_DATA:
        source = source_of(chosen, literals := Literals(_USUAL_BYTES))
    with suppress(NoLiteral):
        (definitions, call), files = _call(stage, len(chosen)), _files(stage, chosen)
        if len(source) + len(files) < MOST_BYTES * 0.95 and _fails_alike(failure, f"{definitions}\n{source}\n{call}"):
            intro = f"{heading}\n\nThe cell below fails in the same way. {_ZEROS * literals.has_zeros}"
            return [Cell("markdown", intro.strip()), code(files, definitions, f"{source}\n{call}")]
    intro = f"{heading}\n\nA link cannot carry that call, so below are only the elements that it was given."
    return [Cell("markdown", f"{intro} {_ZEROS * literals.has_zeros}".strip()), code(source)]
