"""The cells of a link: the elements that fail and the call that fails on them, or else the sample."""

import re
from typing import Any

from rowsplit.drawing import Drawing
from rowsplit.link.fragment import Cell
from rowsplit.link.literals import IMPORTS, Literals, NoLiteral


def quoted(text: str) -> str:
    """As a block of Markdown in which the text stays text."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"


def code(*paragraphs: str) -> Cell:
    """With the imports that it uses."""
    body = "\n\n".join(it.strip("\n") for it in paragraphs if it)
    imports = [line for line in IMPORTS.split("\n") if line and f"{line.split()[-1]}." in body and line not in body]
    return Cell("code", "\n\n".join([*(["\n".join(imports)] if imports else []), body]))


def cells_for(drawing: Drawing) -> list[Cell]:
    capture: Any = drawing.captures.get(id(drawing.value))
    try:
        if capture is None:
            return [Cell("markdown", "# A value from TensorFlow"), code(f"value = {Literals().of(drawing.value)}")]
        from rowsplit.link.pipeline import failure_cells, sample_cells

        return failure_cells(capture, capture.failure) if capture.failure else sample_cells(capture)
    except NoLiteral as error:
        raise ValueError(f"A link cannot hold a `{type(error.args[0]).__name__}` here. Use `save` instead.") from None
