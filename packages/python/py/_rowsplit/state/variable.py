"""`tf.Variable`, as plain state."""

from collections.abc import Iterator
from typing import Any, Self

from _rowsplit.bridge.calls import get, op, quiet
from _rowsplit.bridge.handles import context
from _rowsplit.failures.errors import refusal, unsupported
from _rowsplit.values.base import Wrapper, dtype_field, field
from _rowsplit.values.operators import Operators, _key
from _rowsplit.values.shapes import shape_like
from _rowsplit.values.tensors import Reference

# These place a variable on devices, of which there is one.
_PLACEMENT = {"validate_shape", "caching_device", "synchronization", "aggregation"}


def _in_place(symbol: str, instead: str) -> Any:
    def refuse(self: Any, other: Any) -> None:
        problem = f"`{symbol}=` would put a tensor in the place of the variable, and leave the variable as it is."
        raise refusal("RuntimeError", "operator-on-variable", problem, f"Write `v.{instead}`.")

    return refuse


class Variable(Operators, Wrapper):
    """A tensor that can be replaced. Wherever a tensor is taken, it stands for its value at that moment."""

    __module__ = "tensorflow.python.ops.variables"
    dtype = dtype_field()
    shape = field("shape")
    name = field("name")
    trainable = field("trainable")

    def __init__(
        self,
        initial_value: Any = None,
        trainable: bool | None = None,
        *,
        name: str | None = None,
        dtype: Any = None,
        shape: Any = None,
        **others: Any,
    ) -> None:
        for option in (option for option, value in others.items() if option not in _PLACEMENT and value is not None):
            raise unsupported("option", f"the option `{option}` of `tf.Variable`", "Leave it out.")
        if initial_value is None:
            raise refusal("ValueError", "missing-argument", "A `tf.Variable` needs a first value.", "Pass one.")
        options = {"dtype": dtype, "shape": None if shape is None else shape_like(shape), "name": name}
        self._take(op("Variable", initial_value, {**options, "trainable": trainable}))

    def _changed(self, method: str, *args: Any) -> Self:
        op(f"Variable.{method}", self, *args)
        return self

    def assign(self, value: Any, use_locking: Any = None, name: Any = None, read_value: bool = True) -> Self | None:
        self._changed("assign", value)
        return self if read_value else None

    def assign_add(self, delta: Any, use_locking: Any = None, name: Any = None, read_value: bool = True) -> Self | None:
        self._changed("assignAdd", delta)
        return self if read_value else None

    def assign_sub(self, delta: Any, use_locking: Any = None, name: Any = None, read_value: bool = True) -> Self | None:
        self._changed("assignSub", delta)
        return self if read_value else None

    def scatter_nd_update(self, indices: Any, updates: Any, name: Any = None) -> Self:
        return self._changed("scatterNdUpdate", indices, updates)

    def scatter_nd_add(self, indices: Any, updates: Any, name: Any = None) -> Self:
        return self._changed("scatterNdAdd", indices, updates)

    def scatter_nd_sub(self, indices: Any, updates: Any, name: Any = None) -> Self:
        return self._changed("scatterNdSub", indices, updates)

    def read_value(self) -> Any:
        return op("Variable.readValue", self)

    value = read_value

    def _now(self) -> Any:
        with quiet:
            return self.read_value()

    def _copy(self) -> "Variable":
        with quiet:
            return Variable(self, self.trainable, name=self.name.removesuffix(":0"), shape=self.shape)

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        return self._copy()

    def __getitem__(self, key: Any) -> Any:
        part = self._now()[key]
        keys = [_key(self, each) for each in (key if isinstance(key, tuple) else (key,))]
        part.assign = lambda value, name=None: self._changed("assignAt", keys, value)
        return part

    def __setitem__(self, key: Any, value: Any) -> None:
        problem = "A variable does not support item assignment."
        raise refusal("TypeError", "operator-on-variable", problem, "Write `v[i].assign(value)`.")

    __iadd__ = _in_place("+", "assign_add(x)")
    __isub__ = _in_place("-", "assign_sub(x)")
    __imul__ = _in_place("*", "assign(v * x)")
    __itruediv__ = _in_place("/", "assign(v / x)")
    __ipow__ = _in_place("**", "assign(v ** x)")

    def numpy(self) -> Any:
        if context.tracing:
            problem = "A traced function is called once, so it cannot know what a variable will hold when it runs."
            fix = "Use the variable as a tensor, or read it inside `tf.py_function`."
            raise refusal("NotImplementedError", "symbolic-value", problem, fix)
        return self._now().numpy()

    def get_shape(self) -> Any:
        return self.shape

    def ref(self) -> Reference:
        return Reference(self)

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        return self._now().__array__(dtype)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._now())

    def __bool__(self) -> bool:
        return bool(self._now())

    def __int__(self) -> int:
        return int(self._now())

    def __float__(self) -> float:
        return float(self._now())

    def __repr__(self) -> str:
        start = f"<tf.Variable '{self.name}' shape={self.shape} dtype={get(self, 'dtype')}"
        return f"{start}>" if context.tracing else f"{start}, numpy={repr(self._now()).partition('numpy=')[2]}"

    __str__ = __repr__
