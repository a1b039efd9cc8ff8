"""`tf.print` and `tf.strings.format`, which write tensors in another way than `print` does."""

import math
import re
import sys
from collections.abc import Callable
from pprint import pformat
from typing import Any

from _rowsplit.bridge import op, quiet
from _rowsplit.composites import RaggedTensor, SparseTensor
from _rowsplit.errors import refusal, unsupported
from _rowsplit.handles import crossing, resolve
from _rowsplit.ops import operation
from _rowsplit.tensors import Tensor
from _rowsplit.text.sampled import dense_array

_ESCAPES = {code: f"\\{code:03o}" for code in (*range(32), 127)} | {
    ord(character): f"\\{letter}" for character, letter in zip("\n\r\t\"'\\", "nrt\"'\\", strict=True)
}


def _item(item: Any, dtype: str) -> str:
    if dtype == "string":
        return f'"{item.decode(errors="replace").translate(_ESCAPES)}"'
    if type(item) is not float:
        return str(int(item))
    short, exact = (15, 17) if dtype == "float64" else (6, 9)
    text = f"{item:.{short}g}"
    stored = float(text) if dtype == "float64" else resolve("numpy._dtypes:to_float32")(text)
    return text if stored == item else f"{item:.{exact}g}"


def _ends(length: int, summarize: int) -> list[int | None]:
    return resolve("numpy._printing:shown_places")(length, math.inf if summarize < 0 else summarize)


def _dense(tensor: Any, summarize: int) -> str:
    array = tensor.__array__() if summarize < 0 else dense_array(tensor)
    shape, dtype = array.shape, tensor.dtype.name

    def block(axis: int, start: int) -> str:
        if axis == len(shape):
            return _item(array._item(start), dtype)
        inner = len(shape) - axis - 1
        places = _ends(shape[axis], summarize)
        parts = ["..." if at is None else block(axis + 1, start * shape[axis] + at) for at in places]
        return "[" + ("\n" * inner + " " * (axis + 1) if inner else " ").join(parts) + "]"

    return block(0, 0) if array.size else "[]"


def _rows(rows: Any, summarize: int) -> str:
    if type(rows) is list:
        parts = ["..." if at is None else _rows(rows[at], summarize) for at in _ends(len(rows), summarize)]
        return f"[{', '.join(parts)}]"
    if type(rows) is bytes:
        return "'" + re.sub(r"['\\]", r"\\\g<0>", rows.decode(errors="replace")) + "'"
    return f"{rows:f}" if type(rows) is float else str(rows).lower()


def _tensor(tensor: Any, summarize: int) -> str:
    if isinstance(tensor, SparseTensor):
        parts = (_dense(part, summarize) for part in (tensor.indices, tensor.values, tensor.dense_shape))
        return "'SparseTensor(indices={}, values={}, shape={})'".format(*parts)
    return _rows(tensor.to_list(), summarize) if isinstance(tensor, RaggedTensor) else _dense(tensor, summarize)


def _filled(pieces: list[str], tensors: Any, summarize: int) -> str:
    """A string scalar with nothing around it goes unquoted."""
    if pieces == ["", ""] and tensors[0].shape.rank == 0 and tensors[0].dtype.name == "string":
        return tensors[0].numpy().decode(errors="replace")
    texts = [*(_tensor(tensor, summarize) for tensor in tensors), ""]
    return "".join(piece + text for piece, text in zip(pieces, texts, strict=True))


def _when_run(action: Callable[..., Any], tensors: list[Any], result: Any) -> Any:
    """In a traced function, the action waits for each run."""
    with quiet:
        return op("pyFunction", action, tensors, result) if crossing.tracing else action(*tensors)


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


def format_(template: str, inputs: Any, placeholder: str = "{}", summarize: int = 3, name: str | None = None) -> Any:
    """A string scalar: `template`, with a tensor in place of each placeholder."""
    pieces, given = template.split(placeholder), list(inputs) if isinstance(inputs, (list, tuple)) else [inputs]
    if len(given) != len(pieces) - 1:
        problem = f"The template has {len(pieces) - 1} of `{placeholder}`, but `inputs` has {len(given)}."
        raise refusal("ValueError", "placeholder-count", problem, "Pass one tensor for each.")
    with quiet:
        tensors = [each if isinstance(each, RaggedTensor) else op("convertToTensor", each) for each in given]
        return op("reshape", _when_run(lambda *values: _filled(pieces, values, summarize), tensors, "string"), [])
