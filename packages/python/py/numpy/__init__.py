"""The small part of numpy that TensorFlow snippets use. docs/numpy.md lists it."""
# ruff: noqa: F401

import math as _math
from typing import Any as _Any

from . import _core, _engine, random, testing
from ._core import ndarray
from ._create import (
    arange,
    array,
    asarray,
    copy,
    empty,
    eye,
    frombuffer,
    fromiter,
    full,
    full_like,
    linspace,
    ones,
    ones_like,
    zeros,
    zeros_like,
)
from ._dtypes import dtype, finfo, iinfo
from ._elementwise import (
    abs,
    add,
    allclose,
    angle,
    array_equal,
    bitwise_and,
    bitwise_or,
    bitwise_xor,
    ceil,
    clip,
    conj,
    cos,
    divide,
    dot,
    equal,
    exp,
    floor,
    floor_divide,
    greater,
    greater_equal,
    imag,
    invert,
    isclose,
    isfinite,
    isinf,
    isnan,
    left_shift,
    less,
    less_equal,
    log,
    logical_and,
    logical_not,
    logical_or,
    logical_xor,
    matmul,
    maximum,
    minimum,
    mod,
    multiply,
    negative,
    not_equal,
    power,
    real,
    right_shift,
    rint,
    round,
    sign,
    sin,
    sqrt,
    square,
    subtract,
    tanh,
    where,
)
from ._files import load, save, savez, savez_compressed
from ._printing import array2string, get_printoptions, printoptions, set_printoptions
from ._reductions import (
    all,
    any,
    argmax,
    argmin,
    argsort,
    bincount,
    count_nonzero,
    cumsum,
    diff,
    max,
    mean,
    min,
    prod,
    sort,
    std,
    sum,
    unique,
    var,
)
from ._scalars import TYPES as _TYPES
from ._scalars import bytes_, floating, generic, integer, isscalar, issubdtype, number, object_, str_
from ._shapes import (
    append,
    argwhere,
    array_split,
    broadcast_arrays,
    broadcast_to,
    c_,
    column_stack,
    concatenate,
    expand_dims,
    hstack,
    ndim,
    nonzero,
    pad,
    ravel,
    repeat,
    reshape,
    shape,
    size,
    split,
    squeeze,
    stack,
    swapaxes,
    take,
    tile,
    transpose,
    vstack,
)

bool_, int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, float32, float64 = list(_TYPES.values())[:12]
complex64, complex128 = _TYPES["complex64"], _TYPES["complex128"]
bool, int_, half, double = bool_, int64, float16, float64
False_, True_ = _core.unwrap(array(False)), _core.unwrap(array(True))
absolute, amax, amin, around = abs, max, min, round
e, inf, nan, newaxis, pi = _math.e, _math.inf, _math.nan, None, _math.pi

__version__ = "2.5+rowsplit"

# Many are made by one function, whose name would otherwise stand in their errors.
for _name, _function in list(globals().items()):
    if "<" in getattr(_function, "__qualname__", ""):
        _function.__name__ = _function.__qualname__ = _name

_RESPELLED = {
    "float": "float",
    "int": "int",
    "object": "object",
    "str": "str",
    "float_": "np.float64",
    "string_": "np.bytes_",
    "unicode_": "np.str_",
    "NaN": "np.nan",
    "Inf": "np.inf",
    "product": "np.prod",
}


def __getattr__(name: str) -> _Any:
    if name.startswith("_"):
        raise AttributeError(f"module 'numpy' has no attribute '{name}'")
    if name in _RESPELLED:
        raise AttributeError(f"`np.{name}` was removed from numpy. Write `{_RESPELLED[name]}`.")
    raise _engine.missing(name, attribute=True)
