"""`tf.autograph.experimental`."""

from collections.abc import Callable, Generator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from _rowsplit.bridge.handles import context
from _rowsplit.failures.errors import refusal


class Mode:
    # Whether a function that is called in a trace runs its rewritten body.
    converts = True


mode = Mode()


@contextmanager
def converting(converts: bool) -> Generator[None]:
    outer, mode.converts = mode.converts, converts
    try:
        yield
    finally:
        mode.converts = outer


def do_not_convert(func: Callable[..., Any] | None = None) -> Any:
    """While `func` runs, `if` and `while` are Python's own, even in a trace."""
    if func is None:
        return do_not_convert

    @wraps(func)
    def unconverted(*args: Any, **kwargs: Any) -> Any:
        with converting(False):
            return func(*args, **kwargs)

    return unconverted


class LoopOptions:
    def __init__(
        self,
        parallel_iterations: Any = None,
        swap_memory: Any = None,
        maximum_iterations: Any = None,
        shape_invariants: Any = (),
    ) -> None:
        self.maximum_iterations = maximum_iterations
        # A variable is named by the value that it has before the loop.
        self.shapes = {id(value): shape for value, shape in shape_invariants}


def set_loop_options(*args: Any, **kwargs: Any) -> None:
    """Gives a traced loop `maximum_iterations` or `shape_invariants`. The rewriting takes the call out."""
    if context.tracing and mode.converts:
        problem = "`set_loop_options` must be the first statement in the body of a loop."
        raise refusal("ValueError", "misplaced-directive", problem, "Move it there.")
