"""Assertions about arrays."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ._create import asarray
from ._elementwise import isclose
from ._errors import missing_attribute

__all__ = ["assert_allclose", "assert_almost_equal", "assert_array_almost_equal", "assert_array_equal", "assert_equal"]


def _check(agree: Callable[[Any, Any], Any], actual: Any, desired: Any, heading: str, err_msg: str) -> None:
    left, right = asarray(actual), asarray(desired)
    if left.ndim and right.ndim and left.shape != right.shape:
        found = f"(shapes {left.shape}, {right.shape} mismatch)"
    else:
        verdicts = agree(left, right)
        if verdicts.all():
            return
        found = f"Mismatched elements: {verdicts.size - verdicts.sum()} / {verdicts.size}"
    lines = [heading, err_msg, found, f" ACTUAL: {left!r}", f" DESIRED: {right!r}"]
    raise AssertionError("\n".join(filter(None, lines)))


def assert_array_equal(actual: Any, desired: Any, err_msg: str = "") -> None:
    def agree(a: Any, b: Any) -> Any:
        return (a == b) | ((a != a) & (b != b))

    _check(agree, actual, desired, "Arrays are not equal", err_msg)


def assert_equal(actual: Any, desired: Any, err_msg: str = "") -> None:
    if isinstance(actual, dict) and isinstance(desired, dict):
        assert_equal(sorted(actual), sorted(desired), err_msg)
        actual, desired = [actual[key] for key in desired], list(desired.values())
    if not (isinstance(actual, (list, tuple)) and isinstance(desired, (list, tuple))):
        return assert_array_equal(actual, desired, err_msg)
    assert_array_equal(len(actual), len(desired), f"The lengths differ. {err_msg}")
    for left, right in zip(actual, desired, strict=True):
        assert_equal(left, right, err_msg)


def assert_allclose(
    actual: Any, desired: Any, rtol: float = 1e-7, atol: float = 0, equal_nan: bool = True, err_msg: str = ""
) -> None:
    heading = f"Not equal to tolerance rtol={rtol:g}, atol={atol:g}"
    _check(lambda a, b: isclose(a, b, rtol, atol, equal_nan), actual, desired, heading, err_msg)


def assert_array_almost_equal(actual: Any, desired: Any, decimal: int = 6, err_msg: str = "") -> None:
    assert_allclose(actual, desired, 0, 1.5 * 10.0**-decimal, err_msg=err_msg)


def assert_almost_equal(actual: Any, desired: Any, decimal: int = 7, err_msg: str = "") -> None:
    assert_array_almost_equal(actual, desired, decimal, err_msg)


def __getattr__(name: str) -> Any:
    raise missing_attribute("testing", name)
