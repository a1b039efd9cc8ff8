"""How arrays print, and what a floating-point error does."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ._errors import missing, refuse_options

options: dict[str, Any] = dict(precision=8, threshold=1000, edgeitems=3, linewidth=75, suppress=False, formatter=None)


def set_printoptions(
    precision: int | None = None,
    threshold: float | None = None,
    edgeitems: int | None = None,
    linewidth: int | None = None,
    suppress: bool | None = None,
    *,
    formatter: dict[str, Any] | None = None,
    **others: Any,
) -> None:
    refuse_options("set_printoptions", others)
    given = zip(options, (precision, threshold, edgeitems, linewidth, suppress), strict=False)
    options.update({name: value for name, value in given if value is not None}, formatter=formatter)


def get_printoptions() -> dict[str, Any]:
    return dict(options)


@contextmanager
def printoptions(*args: Any, **kwargs: Any) -> Iterator[dict[str, Any]]:
    before = get_printoptions()
    try:
        set_printoptions(*args, **kwargs)
        yield get_printoptions()
    finally:
        options.update(before)


def geterr() -> dict[str, str]:
    return dict.fromkeys(("divide", "over", "under", "invalid"), "ignore")


def seterr(all: str | None = None, **actions: str | None) -> dict[str, str]:
    """Arithmetic gives NaN and infinities without a word, so that is all that can be asked for."""
    for action in {all, *actions.values()} - {None, "ignore"}:
        raise missing(f"seterr({action!r})")
    return geterr()


@contextmanager
def errstate(**actions: str | None) -> Iterator[None]:
    seterr(**actions)
    yield
