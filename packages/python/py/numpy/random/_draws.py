"""The distributions that both kinds of generator have. Core draws, and moves the generator's `_state` on."""

import math
from typing import Any

import numpy as np

from .._core import allocate, ndarray, unwrap
from .._dtypes import FLOAT64, INT32, INT64, UINT64, bounds
from .._errors import bad_type, bad_value, missing_attribute
from .._kernels import run
from .._layout import as_shape, common_shape
from .._moves import prepare_write, stretched
from .._scalars import boxed


def _shape(size: Any, *parameters: Any) -> tuple[int, ...]:
    if size is not None:
        return as_shape(size)
    return common_shape(*[np.shape(each) for each in parameters if type(each) not in (int, float)])


def _plain(made: ndarray, size: Any) -> Any:
    return made.item() if size is None and not made._shape else made


def _check(name: str, value: Any, low: float = 0, high: float = math.inf) -> None:
    if not (low <= value <= high if type(value) in (int, float) else np.all(np.clip(value, low, high) == value)):
        raise bad_value(f"`{name}` must be {f'at least {low}' if high == math.inf else f'from {low} to {high}'}.")


class Draws:
    _state: ndarray

    def _run(self, kernel: str, *args: Any) -> Any:
        prepare_write(self._state)
        return run(kernel, self._state, *args)

    def _draw(self, name: str, size: Any, *parameters: Any, dtype: Any = FLOAT64) -> Any:
        if size is None and not parameters:
            return float(self._run("drawOne", name))
        made = allocate(_shape(size, *parameters), np.dtype(dtype))
        if name == "uniform":
            self._run("drawUniform", made)
        else:
            self._run("draw", name, made, *[stretched(np.asarray(each, float), made._shape) for each in parameters])
        return _plain(made, size)

    def _scaled(self, name: str, size: Any, shift: Any, scale: Any, *parameters: Any) -> Any:
        shape = _shape(size, shift, scale, *parameters)
        if size is None and not shape:
            return float(shift) + float(scale) * self._draw(name, None, *parameters)
        made = self._draw(name, shape, *parameters)
        if type(scale) not in (int, float) or scale != 1:
            made *= np.asarray(scale, float)
        if type(shift) not in (int, float) or shift != 0:
            made += np.asarray(shift, float)
        return made

    def uniform(self, low: Any = 0.0, high: Any = 1.0, size: Any = None) -> Any:
        are_plain = type(low) in (int, float) and type(high) in (int, float)
        return self._scaled("uniform", size, low, high - low if are_plain else np.subtract(high, low, dtype=float))

    def normal(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        _check("scale", scale)
        return self._scaled("normal", size, loc, scale)

    def lognormal(self, mean: Any = 0.0, sigma: Any = 1.0, size: Any = None) -> Any:
        return _plain(np.asarray(np.exp(self.normal(mean, sigma, size))), size)

    def laplace(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        _check("scale", scale)
        return self._scaled("laplace", size, loc, scale)

    def exponential(self, scale: Any = 1.0, size: Any = None) -> Any:
        _check("scale", scale)
        return self._scaled("exponential", size, 0, scale)

    def standard_exponential(self, size: Any = None) -> Any:
        return self._draw("exponential", size)

    def gamma(self, shape: Any, scale: Any = 1.0, size: Any = None) -> Any:
        _check("shape", shape)
        _check("scale", scale)
        return self._scaled("gamma", size, 0, scale, shape)

    def chisquare(self, df: Any, size: Any = None) -> Any:
        return self.gamma(np.divide(df, 2), 2.0, size)

    def beta(self, a: Any, b: Any, size: Any = None) -> Any:
        _check("a", a, math.ulp(0))
        _check("b", b, math.ulp(0))
        return self._draw("beta", size, a, b)

    def standard_t(self, df: Any, size: Any = None) -> Any:
        _check("df", df, math.ulp(0))
        return self._draw("student", size, df)

    def poisson(self, lam: Any = 1.0, size: Any = None) -> Any:
        _check("lam", lam, 0, 2**53)
        return self._draw("poisson", size, lam, dtype=INT64)

    def binomial(self, n: Any, p: Any, size: Any = None) -> Any:
        _check("n", n, 0, 2**53)
        _check("p", p, 0, 1)
        return self._draw("binomial", size, np.trunc(n), p, dtype=INT64)

    def geometric(self, p: Any, size: Any = None) -> Any:
        _check("p", p, math.ulp(0), 1)
        return self._draw("geometric", size, p, dtype=INT64)

    def multinomial(self, n: int, pvals: Any, size: Any = None) -> ndarray:
        _check("pvals", pvals, 0, 1)
        shares = np.asarray(pvals, float).tolist()
        if math.fsum(shares[:-1]) > 1 + 1e-12:
            raise bad_value("sum(pvals[:-1]) > 1.0")
        made = np.zeros((*_shape(size), len(shares)), int)
        for row in made.reshape(-1, len(shares)):
            left, rest = n, 1.0
            for at, share in enumerate(shares[:-1]):
                row[at] = count = self.binomial(left, min(share / rest, 1)) if left else 0
                left, rest = left - count, rest - share
            row[-1] = left
        return made

    def bytes(self, length: int) -> Any:
        return self._integers(0, 2**32, max(-(-length // 4), 1), "uint32").tobytes()[:length]

    def _integers(self, low: Any, high: Any, size: Any, dtype: Any, endpoint: bool = False) -> Any:
        """Python's integers hold every range, so they serve single bounds."""
        to = np.dtype(dtype)
        if to.kind not in "biu":
            raise bad_type(f"Unsupported dtype {to!r} for random integers")
        low, high = (0, low) if high is None else (low, high)
        shape, (least, most) = _shape(size, low, high), (0, 1) if to.kind == "b" else bounds(to)
        first, last = (np.asarray(it, int) if type(it) is not int and np.ndim(it) else int(it) for it in (low, high))
        last, some = last - (not endpoint), bool if type(first) is type(last) is int else np.any
        if 0 in shape:
            return allocate(shape, to)
        if some(first < least) or some(last > most):
            raise bad_value(f"low or high is out of bounds for {to.name}")
        if some(first > last):
            raise bad_value("low > high" if endpoint else "low >= high")
        if size is None and some is bool and to.itemsize >= 4 and last - first < 2**31:
            return boxed(first + int(self._run("drawInteger", last - first)), to)
        self._run("drawIntegers", made := allocate(shape, to), stretched(np.asarray(last - first, UINT64), shape))
        if some(first != 0):
            made += np.asarray(first, to)
        return unwrap(made) if size is None else made

    def _order(self, count: int) -> ndarray:
        self._run("drawOrder", order := allocate((count,), INT32))
        return order

    def _shuffle(self, x: Any, axis: int) -> None:
        if type(x) is ndarray:
            x[...] = self._permutation(x, axis) if x.ndim else len(x)
        else:
            for at, item in enumerate([x[place] for place in self._order(len(x)).tolist()]):
                x[at] = item

    def _permutation(self, x: Any, axis: int) -> ndarray:
        pool = np.asarray(x)
        if pool.ndim == 0:
            return self._order(max(pool.__index__(), 0)).astype(int)
        return pool.take(self._order(np.size(pool, axis)), axis)

    def __getattr__(self, name: str) -> Any:
        raise missing_attribute("random", name)
