"""Where each of numpy's names is defined."""

from functools import cache
from types import ModuleType
from typing import Any

from _rowsplit.bridge.handles import resolve

from ._dtypes import ALIASES, NUMERIC, pairs
from ._errors import missing

_MODULES = {
    "_core": "ndarray",
    "_dtypes": "can_cast dtype",
    "_scalars": """False_ True_ bytes_ complexfloating floating generic inexact integer number object_ signedinteger
        str_ unsignedinteger""",
    "_type_info": "finfo iinfo iscomplexobj isscalar issubdtype iterable promote_types result_type",
    "_settings": "errstate get_printoptions geterr printoptions set_printoptions seterr",
    "_create": """array asanyarray asarray ascontiguousarray asfortranarray copy empty empty_like fromiter full
        full_like ones ones_like zeros zeros_like""",
    "_ranges": """arange blackman diag eye geomspace hamming hanning identity indices linspace logspace meshgrid mgrid
        ogrid tri tril tril_indices triu triu_indices""",
    "_raw": "frombuffer may_share_memory packbits shares_memory unpackbits",
    "_shapes": """atleast_1d atleast_2d atleast_3d broadcast_arrays broadcast_shapes broadcast_to diagonal expand_dims
        flip fliplr flipud moveaxis ndim ravel reshape rollaxis rot90 shape size squeeze swapaxes transpose""",
    "_joining": """append array_split c_ column_stack concatenate dsplit dstack hsplit hstack r_ split stack unstack
        vsplit vstack""",
    "_rearranging": "delete insert pad repeat resize roll tile trim_zeros",
    "_picking": """argwhere choose compress copyto extract fill_diagonal flatnonzero ix_ nonzero put put_along_axis
        putmask ravel_multi_index s_ select take take_along_axis unravel_index where""",
    "_ufunc": "ufunc",
    "_arithmetic": """absolute add arccos arccosh arcsin arcsinh arctan arctan2 arctanh bitwise_and bitwise_or
        bitwise_xor cbrt ceil conjugate copysign cos cosh divide equal exp exp2 expm1 floor floor_divide fmax fmin fmod
        greater greater_equal hypot invert isfinite isinf isnan left_shift less less_equal log log10 log1p log2
        logaddexp logical_and logical_not logical_or logical_xor maximum minimum multiply negative not_equal positive
        power remainder right_shift rint sign signbit sin sinh sqrt square subtract tan tanh trunc""",
    "_elementwise": """allclose angle array_equal clip deg2rad divmod fabs imag isclose isneginf isposinf modf
        nan_to_num rad2deg real reciprocal round""",
    "_reductions": """all any argmax argmin average count_nonzero cumprod cumsum max mean min nanargmax nanargmin
        nanmax nanmean nanmin nanstd nansum nanvar prod ptp std sum var""",
    "_differences": "diff gradient",
    "_sorting": """argpartition argsort digitize intersect1d isin lexsort partition searchsorted setdiff1d sort union1d
        unique""",
    "_statistics": """bincount corrcoef cov histogram histogram_bin_edges interp median nanmedian nanpercentile
        nanquantile percentile quantile""",
    "_products": "convolve correlate dot inner kron matmul outer tensordot trace",
    "_einsum": "einsum",
    "_callbacks": "apply_along_axis fromfunction ndenumerate ndindex vectorize",
    "_files": "fromfile load save savez savez_compressed",
    "_text_files": "fromstring genfromtxt loadtxt savetxt",
    "_printing": "array2string array_repr array_str",
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names.split()}
_SUBMODULES = "exceptions fft lib linalg random strings testing typing".split()
_TYPES = [name for name in NUMERIC if name != "bfloat16"]
_ALIASES = ALIASES | pairs("""abs=absolute amax=max amin=min around=round bitwise_not=invert char=strings
    concat=concatenate conj=conjugate degrees=rad2deg fix=trunc mod=remainder pow=power radians=deg2rad
    true_divide=divide""")
_ALL = sorted([*_HOMES, *_SUBMODULES, *_TYPES, *_ALIASES, "e", "inf", "nan", "newaxis", "pi"])
_RESPELLED = pairs("""float=float int=int object=object str=str complex=complex float_=np.float64 string_=np.bytes_
    unicode_=np.str_ NaN=np.nan Inf=np.inf product=np.prod in1d=np.isin round_=np.round row_stack=np.vstack""")


@cache
def member(name: str) -> Any:
    name = _ALIASES.get(name, name)
    if name in _HOMES:
        return resolve(f"numpy.{_HOMES[name]}:{name}")
    if name in _TYPES:
        return resolve("numpy._scalars:TYPES")[name]
    if name in _SUBMODULES:
        return resolve(f"numpy.{name}")
    if name.startswith("_"):
        raise AttributeError(f"module 'numpy' has no attribute '{name}'")
    if name in _RESPELLED:
        raise AttributeError(f"`np.{name}` was removed from numpy. Write `{_RESPELLED[name]}`.")
    raise missing(name, attribute=True)


class LazyModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        value = _ALL if name == "__all__" else member(name)
        setattr(self, name, value)
        return value

    def __dir__(self) -> list[str]:
        return list(_ALL)
