"""`tf.data.Dataset` and its iterators."""

from collections.abc import Callable
from typing import Any, Self

from _rowsplit.api.ops import operation, with_ops
from _rowsplit.bridge.calls import call, invoke, op, quiet
from _rowsplit.bridge.handles import Handle, context, resolve
from _rowsplit.failures.errors import refusal
from _rowsplit.values.base import Value, field
from _rowsplit.values.composites import RaggedTensor
from _rowsplit.values.tensors import Tensor

INFINITE_CARDINALITY = -1
UNKNOWN_CARDINALITY = -2
AUTOTUNE = -1

# Each is told of every dataset as it is made.
observers: list[Callable[["Dataset"], None]] = []


class Iterator:
    """One pass over a dataset."""

    def __init__(self, dataset: "Dataset") -> None:
        self._dataset = dataset
        self._pass = call("internal.tracedIteration.start" if context.tracing else "iterate", dataset)

    @property
    def element_spec(self) -> Any:
        return self._dataset.element_spec

    def __iter__(self) -> Self:
        return self

    def _has_next(self) -> Any:
        """In a trace, for a `for` statement."""
        return call("internal.tracedIteration.hasNext", self._pass)

    def __next__(self) -> Any:
        return call("internal.tracedIteration.next", self._pass, self._dataset) if context.tracing else self._pull()

    def _pull(self) -> Any:
        for element in call("next", self._pass):
            return element
        raise StopIteration

    def next(self) -> Any:
        return self.__next__()

    def get_next_as_optional(self) -> Any:
        optional = resolve("_rowsplit.data.optionals:Optional")
        return optional(self.element_spec, call("next", self._pass))

    def get_next(self) -> Any:
        for element in self:
            return element
        raise refusal("OutOfRangeError", "end-of-sequence", "The dataset has no more elements.", "Iterate it anew.")


def _as_numpy(element: Any) -> Any:
    """The usual containers are opened here, which spares two calls across the bridge for each leaf."""
    if isinstance(element, (Tensor, RaggedTensor)):
        return element.numpy()  # pyright: ignore[reportAttributeAccessIssue]
    if type(element) is tuple:
        return tuple([_as_numpy(item) for item in element])
    if type(element) is dict:
        return {key: _as_numpy(item) for key, item in element.items()}
    with quiet:
        is_nested = operation("nest.isNested")(element)
        return operation("nest.mapStructure")(_as_numpy, element) if is_nested else element


class NumpyIterator:
    """One pass over a dataset, with arrays in the place of tensors."""

    def __init__(self, dataset: "Dataset") -> None:
        self._elements = Iterator(dataset)

    def __iter__(self) -> Self:
        return self

    def next(self) -> Any:
        return self.__next__()

    def __next__(self) -> Any:
        return _as_numpy(self._elements._pull())


def _lacking(name: str) -> Any:
    """Core refuses these by name."""
    return lambda self, *args, **kwargs: invoke(self, name)


def _lacking_function(name: str) -> Any:
    return staticmethod(lambda *args, **kwargs: call(f"tf.data.Dataset.{name}"))


@with_ops("data.Dataset")
class Dataset(Value):
    """A lazy sequence of elements, each a tensor or a nest of them."""

    element_spec = field("elementSpec")

    def __init__(self, *args: Any) -> None:
        fix = "Start from `tf.data.Dataset.from_tensor_slices` or `from_generator`."
        raise refusal("TypeError", "private-constructor", "A `tf.data.Dataset` is not made directly.", fix)

    @classmethod
    def _adopt(cls, number: int) -> Self:
        dataset = super()._adopt(number)
        for observe in observers:
            observe(dataset)
        return dataset

    def _take(self, other: Handle) -> None:
        super()._take(other)
        # An observer has heard only of `other`.
        vars(other)["_holder"] = self

    def __class_getitem__(cls, item: Any) -> type:
        return cls

    def __iter__(self) -> Iterator:
        return Iterator(self)

    def as_numpy_iterator(self) -> NumpyIterator:
        if context.tracing:
            problem = "`as_numpy_iterator` gives real values, which a traced function does not have."
            raise refusal("RuntimeError", "symbolic-value", problem, "Loop over the dataset itself.")
        with quiet:
            specs = operation("nest.flatten")(self.element_spec)
        if any(type(spec).__name__ == "DatasetSpec" for spec in specs):
            problem = "`as_numpy_iterator` cannot list elements that are datasets themselves."
            raise refusal("TypeError", "nested-dataset", problem, "Loop over them, or join them with `flat_map`.")
        return NumpyIterator(self)

    def with_options(self, options: Any, name: str | None = None) -> Self:
        if not isinstance(options, resolve("_rowsplit.data.options:Options")):
            problem = f"`options` is of type `{type(options).__name__}`."
            raise refusal("TypeError", "wrong-argument-kind", problem, "Pass a `tf.data.Options()`.")
        return self

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> int:
        with quiet:
            length = int(op("data.Dataset.cardinality", self))
        if length == INFINITE_CARDINALITY:
            raise refusal("TypeError", "no-length", "The dataset is infinite.", "Cut it short with `take`.")
        if length == UNKNOWN_CARDINALITY:
            raise refusal(
                "TypeError", "no-length", "The dataset length is unknown.", "Count with `sum(1 for _ in ds)`."
            )
        return length

    def __getitem__(self, key: Any) -> Any:
        fix = "Loop over it, or use `next(iter(ds.skip(n)))` for one element."
        raise refusal("TypeError", "dataset-not-indexable", "A dataset is not subscriptable.", fix)

    def _refuse(self, other: Any) -> Any:
        fix = "Apply it to each element in a `map`, or turn a window into a tensor with `flat_map` and `batch`."
        raise refusal("TypeError", "operator-on-dataset", "An operator does not work on a dataset.", fix)

    __add__ = __radd__ = __sub__ = __mul__ = __rmul__ = __truediv__ = __lt__ = __gt__ = _refuse

    fingerprint = _lacking("fingerprint")
    options = _lacking("options")
    save = _lacking("save")
    load = _lacking_function("load")
