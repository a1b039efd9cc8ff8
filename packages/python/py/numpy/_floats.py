"""Floats as text: alone, and lined up as the items of one array."""

import math
from collections.abc import Callable

from ._items import to_float16, to_float32


def shortest(value: float, itemsize: int) -> float:
    """The double with the fewest digits that is stored as `value`."""
    if itemsize == 8 or not math.isfinite(value):
        return value
    candidates = (float(f"{value:.{places}e}") for places in range(9))
    rounded = to_float16 if itemsize == 2 else to_float32
    return next((each for each in candidates if rounded(each) == value), value)


def _digits(value: float, itemsize: int) -> tuple[str, int]:
    """The shortest digits, and the power of ten of the first."""
    mantissa, _, exponent = repr(abs(shortest(value, itemsize))).partition("e")
    whole, _, fraction = mantissa.partition(".")
    digits = (whole + fraction).lstrip("0")
    return (digits.rstrip("0"), int(exponent or 0) + len(digits) - len(fraction) - 1) if digits else ("0", 0)


def _positional(value: float, itemsize: int, precision: int) -> tuple[str, str]:
    digits, exponent = _digits(value, itemsize)
    whole, _, fraction = f"{value:.{min(precision, max(len(digits) - exponent - 1, 0))}f}".partition(".")
    return whole, fraction.rstrip("0")


def _scientific(value: float, itemsize: int, places: int, trim: bool) -> tuple[str, str, str]:
    known = len(_digits(value, itemsize)[0]) - 1
    exact = shortest(value, itemsize) if known == places or (trim and known < places) else value
    mantissa, _, exponent = f"{exact:.{min(places, known) if trim else places}e}".partition("e")
    whole, _, fraction = mantissa.partition(".")
    return whole, fraction.rstrip("0") if trim else fraction, exponent


def _too_large(itemsize: int, for_double: float) -> float:
    return {2: 1e3, 4: 1e6}.get(itemsize, for_double)


def scalar_text(value: float, itemsize: int) -> str:
    if not math.isfinite(value) or value == 0 or 1e-4 <= abs(value) < _too_large(itemsize, 1e16):
        return repr(shortest(value, itemsize))
    whole, fraction, exponent = _scientific(value, itemsize, 17, True)
    return f"{whole}{'.' if fraction else ''}{fraction}e{exponent}"


def column(values: list[float], itemsize: int, precision: int, suppress: bool) -> Callable[[float], str]:
    """Writes each of `values` at one width, with their points in line."""
    finite = [value for value in values if math.isfinite(value)]
    sizes = [abs(value) for value in finite if value != 0] or [1.0]
    rounded = to_float32 if itemsize == 4 else float
    spread = min(sizes) < rounded(1e-4) or rounded(max(sizes) / min(sizes)) > 1000
    if max(sizes) >= _too_large(itemsize, 1e8) or (spread and not suppress):
        parts = [_scientific(value, itemsize, precision, True) for value in finite]
        left, places, powers = (max(len(part[at]) for part in parts) for at in range(3))
        right = places + 1 + powers

        def write(value: float) -> str:
            whole, fraction, exponent = _scientific(value, itemsize, places, False)
            return f"{whole}.{fraction}e{exponent.zfill(powers)}"
    else:
        pairs = [_positional(value, itemsize, precision) for value in finite]
        left, right = (max((len(pair[at]) for pair in pairs), default=0) for at in range(2))

        def write(value: float) -> str:
            whole, fraction = _positional(value, itemsize, precision)
            return f"{whole}.{fraction.ljust(right)}"

    width = max([left + 1 + right, *(len(repr(value)) for value in values if not math.isfinite(value))])
    return lambda value: (write(value) if math.isfinite(value) else repr(value)).rjust(width)
