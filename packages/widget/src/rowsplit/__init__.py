"""Draws real TensorFlow's values and `tf.data` pipelines, in a notebook or as a file."""

import sys
from typing import Any

from rowsplit.drawing import Drawing
from rowsplit.extension import load_ipython_extension, unload_ipython_extension
from rowsplit.options import Options
from rowsplit.shown import BadElement, Shown

__all__ = ["BadElement", "Shown", "load_ipython_extension", "show", "unload_ipython_extension"]


def show(
    value: Any, *, check: bool = False, force: bool = False, seconds: float | None = None, max_bytes: int = 750_000
) -> Shown:
    """Draws a dataset, a tensor, a spec, an extension type, an Example, a numpy array, or a nest of these.

    A notebook shows the picture, and a terminal prints a summary. Looking at a dataset changes nothing about it.

    Args:
        check: Reads the whole dataset, and names each bad element by its file and record.
        force: Also reads what looking might change, such as a generator that can be read only once, and follows
            lineage on a version of TensorFlow that has not been tried.
        seconds: How long to read. Unless it is given, a sample gets 10 and a check has no limit.
        max_bytes: About how much compressed data the output may hold.
    """
    options, caller = Options(check, force, seconds, max_bytes), sys._getframe(1)
    shown = Shown(Drawing(value, {**caller.f_globals, **caller.f_locals}, options))
    shown._display()
    return shown
