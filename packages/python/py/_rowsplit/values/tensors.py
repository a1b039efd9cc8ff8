"""Dense tensors."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from _rowsplit.api.ops import with_ops
from _rowsplit.bridge.calls import call, get, op, quiet
from _rowsplit.bridge.handles import context, resolve
from _rowsplit.failures.errors import refusal
from _rowsplit.values.base import Value
from _rowsplit.values.contents import items_of
from _rowsplit.values.dtypes import DTYPES, DType
from _rowsplit.values.operators import Operators
from _rowsplit.values.shapes import TensorShape


class _Arrays:
    """The functions of a module that imports numpy, which so loads only when it is first needed."""

    array_of = cached_property(lambda _: resolve("_rowsplit.bridge.arrays:array_of"))
    value_of = cached_property(lambda _: resolve("_rowsplit.bridge.arrays:value_of"))


_arrays: Any = _Arrays()


class Reference:
    """Makes a tensor usable as a key."""

    def __init__(self, tensor: Any) -> None:
        self._tensor = tensor

    def deref(self) -> Any:
        return self._tensor

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Reference) and other._tensor is self._tensor

    def __hash__(self) -> int:
        return id(self._tensor)


def rows_of(tensor: Any, count: int) -> Iterator[Any]:
    for row in range(count):
        with quiet:
            item = op("Tensor.get", tensor, row)
        yield item


@with_ops("Tensor")
class Tensor(Operators, Value):
    """A dense, immutable array of values of one dtype."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        raise refusal("TypeError", "private-constructor", "A `tf.Tensor` is not made directly.", "Use `tf.constant`.")

    def __class_getitem__(cls, item: Any) -> type:
        return cls

    @cached_property
    def dtype(self) -> DType:
        return DTYPES[get(self, "dtype")]

    @property
    def shape(self) -> TensorShape:
        return get(self, "shape")

    @property
    def ndim(self) -> int | None:
        return self.shape.rank

    def get_shape(self) -> TensorShape:
        return self.shape

    def ref(self) -> Reference:
        return Reference(self)

    def _row_count(self, action: str) -> int:
        if self.shape.rank == 0:
            raise refusal("TypeError", "not-iterable", f"A scalar has no rows to {action}.", "Use its value as it is.")
        count = self.shape[0]
        if count is None:
            problem = f"Cannot {action} the rows of a symbolic tensor whose number of rows is not known."
            raise refusal("TypeError", "not-iterable", problem, "Use `tf.shape(x)[0]` for their number.")
        return count

    def __len__(self) -> int:
        return self._row_count("count")

    def __iter__(self) -> Iterator["Tensor"]:
        if context.tracing and self.shape.rank != 0:
            problem = "In a traced function, only a `for` statement can go through the rows of a tensor."
            fix = "Take a known number of rows apart with `tf.unstack`, or use `tf.map_fn` or ops on the whole tensor."
            raise refusal("OperatorNotAllowedInGraphError", "not-iterable", problem, fix)
        return rows_of(self, self._row_count("loop over"))

    def _contents(self) -> Any:
        return call("contents", self)

    def _flat(self) -> list[Any]:
        """The values in row-major order, as Python's own."""
        return items_of(self.dtype.name, self._contents())

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        array = _arrays.array_of(self.dtype.name, list(self.shape), self._contents())
        return array if dtype is None else array.astype(dtype)

    def _only_value(self, class_name: str, purpose: str, fix: str) -> Any:
        values = self._flat()
        if len(values) != 1:
            problem = f"Only a tensor of one value can be {purpose}, but this has the shape {self.shape}."
            raise refusal(class_name, "not-one-value", problem, fix)
        return values[0]

    def __int__(self) -> int:
        return int(self._only_value("TypeError", "an int", "Index it first, or use `tf.cast`."))

    def __float__(self) -> float:
        return float(self._only_value("TypeError", "a float", "Index it first, or use `tf.cast`."))

    def __complex__(self) -> complex:
        return complex(self._only_value("TypeError", "a complex number", "Index it first."))

    def __index__(self) -> int:
        if not self.dtype.is_integer or self.shape.rank not in (0, None):
            problem = f"Only an integer scalar can be an index, but this is {self.dtype.name} of shape {self.shape}."
            raise refusal("TypeError", "bad-index", problem, "To pick several items, use `tf.gather`.")
        return int(self)


class EagerTensor(Tensor):
    __module__ = "tensorflow.python.framework.ops"
    _is_symbolic = False  # pyright: ignore[reportAssignmentType]
    device = backing_device = "/job:localhost/replica:0/task:0/device:CPU:0"

    # As core sent it: the tag, the handle, the dtype, the sizes, and the contents if they are small.
    _packed: tuple[str, int, str, list[int], bytes | None]

    @property
    def dtype(self) -> DType:  # pyright: ignore[reportIncompatibleVariableOverride]
        return DTYPES[self._packed[2]]

    @cached_property
    def shape(self) -> TensorShape:  # pyright: ignore[reportIncompatibleMethodOverride]
        return TensorShape._of(self._packed[3])

    def _contents(self) -> Any:
        contents = self._packed[4]
        return call("contents", self) if contents is None else contents

    def numpy(self) -> Any:
        _, _, dtype, dims, contents = self._packed
        return _arrays.value_of(dtype, dims, self._contents() if contents is None else contents)

    def __bool__(self) -> bool:
        if self.shape.num_elements() == 0:
            return False
        fix = "Combine its values with `tf.reduce_all` or `tf.reduce_any`, or choose cell by cell with `tf.where`."
        return bool(self._only_value("ValueError", "true or false", fix))


def eager_tensor(number: int, packed: Any) -> EagerTensor:
    """Unlike other handles it keeps no references, since values alone use no Python object."""
    tensor = object.__new__(EagerTensor)
    tensor._number, tensor._packed = number, packed
    return tensor


class SymbolicTensor(Tensor):
    """A tensor in a traced function: it has a spec, and no values yet."""

    __module__ = "tensorflow.python.framework.ops"
    _is_symbolic = True  # pyright: ignore[reportAssignmentType]

    @property
    def name(self) -> str:
        return resolve("_rowsplit.text.graph_names:symbolic_name")(self)

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        problem = "A symbolic tensor cannot become a numpy array: a traced function is called before any data exists."
        fix = "Use `tf` ops on it, or call numpy inside `tf.numpy_function` or `tf.py_function`."
        raise refusal("NotImplementedError", "symbolic-value", problem, fix)

    def _only_value(self, class_name: str, purpose: str, fix: str) -> Any:
        problem = f"A symbolic tensor has no value yet, so it cannot be {purpose}."
        fix = "Use `tf` ops on it, such as `tf.gather` to pick from a list, or read it inside `tf.py_function`."
        raise refusal("TypeError", "symbolic-value", problem, fix)

    def __bool__(self) -> bool:
        problem = "A symbolic tensor has no value yet, so it is neither true nor false here."
        fix = "Test it in an `if`, or use `tf.cond`, `tf.where`, `tf.logical_and`, `tf.minimum` or `tf.maximum`."
        raise refusal("OperatorNotAllowedInGraphError", "symbolic-value", problem, fix)
