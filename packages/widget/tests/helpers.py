import contextlib
import io

import rowsplit
import tensorflow as tf
from rowsplit.options import Options
from rowsplit.pipeline import capture


def show(value, **options):
    with contextlib.redirect_stdout(io.StringIO()):
        return rowsplit.show(value, **options)


def capture_of(dataset):
    """Unlike what `show` returns, it still has every element that the run kept."""
    return capture.capture_of(dataset, {}, Options(), print)


def capture_in(shown):
    (only,) = shown._drawing.captures.values()
    return only


def as_lists(value):
    """Any element as plain data that `==` compares exactly."""

    def leaf(it):
        if isinstance(it, tf.data.Dataset):
            return [as_lists(item) for item in it]
        if isinstance(it, tf.Tensor):
            return it.dtype.name, tuple(it.shape), it.numpy().tolist() if hasattr(it.numpy(), "tolist") else it.numpy()
        return it if it is None else as_lists(tf.nest.flatten(it, expand_composites=True))

    return [leaf(it) for it in tf.nest.flatten(value)]


def shown_elements(capture, stage, lines=12):
    return capture.samples[stage].shown(lines)[stage]
