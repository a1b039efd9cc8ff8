"""Fourier transforms along one axis."""

from typing import Any

import numpy as np

from ._core import ndarray
from ._errors import bad_value, check_choice, missing_attribute
from ._kernels import run
from ._layout import axes_in

__all__ = ["fft", "fftfreq", "fftshift", "ifft", "ifftshift", "irfft", "rfft", "rfftfreq"]


def _resized(rows: ndarray, size: int) -> ndarray:
    if size < 1:
        raise bad_value(f"Invalid number of FFT data points ({size}) specified.")
    made = np.zeros((*rows.shape[:-1], size), complex)
    made[..., : rows.shape[-1]] = rows[..., :size]
    return made


def _transform(a: Any, n: int | None, axis: int, norm: str | None, is_inverse: bool) -> ndarray:
    check_choice("norm", norm, None, "backward", "ortho", "forward")
    rows = np.swapaxes(a, axis, -1)
    made = _resized(rows, size := rows.shape[-1] if n is None else n)
    run("fourier", made, int(is_inverse))
    if power := {"ortho": 0.5, "forward": 1}.get(norm or ""):
        made.view(float)[...] *= size ** (power if is_inverse else -power)
    return made.astype(np.result_type(rows, 1j), copy=False).swapaxes(axis, -1)


def fft(a: Any, n: int | None = None, axis: int = -1, norm: str | None = None) -> ndarray:
    return _transform(a, n, axis, norm, False)


def ifft(a: Any, n: int | None = None, axis: int = -1, norm: str | None = None) -> ndarray:
    return _transform(a, n, axis, norm, True)


def rfft(a: Any, n: int | None = None, axis: int = -1, norm: str | None = None) -> ndarray:
    whole = fft(a, n, axis, norm)
    return whole.take(np.arange(whole.shape[axis] // 2 + 1), axis)


def irfft(a: Any, n: int | None = None, axis: int = -1, norm: str | None = None) -> ndarray:
    rows = np.swapaxes(a, axis, -1)
    size = 2 * rows.shape[-1] - 2 if n is None else n
    half = _resized(rows[..., : size // 2 + 1], size)
    # Each frequency but the first and the middle one also stands for its mirror image.
    half.view(float)[..., 2 : size + size % 2] *= 2
    return ifft(half, norm=norm).real.astype(np.result_type(rows.real, 1.0)).swapaxes(axis, -1)


def fftfreq(n: int, d: float = 1.0) -> ndarray:
    return ifftshift(np.arange(n) - n // 2) * (1 / (n * d))


def rfftfreq(n: int, d: float = 1.0) -> ndarray:
    return np.arange(n // 2 + 1) * (1 / (n * d))


def _shifted(x: Any, axes: Any, sign: int) -> ndarray:
    along = axes_in(axes, np.ndim(x))
    return np.roll(x, [sign * (np.shape(x)[axis] // 2) for axis in along], along)


def fftshift(x: Any, axes: Any = None) -> ndarray:
    return _shifted(x, axes, 1)


def ifftshift(x: Any, axes: Any = None) -> ndarray:
    return _shifted(x, axes, -1)


def __getattr__(name: str) -> Any:
    raise missing_attribute("fft", name)
