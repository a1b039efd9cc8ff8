"""Reading a whole pipeline, and going on past each bad element."""

import math
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import tensorflow as tf
from rowsplit.pipeline.failure import Culprit, Failure, failure_of
from rowsplit.pipeline.run import Place, Run, Tally
from rowsplit.pipeline.stage import Stage

_KEPT_BYTES = 2**27
_MOST_CAUSES = 50
# A failure costs milliseconds to place, and a pipeline that fails so often is at fault itself.
_MOST_FAILURES = 1000
_PROGRESS_SECONDS = 0.5
# What differs between the messages of one cause: numbers, and what is quoted.
_PARTICULARS = re.compile(r"\d+|'[^']*'|\"[^\"]*\"|\S*/\S*|(?<=convert string: ).*|(?<=: )\S+$")

# whole: to its end. one-pass: an endless `repeat` was cut. stopped: by a limit or the user. halted: by a failure.
Extent = Literal["whole", "one-pass", "stopped", "halted"]


class BadElement(NamedTuple):
    # Its index in the failing stage's input, and its row if that is a batch.
    index_in_input: int
    row: int | None
    source: int | None
    places: list[Place]
    message: str


@dataclass
class Cause:
    first: Failure
    elements: list[BadElement] = field(default_factory=list)


@dataclass
class Check:
    last: Stage
    tallies: dict[Stage, Tally] = field(default_factory=dict)
    causes: list[Cause] = field(default_factory=list)
    extent: Extent = "whole"

    @property
    def read(self) -> int:
        """Records, lines or source elements, and not the names of files."""
        stages = self.last.upstream()
        readers = [it for it in stages if it.record_unit]
        counted = readers or [it for it in stages if not it.feeders][:1]
        return sum(self.tallies[it].made + self.own_errors(it) for it in counted)

    @property
    def unit(self) -> str:
        """What `read` counts."""
        return next((it.record_unit for it in self.last.upstream() if it.record_unit), "source element")

    @property
    def bad(self) -> int:
        return sum(len(cause.elements) for cause in self.causes)

    @property
    def ignored(self) -> int:
        """How many errors `ignore_errors` has swallowed."""
        return sum(self.tallies[it.inputs[0]].errors for it in self.tallies if it.name == "ignore_errors")

    def own_errors(self, stage: Stage) -> int:
        return max(0, self.tallies[stage].errors - sum(self.tallies[it].errors for it in stage.feeders))


def _bad_elements(failure: Failure) -> list[BadElement]:
    def message_for(culprit: Culprit) -> str:
        """Of a batch, TensorFlow names only the first member that does not fit."""
        shapes = ", ".join(str(it.shape.as_list()) for it in culprit.element.components)
        return f"It does not fit its batch, with shapes {shapes}." if failure.stage.kind == "stack" else failure.message

    found = [BadElement(it.element.index, it.row, it.source, it.places, message_for(it)) for it in failure.culprits]
    return found or [BadElement(failure.making, None, None, failure.places, failure.message)]


def _can_go_on(failure: Failure) -> bool:
    """A generator that has raised is over, and a reader that cannot open its file would try it again for ever."""
    if failure.place is not None:
        return failure.name in ("InvalidArgumentError", "DataLossError")
    return bool(failure.stage.feeders)


def check_of(last: Stage, seconds: float, report: Callable[[Check], None]) -> Check:
    run, check = Run(last, 0, _KEPT_BYTES // len(last.upstream()), is_check=True), Check(last)
    causes: dict[tuple[int, str, str], Cause] = {}
    at_error: dict[Stage, Tally] = {}
    failures, reported = 0, time.monotonic()
    with run.elements(seconds) as elements:
        while check.extent == "whole":
            try:
                next(elements)
                if time.monotonic() - reported > _PROGRESS_SECONDS:
                    check.tallies, reported = run.tallies(), time.monotonic()
                    report(check)
            except StopIteration:
                break
            except KeyboardInterrupt:
                check.extent = "stopped"
            except tf.errors.OpError as error:
                failure = failure_of(error, run, at_error)
                if run.cut_at < math.inf and not (failure.stage.function or failure.place):
                    break
                at_error, failures = run.tallies(), failures + 1
                key = failure.stage.at, failure.name, _PARTICULARS.sub("", failure.message)
                cause = causes.setdefault(key, Cause(failure))
                cause.elements += _bad_elements(failure)
                check.causes = list(causes.values())
                if not _can_go_on(failure):
                    check.extent = "halted"
                elif failures == _MOST_FAILURES or len(causes) == _MOST_CAUSES:
                    check.extent = "stopped"
    check.tallies = run.tallies()
    run.release()
    if check.extent == "whole":
        check.extent = "stopped" if run.cut_at < math.inf else "one-pass" if last.is_endless else "whole"
    return check
