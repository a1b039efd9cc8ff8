"""Tells the user's code from ours, and finds it on the stack."""

from collections.abc import Iterator
from dis import get_instructions
from itertools import pairwise
from types import CodeType, FrameType

PREFIX = "<cell "


def file_name(run: int) -> str:
    return f"{PREFIX}{run}>"


def is_users(code: CodeType) -> bool:
    return code.co_filename.startswith(PREFIX)


def run_of(code: CodeType) -> int:
    """The number of the run whose cell wrote this code. Expects the user's code."""
    return int(code.co_filename[len(PREFIX) : -1])


def outwards(frame: FrameType | None) -> Iterator[FrameType]:
    while frame is not None:
        yield frame
        frame = frame.f_back


def _only_asks_for_modules(code: CodeType) -> bool:
    """As `"google.colab" in sys.modules` does, which reaches no module."""
    uses = (after for each, after in pairwise(get_instructions(code)) if each.argval == "modules")
    return all(after.opname == "CONTAINS_OP" for after in uses)


def names_in(code: CodeType) -> set[str]:
    """Every global and attribute that the code, or a function inside it, mentions."""
    inner = (names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    names = set(code.co_names)
    if "modules" in names and _only_asks_for_modules(code):
        names.remove("modules")
    return names.union(*inner)
