"""What a rewritten `while` or `for` calls. A loop is Python's own unless it starts on a tensor or a dataset."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from _rowsplit.autograph.conditions import checked_test, is_dense
from _rowsplit.autograph.directives import LoopOptions
from _rowsplit.autograph.state import UNSET, Parts, State
from _rowsplit.bridge.calls import call, op, quiet
from _rowsplit.data.datasets import Dataset, Iterator
from _rowsplit.failures.errors import refusal
from _rowsplit.tracing.inputs import flatten, map_structure
from _rowsplit.values.base import is_value
from _rowsplit.values.composites import RaggedTensor
from _rowsplit.values.specs import type_spec_from_value

_TURN = "<turn>"
_DECLARE_SHAPE = (
    "Keep its shape, or start the loop's body with "
    "`tf.autograph.experimental.set_loop_options(shape_invariants=[(x, tf.TensorShape([None]))])`."
)


@dataclass
class Loop:
    body: Callable[..., Any]
    bound: tuple[str, ...]
    parts: Parts
    live: tuple[str, ...]
    # Reads the flag that `break` sets.
    stopped: Callable[[], Any] | None
    options: Callable[[], LoopOptions] | None


def _discarded[T](work: Callable[[], T]) -> T:
    """What `work` gives. The ops that it calls are left out of the trace."""
    results: list[T] = []
    call("trace", [], lambda _: results.append(work()) or [])
    return results[0]


def _unset_before_loop(label: str) -> BaseException:
    problem = f"`{label}` changes in a loop over a tensor, but it has no value before the loop."
    fix = f"Start `{label}` with a tensor of the dtype and shape that the loop gives it."
    return refusal("ValueError", "unset-before-loop", problem, fix, path=[label])


class _Tracer:
    """`test` and `body` take the number of the turn, and read the rest from their variables."""

    def __init__(self, loop: Loop, test: Callable[[Any], Any], body: Callable[[Any], Any], may_widen: bool) -> None:
        self._loop, self._test, self._body = loop, test, body
        self._fix = None if may_widen else _DECLARE_SHAPE
        self._options = loop.options() if loop.options else LoopOptions()
        self._state = State(loop.body, loop.bound, loop.parts)
        self._after: dict[str, Any] = {}

    def _enter(self, values: dict[str, Any]) -> Any:
        self._state.write({label: value for label, value in values.items() if label != _TURN})
        return values[_TURN]

    def _goes_on(self, values: dict[str, Any]) -> Any:
        turn, most = self._enter(values), self._options.maximum_iterations

        def test() -> Any:
            return checked_test(self._test(turn))

        with quiet:
            ends = [] if most is None else [turn >= most]
            ends += [self._loop.stopped()] if self._loop.stopped else []
            if not ends:
                return test()
            # The test may not be safe to run after a `break`.
            return op("cond", ends[0] | ends[-1], lambda: False, lambda: op("reshape", test(), []))

    def _turn(self, values: dict[str, Any]) -> dict[str, Any]:
        self._after = self._state.after(lambda: self._body(self._enter(values)))
        with quiet:
            return {label: values[_TURN] + 1 if label == _TURN else self._after[label] for label in values}

    def _repeat(self, initial: dict[str, Any], shapes: dict[str, Any]) -> dict[str, Any]:
        return call("internal.loopStatement", self._goes_on, self._turn, {_TURN: 0, **initial}, shapes, self._fix)

    def _first_specs(self, initial: dict[str, Any], shapes: dict[str, Any], unset: list[str]) -> dict[str, Any]:
        """The specs that a turn gives to the variables that have no value before the loop."""
        try:
            _discarded(lambda: self._repeat(initial, shapes))
        except NameError as error:
            if error.name in unset:
                raise _unset_before_loop(str(error.name)) from error
            raise
        self._state.write(self._state.start)
        assigned = {label: self._after[label] for label in unset if _is_set(self._after[label])}
        with quiet:
            return map_structure(_spec_of, assigned)

    def run(self) -> None:
        labels = [*(label for label in self._loop.bound if label in self._loop.live), *dict(self._loop.parts)]
        start = {label: value for label, value in self._state.start.items() if label in labels}
        initial = {label: value for label, value in start.items() if _is_set(value)}
        declared = self._options.shapes
        shapes = {label: declared[id(value)] for label, value in initial.items() if id(value) in declared}
        if unset := [label for label in start if label not in initial]:
            for label, specs in self._first_specs(initial, shapes, unset).items():
                with quiet:
                    initial[label] = map_structure(lambda spec: call("internal.standInFor", spec), specs)
                    if any(leaf is None for leaf in flatten(initial[label])):
                        raise _unset_before_loop(label)
                shapes[label] = specs
        self._enter(self._repeat(initial, shapes))


def _spec_of(leaf: Any) -> Any:
    return type_spec_from_value(leaf if is_value(leaf) else op("convertToTensor", leaf))


def _is_set(value: Any) -> bool:
    return value is not UNSET and value is not None


def _stays_python(loop: Loop, holds: Any = True) -> bool:
    """Whether a loop that began as Python's own goes on."""
    stopped = loop.stopped is not None and loop.stopped()
    if is_dense(stopped) or is_dense(holds):
        problem = "This loop began as Python's own, which a trace unrolls, but whether it ends now depends on a tensor."
        fix = (
            "Make it a traced loop from the start: loop over `tf.range`, or test a tensor, such as `tf.constant(True)`."
        )
        raise refusal("NotImplementedError", "loop-becomes-traced", problem, fix)
    return not stopped and bool(holds)


def loop_while(test: Callable[[], Any], loop: Loop) -> None:
    holds = _discarded(test)
    if is_dense(holds):
        return _Tracer(loop, lambda _: test(), lambda _: loop.body(), False).run()
    while _stays_python(loop, holds):
        loop.body()
        holds = _stays_python(loop) and test()


def _over_rows(items: Any, loop: Loop) -> None:
    with quiet:
        if is_dense(items):
            items = op("convertToTensor", items)
            if items.shape.rank == 0:
                raise refusal("ValueError", "not-iterable", "A scalar has no rows to loop over.", "Use `tf.range(n)`.")
        count = op("shape", items)[0] if is_dense(items) else items.nrows("int32")

    def has_row(turn: Any) -> Any:
        with quiet:
            return turn < count

    def with_row(turn: Any) -> None:
        with quiet:
            row = items[turn]
        loop.body(row)

    _Tracer(loop, has_row, with_row, False).run()


def is_traced_over(items: Any) -> bool:
    return is_dense(items) or isinstance(items, (RaggedTensor, Dataset, Iterator))


def loop_for(items: Any, loop: Loop) -> None:
    if isinstance(items, (Dataset, Iterator)):
        elements = iter(items)
        _Tracer(loop, lambda _: elements._has_next(), lambda _: loop.body(next(elements)), True).run()
    elif is_traced_over(items):
        _over_rows(items, loop)
    else:
        for item in items:
            loop.body(item)
            if not _stays_python(loop):
                break
