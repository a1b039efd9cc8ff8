"""Functions that work item by item. numpy's rules pick the dtype, and core computes."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy

from . import _dtypes, _items, _moves
from ._core import allocate, from_data, from_flat, ndarray, unwrap
from ._create import asarray
from ._dtypes import BOOL, FLOAT16, FLOAT64, INT64, PYTHON_TYPES, common_dtype, promote
from ._errors import bad_shape, bad_type, bad_value
from ._kernels import run
from ._layout import common_shape
from ._names import member
from ._operators import forwarded
from ._scalars import generic

# On booleans these are other functions, or mistakes for an operator.
_ON_BOOLEANS = {"add": "bitwise_or", "invert": "logical_not"}
_ON_BOOLEANS |= {f"logical_{name}": f"bitwise_{name}" for name in ("and", "or", "xor")}
_NOT_ON_BOOLEANS = {"subtract": "^", "negative": "~", "sign": "!= 0"}
_VALUE = operator.attrgetter("_value")
_ON_TEXT = frozenset("add equal not_equal less less_equal greater greater_equal".split())


class ufunc:
    """`rule` says in which dtype it computes:

    - `same`: the operands' common one; `number`: the same, but int8 for booleans; `bits`: the same, and no floats
    - `float`: the smallest float that holds them; `ratio`: float64 for integers
    - `compare`: the common one, and it gives booleans; `test`: as `float`, and it gives booleans; `logic`: booleans

    `python` does the same to Python's values. It serves objects, text and complex numbers, and `on_scalars` serves
    real scalars, which are not worth a call to core.
    """

    __module__ = "numpy"
    _is_immutable = True

    def __init__(self, name: str, nin: int, rule: str, python: Any = None, on_scalars: Any = None) -> None:
        self.__name__, self.nin, self._rule, self._python = name, nin, rule, python
        self._on_scalars = on_scalars

    def __repr__(self) -> str:
        return f"<ufunc '{self.__name__}'>"

    def __reduce__(self) -> str:
        return self.__name__

    def __call__(
        self, *args: Any, out: Any = None, where: Any = True, dtype: Any = None, casting: str = "same_kind"
    ) -> Any:
        if len(args) != self.nin:
            if len(args) != self.nin + 1:
                raise bad_type(f"{self.__name__}() takes {self.nin} operands, but {len(args)} were given.")
            args, out = args[:-1], args[-1]
        if out is None and dtype is None and (on_scalars := scalar_form(self.__name__, *map(type, args))):
            if (value := on_scalars(*args)) is not None:
                return value
        operands, kinds = [], []
        for each in args:
            kind = type(each)
            if kind not in PYTHON_TYPES:
                each = each if kind is ndarray or isinstance(each, generic) else asarray(each)
                kind = each._dtype
            operands.append(each)
            kinds.append(kind)
        loop, result = _dtypes_for(self, dtype and _dtypes.dtype(dtype), casting, *kinds)
        if self._rule == "compare" and loop.kind in "iu":
            loop = _holding(loop, *operands)
        arrays = [each if type(each) is ndarray else _operand(each, loop) for each in operands]
        shape = common_shape(*[each._shape for each in arrays])
        if out is None and where is True:
            return unwrap(self._compute(loop, result, arrays, shape))
        out = allocate(shape, result) if out is None else out[0] if type(out) is tuple else out
        _check_target(out, shape, result, casting)
        if where is True and loop.kind in "biuf" and out._dtype.kind in "biuf":
            arrays = [_moves.apart_from(out, each) for each in arrays]
            _moves.prepare_write(out)
            return self._compute(loop, result, arrays, out._shape, out)
        numpy.copyto(out, self._compute(loop, result, arrays, shape), "unsafe", where)
        return out

    def _compute(self, loop: Any, result: Any, arrays: list[ndarray], shape: Any, out: Any = None) -> ndarray:
        name = _ON_BOOLEANS.get(self.__name__, self.__name__) if loop is BOOL else self.__name__
        if loop.kind not in "biuf":
            return self._compute_in_python(loop, result, arrays, shape)
        if name == "power" and loop.kind == "i" and arrays[1].size and arrays[1].min() < 0:
            raise bad_value("Integers to negative integer powers are not allowed.", "Use a float, such as `10.0**-3`.")
        if name == "power" and not arrays[1]._shape and arrays[1].item() in (2, 0.5):
            name, arrays = "square" if arrays[1].item() == 2 else "sqrt", arrays[:1]
        views = [_moves.stretched(each if each._dtype.kind in "biuf" else each.astype(loop), shape) for each in arrays]
        out = allocate(shape, result) if out is None else out
        if name in ("positive", "conjugate") or (loop.kind != "f" and name in ("floor", "ceil", "trunc")):
            _moves.copy(out, views[0])
        else:
            run("map", name, loop.name, result.name, out, *views)
        return out

    def _compute_in_python(self, loop: Any, result: Any, arrays: list[ndarray], shape: Any) -> ndarray:
        if loop.kind == "c" and self.__name__ == "absolute":
            return asarray(numpy.hypot(arrays[0].real, arrays[0].imag))
        columns = [_moves.stretched(each, shape)._flat() for each in arrays]
        if loop.kind == "c":
            columns = [list(map(complex, each)) for each in columns]
        return from_flat(list(map(self._python, *columns)), shape, result.kind if result.kind in "US" else result)

    def outer(self, a: Any, b: Any, **options: Any) -> Any:
        left, right = asarray(a), asarray(b)
        return self(left.reshape(left.shape + (1,) * right.ndim), right, **options)

    reduce, accumulate, at, reduceat = (
        forwarded(f"numpy._folds:{name}") for name in ("reduce", "accumulate", "at", "reduceat")
    )


def _operand(value: Any, loop: _dtypes.dtype) -> ndarray:
    """A Python number takes the dtype that is computed in."""
    of = loop if type(value) in PYTHON_TYPES and loop.kind not in "US" else getattr(value, "dtype", _dtypes.OBJECT)
    return from_data(_items.pack((getattr(value, "_value", value),), of)[0], (), of)


def _holding(loop: _dtypes.dtype, *operands: Any) -> _dtypes.dtype:
    """An integer that does not fit can still be compared."""
    low, high = _dtypes.bounds(loop)
    for each in operands:
        if type(each) is int and not low <= each <= high:
            return FLOAT64 if loop.itemsize < 8 else _dtypes.OBJECT
    return loop


def _check_target(out: Any, shape: tuple[int, ...], result: _dtypes.dtype, casting: str) -> None:
    if type(out) is not ndarray:
        raise bad_type(f"`out` must be an array, but it is a {type(out).__name__}.")
    _dtypes.check_cast(result, out._dtype, casting)
    if shape != out._shape and common_shape(shape, out._shape) != out._shape:
        raise bad_shape(f"non-broadcastable output operand with shape {out._shape} doesn't match the shape {shape}")


@lru_cache(1024)
def _dtypes_for(function: ufunc, wanted: _dtypes.dtype | None, casting: str, *kinds: Any) -> tuple[Any, Any]:
    """The dtype to compute in, and that of the result."""
    name, rule = function.__name__, function._rule
    common = common_dtype(*kinds)
    if rule == "logic":
        return BOOL, BOOL
    if wanted is not None and rule not in ("compare", "test"):
        for kind in kinds:
            _dtypes.check_cast(kind if type(kind) is _dtypes.dtype else common_dtype(wanted, kind), wanted, casting)
        common = wanted
    if common is BOOL and name in _NOT_ON_BOOLEANS:
        fix = f"Use `{_NOT_ON_BOOLEANS[name]}`, or convert them with `astype(int)`."
        raise bad_type(f"numpy's `{name}` does not take booleans.", fix)
    if common.kind in "biu" and rule in ("float", "test", "ratio"):
        floats = [promote(kind, FLOAT16) for kind in kinds if type(kind) is _dtypes.dtype and common is not INT64]
        common = common_dtype(*floats) if rule == "float" and floats else FLOAT64
    elif common is BOOL and rule == "number":
        common = _dtypes.dtype("int8")
    elif rule == "compare" and common is FLOAT64 and all(getattr(kind, "kind", "") in ("i", "u") for kind in kinds):
        common = _dtypes.OBJECT  # No dtype holds both int64 and uint64 exactly.
    is_taken = {
        "f": rule != "bits",
        "c": function._python is not None and rule != "bits" and name not in ("floor_divide", "remainder"),
        "O": function._python is not None and rule not in ("float", "test"),
    }.get(common.kind, common.kind in "biu" or name in _ON_TEXT)
    if not is_taken:
        given = " and ".join(str(kind) if type(kind) is _dtypes.dtype else kind.__name__ for kind in kinds)
        fix = "Convert the array to numbers first, with `astype`." if common.kind in "USO" else None
        raise bad_type(f"ufunc '{name}' is not supported for the input types: {given}.", fix)
    if rule in ("compare", "test"):
        return common, BOOL
    return common, _dtypes.dtype(common._lane) if common.kind == "c" and name == "absolute" else common


@lru_cache(1024)
def scalar_form(name: str, *types: Any) -> Callable[..., Any] | None:
    """The ufunc for scalars of these types, if Python can do it. It gives None where Python raises, as for 1 / 0."""
    function = member(name)
    if not getattr(function, "_on_scalars", None) or not all(
        it in PYTHON_TYPES or issubclass(it, generic) for it in types
    ):
        return None
    loop, result = _dtypes_for(function, None, "same_kind", *[it if it in PYTHON_TYPES else it._dtype for it in types])
    if loop.kind not in "biuf":
        return None
    python, box, store = function._on_scalars, result._box, float if loop is FLOAT64 else _items.storer(loop)
    finish = float if result is FLOAT64 else _items.storer(result, True)
    first, second = (_VALUE if getattr(it, "_dtype", None) is loop else store for it in (types[0], types[-1]))

    def apply(x: Any, y: Any = None) -> Any:
        try:
            return box(finish(python(first(x)) if y is None else python(first(x), second(y))))
        except (ArithmeticError, ValueError):
            return None

    return apply
