"""`Dataset.from_generator` on Python's iterables."""

from collections.abc import Callable, Iterator
from typing import Any

from _rowsplit.api.ops import Arguments, Operation
from _rowsplit.bridge.calls import op, quiet
from _rowsplit.bridge.encode import Tagged
from _rowsplit.bridge.handles import Reference, references
from _rowsplit.bridge.kinds import is_numpy
from _rowsplit.failures.errors import refusal


def _without_objects(item: Any) -> Any:
    """The signature gives a dtype to the numbers in an array of objects."""
    if type(item) in (int, float, list, str, bytes):
        return item
    if type(item) is tuple:
        return tuple(map(_without_objects, item))
    if type(item) is dict:
        return {key: _without_objects(value) for key, value in item.items()}
    return item.tolist() if is_numpy(item) and item.dtype.kind == "O" and item.size else item


class _Generator:
    """Starts a pass over the user's generator. It keeps each unfinished pass, since JavaScript cannot."""

    def __init__(self, function: Callable[..., Any], dtypes: list[Any]) -> None:
        self.function = function
        self.dtypes = dtypes
        self.passes: set[Reference] = set()

    def _explain(self, error: TypeError) -> None:
        if "string" in self.dtypes and "bytes" in str(error):
            error.add_note("A string in args arrives as bytes: call its decode().")

    def __call__(self, *args: Any) -> Any:
        with quiet:
            arrays = [
                op("constant", arg, {"dtype": dtype}).numpy() for arg, dtype in zip(args, self.dtypes, strict=True)
            ]
        try:
            made = self.function(*arrays)
        except TypeError as error:
            self._explain(error)
            raise
        if not hasattr(made, "__iter__") and not hasattr(made, "__getitem__"):
            return made
        items: Iterator[Any] = iter(made)

        def pull() -> list[Any]:
            try:
                for item in items:
                    return [_without_objects(item)]
            except TypeError as error:
                self._explain(error)
                raise
            self.passes.discard(references[number])
            return []

        reference = Reference(pull)
        number = reference.number
        self.passes.add(reference)
        return Tagged("iterator", number)


def _as_tensors(args: Any) -> list[Any]:
    if not hasattr(args, "__iter__"):
        problem = f"`args` must be a tuple, but it is of type `{type(args).__name__}`."
        raise refusal("TypeError", "wrong-argument-kind", problem, "Write one argument as `(x,)`.", path=["args"])
    tensors = []
    for at, arg in enumerate(args):
        try:
            with quiet:
                tensors.append(op("convertToTensor", arg))
        except ValueError as error:
            problem = f"`args` are passed as tensors, but `args[{at}]`, of type `{type(arg).__name__}`, makes none."
            fix = "Pass any other object through a function: `lambda: generator(x)`."
            raise refusal("ValueError", "not-a-tensor-value", problem, fix, path=["args", at]) from error
    return tensors


def from_generator(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    given = operation.bind(args, kwargs)
    if not callable(given["generator"]):
        problem = f"`generator` must be a function, but it is a {type(given['generator']).__name__}."
        fix = "Pass the function without calling it, so that each pass can start again. Give its arguments in `args`."
        raise refusal("TypeError", "wrong-argument-kind", problem, fix, path=["generator"])
    tensors = _as_tensors(() if given.get("args") is None else given["args"])
    given.update(generator=_Generator(given["generator"], [tensor.dtype for tensor in tensors]), args=tensors or None)
    return operation.run(given)
