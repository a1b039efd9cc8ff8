"""The cells of a link: the elements that fail and the call that fails on them, or else the sample."""

import re
from typing import Any

import numpy as np
from rowsplit.drawing import Drawing
from rowsplit.link.fragment import Cell
from rowsplit.link.literals import IMPORTS, Literals, NoLiteral
from rowsplit.values.bounded import cut_to
from rowsplit.values.packer import tensorflow
from rowsplit.values.tensors import DTYPES, array_of, size_of

_MOST_VALUE_BYTES = 200_000


def quoted(text: str) -> str:
    """As a block of Markdown in which the text stays text."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"


def code(*paragraphs: str) -> Cell:
    """With the imports that it uses."""
    body = "\n\n".join(it.strip("\n") for it in paragraphs if it)
    imports = [line for line in IMPORTS.split("\n") if line and f"{line.split()[-1]}." in body and line not in body]
    return Cell("code", "\n\n".join([*(["\n".join(imports)] if imports else []), body]))


def _value_cells(value: Any) -> list[Cell]:
    heading, tf = "# A value from TensorFlow", tensorflow()
    is_dense = tf and isinstance(value, tf.Tensor) and not tf.is_symbolic_tensor(value) and value.dtype.name in DTYPES
    array = array_of(value) if is_dense else value
    if isinstance(array, np.ndarray) and array.ndim > 0 and size_of(array) > _MOST_VALUE_BYTES:
        part, index = cut_to(array, _MOST_VALUE_BYTES)
        value = tf.constant(part) if is_dense else part
        heading += f"\n\nThis is `[{index}]` of a tensor of shape {list(array.shape)}."
    return [Cell("markdown", heading), code(f"value = {Literals().of(value)}")]


def cells_for(drawing: Drawing) -> list[Cell]:
    """Of several datasets in a nest, it is the first that fails, or else the first."""
    captures = sorted(drawing.captures.values(), key=lambda it: it.failure is None)
    try:
        if not captures:
            return _value_cells(drawing.value)
        from rowsplit.link.pipeline import failure_cells, sample_cells

        return failure_cells(captures[0], captures[0].failure) if captures[0].failure else sample_cells(captures[0])
    except NoLiteral as error:
        raise ValueError(f"A link cannot hold this `{type(error.args[0]).__name__}`. Use `save` instead.") from None
    except RecursionError:
        raise ValueError("A link cannot hold a structure that contains itself. Use `save` instead.") from None
