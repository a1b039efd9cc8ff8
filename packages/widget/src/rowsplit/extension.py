"""`%load_ext rowsplit`: a notebook displays TensorFlow's values, numpy's arrays and nests of them as pictures."""

import itertools
from collections.abc import Mapping
from typing import Any

import numpy as np
from rowsplit.drawing import Drawing
from rowsplit.options import Options
from rowsplit.shown import Shown
from rowsplit.values.packer import is_record, tensorflow

_ITEMS_LOOKED_AT = 16
_LEVELS_LOOKED_AT = 4


def is_drawn(value: Any, levels: int = _LEVELS_LOOKED_AT) -> bool:
    if isinstance(value, (Mapping, list, tuple)):
        items = itertools.islice(value.values() if isinstance(value, Mapping) else value, _ITEMS_LOOKED_AT)
        return levels > 0 and any(is_drawn(item, levels - 1) for item in items)
    if type(value) is np.ndarray or is_record(value):
        return True
    tf = tensorflow()
    kinds = tf and (tf.Tensor, tf.Variable, tf.RaggedTensor, tf.SparseTensor, tf.TypeSpec, tf.data.Dataset)
    return bool(kinds) and isinstance(value, (*kinds, tf.experimental.ExtensionType))


def load_ipython_extension(shell: Any) -> None:
    """It wraps the lookup itself, since a printer for `object` would hide every other library's `_repr_html_`."""
    formatter = shell.display_formatter.formatters["text/html"]
    usual = type(formatter).lookup

    def draw(value: Any) -> str:
        return Shown(Drawing(value, shell.user_ns, Options()))._repr_html_()

    formatter.lookup = lambda value: draw if is_drawn(value) else usual(formatter, value)


def unload_ipython_extension(shell: Any) -> None:
    vars(shell.display_formatter.formatters["text/html"]).pop("lookup", None)
