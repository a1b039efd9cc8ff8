"""Window functions, which take their dtype by keyword."""

from collections.abc import Callable
from typing import Any

from _rowsplit.bridge import op
from _rowsplit.dtypes import DTYPES
from _rowsplit.ops import Arguments, Operation, operation

_hann = operation("signal.hannWindow")


def with_window(called: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    given = called.bind(args, kwargs)
    if callable(window := given.get("window_fn")):
        given["window_fn"] = lambda length, options: window(length, dtype=DTYPES[options["dtype"]])
    return called.run(given)


def inverse_stft_window_fn(frame_step: Any, forward_window_fn: Any = _hann, name: Any = None) -> Callable[..., Any]:
    return lambda frame_length, dtype: op(
        "signal.inverseWindow", forward_window_fn(frame_length, dtype=dtype), frame_step
    )
