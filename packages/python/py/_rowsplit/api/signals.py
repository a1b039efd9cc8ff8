"""The function of `tf.signal` that makes a function."""

from collections.abc import Callable
from typing import Any

from _rowsplit.api.ops import operation
from _rowsplit.bridge.calls import op

_hann = operation("signal.hannWindow")


def inverse_stft_window_fn(frame_step: Any, forward_window_fn: Any = _hann, name: Any = None) -> Callable[..., Any]:
    return lambda length, dtype: op("signal.inverseWindow", forward_window_fn(length, dtype=dtype), frame_step)
