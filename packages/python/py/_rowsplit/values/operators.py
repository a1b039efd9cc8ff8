"""Python's operators and slices on dense and ragged tensors. Each is one op."""

from collections.abc import Callable
from typing import Any

from _rowsplit.api.ops import operation
from _rowsplit.bridge.calls import call, op, quiet
from _rowsplit.failures.errors import refusal

_ARITHMETIC = {
    "add": "add",
    "sub": "subtract",
    "mul": "multiply",
    "truediv": "divide",
    "floordiv": "floordiv",
    "mod": "floormod",
    "pow": "pow",
    "matmul": "matmul",
    "and": "logicalAnd",
    "or": "logicalOr",
    "xor": "logicalXor",
}
_COMPARISONS = {"lt": "less", "le": "lessEqual", "gt": "greater", "ge": "greaterEqual"}
_UNARY = {"neg": "negative", "abs": "abs", "invert": "logicalNot"}
# What the logical operators mean on a dense tensor that is not bool.
_BITWISE = {
    "logicalAnd": "bitwise.bitwiseAnd",
    "logicalOr": "bitwise.bitwiseOr",
    "logicalXor": "bitwise.bitwiseXor",
    "logicalNot": "bitwise.invert",
}


def _key(tensor: Any, key: Any) -> Any:
    if isinstance(key, slice):
        return {"start": key.start, "stop": key.stop, "step": key.step}
    if isinstance(key, str):
        call("internal.refuseNamedKey", tensor, key)
    if isinstance(key, dict):
        problem = f"An index cannot be {key!r}: a tensor has positions, not keys."
        raise refusal("TypeError", "bad-index", problem, "Use a whole number, a slice, `...` or `None`.")
    return "..." if key is Ellipsis else key


def _operator(name: str, reflected: bool = False) -> Callable[..., Any]:
    usual, bitwise = operation(name), _BITWISE.get(name)

    def method(self: Any, *other: Any) -> Any:
        function = operation(bitwise) if bitwise and hasattr(self, "ndim") and self.dtype != "bool" else usual
        args = (*other, self) if reflected else (self, *other)
        # A class that core cannot convert gets its turn at the reflected operator.
        if other and not function.overrides and getattr(type(other[0]), "__array_priority__", 0) > 100:
            return NotImplemented
        return function(*args)

    return method


def _equality(name: str, if_unrelated: bool) -> Callable[..., Any]:
    function = operation(name)

    def method(self: Any, other: Any) -> Any:
        if other is None:
            return if_unrelated
        try:
            return function(self, other)
        except Exception as error:
            # Unlike `tf.equal`, the operator takes shapes that do not broadcast for unequal.
            if "broadcast" not in getattr(error, "diagnosis", {}).get("code", ""):
                raise
        with quiet:
            are_dense = hasattr(self, "ndim") and not hasattr(other, "ragged_rank")
            return op("constant", if_unrelated) if are_dense else if_unrelated

    return method


class Operators:
    """What dense and ragged tensors share."""

    # Numpy's operators leave a tensor on their right to its own.
    __array_priority__ = 100

    def __getitem__(self, key: Any) -> Any:
        if getattr(key, "dtype", None) == "bool" and hasattr(self, "ndim"):
            return op("booleanMask", self, key)
        keys = key if isinstance(key, (tuple, list)) else (key,)
        return op("Tensor.get", self, *(_key(self, each) for each in keys))

    def __setitem__(self, key: Any, value: Any) -> None:
        fix = "Build a new one, for example with `tf.tensor_scatter_nd_update`, `tf.where` or `tf.concat`."
        raise refusal("TypeError", "tensor-is-immutable", "A tensor does not support item assignment.", fix)

    def __pos__(self) -> Any:
        raise refusal("TypeError", "bad-operator", "A tensor has no unary `+`.", "Leave it out.")

    def __lshift__(self, other: Any) -> Any:
        fix = "Use `tf.bitwise.left_shift` or `tf.bitwise.right_shift`."
        raise refusal("TypeError", "bad-operator", "A tensor has no `<<` or `>>`.", fix)

    __rlshift__ = __rshift__ = __rrshift__ = __lshift__
    __eq__ = _equality("equal", False)
    __ne__ = _equality("notEqual", True)

    def __hash__(self) -> int:
        raise refusal("TypeError", "not-hashable", "A tensor is unhashable.", "Use `tensor.ref()` as the key.")


for _symbol, _name in _ARITHMETIC.items():
    setattr(Operators, f"__r{_symbol}__", _operator(_name, reflected=True))
for _symbol, _name in (_ARITHMETIC | _COMPARISONS | _UNARY).items():
    setattr(Operators, f"__{_symbol}__", _operator(_name))
