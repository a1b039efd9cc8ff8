"""`tf.print`, which writes tensors in another way than `print` does."""

import re
import sys
from collections.abc import Callable
from pprint import pformat
from typing import Any

from _rowsplit.api.ops import operation
from _rowsplit.bridge.calls import op, quiet
from _rowsplit.bridge.handles import context
from _rowsplit.failures.errors import refusal, unsupported
from _rowsplit.state.variable import Variable
from _rowsplit.values.composites import RaggedTensor, SparseTensor
from _rowsplit.values.tensors import Tensor


def _text(tensor: Any, summarize: int, alone: bool) -> str:
    if isinstance(tensor, SparseTensor):
        parts = (_text(part, summarize, False) for part in (tensor.indices, tensor.values, tensor.dense_shape))
        return "'SparseTensor(indices={}, values={}, shape={})'".format(*parts)
    # A string scalar with nothing around it goes unquoted.
    is_bare = alone and tensor.shape.rank == 0 and tensor.dtype.name == "string"
    text = tensor if is_bare else op("strings.format", "{}", [tensor], {"summarize": summarize})
    return text.numpy().decode(errors="replace")


def _filled(pieces: list[str], tensors: Any, summarize: int) -> str:
    with quiet:
        texts = [*(_text(tensor, summarize, pieces == ["", ""]) for tensor in tensors), ""]
    return "".join(piece + text for piece, text in zip(pieces, texts, strict=True))


def _when_run(action: Callable[..., Any], tensors: list[Any], result: Any) -> Any:
    """In a traced function, the action waits for each run."""
    with quiet:
        return op("pyFunction", action, tensors, result) if context.tracing else action(*tensors)


class _Slot:
    """Stands for a tensor while its nest is laid out."""

    def __init__(self, number: int) -> None:
        self.number = number

    def __repr__(self) -> str:
        return f"\0{self.number}\0"


def print_(*inputs: Any, **options: Any) -> None:
    """Prints tensors with their middles left out. In a traced function, it prints on each run."""
    stream, summarize = options.pop("output_stream", sys.stderr), options.pop("summarize", 3)
    sep, end, _ = options.pop("sep", " "), options.pop("end", "\n"), options.pop("name", None)
    for name in options:
        fix = "It takes `output_stream`, `summarize`, `sep`, `end` and `name`."
        raise refusal("ValueError", "unknown-option", f"`tf.print` has no parameter `{name}`.", fix, path=[name])
    if stream not in (sys.stdout, sys.stderr, "stdout", "stderr"):
        raise unsupported("option", "an `output_stream` other than `sys.stdout` or `sys.stderr`", "Leave it out.")
    found: list[Any] = []

    def slot(leaf: Any) -> Any:
        if isinstance(leaf, Variable):
            leaf = leaf.read_value()
        if not isinstance(leaf, (Tensor, RaggedTensor, SparseTensor)):
            return leaf
        found.append(leaf)
        return _Slot(len(found) - 1)

    with quiet:
        map_structure = operation("nest.mapStructure")
        text = sep.join(each if isinstance(each, str) else pformat(map_structure(slot, each)) for each in inputs)
    parts = re.split(r"\0(\d+)\0", text) if found else [text]
    pieces, tensors = parts[::2], [found[int(number)] for number in parts[1::2]]
    _when_run(lambda *values: print(_filled(pieces, values, summarize), end=end), tensors, [])
