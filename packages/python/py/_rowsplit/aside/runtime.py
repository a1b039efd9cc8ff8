"""What the code of `rewrite` calls. The rest of this package loads only once a program has a use for it."""

import sys
from collections.abc import Callable, Generator
from contextlib import contextmanager
from operator import getitem, mod
from typing import Any

from _rowsplit.aside.libraries import is_drawing
from _rowsplit.bridge.handles import resolve

# Until something may be set aside, rewritten code takes its plain path.
is_active = False
# Whether a value that was set aside stops whoever asks about it. Not so while it is printed or drawn.
is_strict = False
# A stop that is on its way out, which the user's code must not catch.
pending_stop: BaseException | None = None
# The class of what is set aside, once it is loaded.
placeholder: Any = None
type_of = type
plain_types = frozenset({bool, float, int, str})
# Where the run prints to.
streams: tuple[object, ...] = ()
_skipped: list[Any] = []
# Whether code that was not run may ever have written a file. Core knows which, and edits undo that.
has_doubted_files = False
# Whether Python's `glob` asks core about each whole pattern.
checks_patterns = False
# How many variables a library has been left to change.
lost_variables = 0


def count_lost() -> int:
    return lost_variables


def is_set_aside(value: object) -> bool:
    return type(value) is placeholder


def _unchanged(value: Any) -> Any:
    return value


guarded: Callable[[Any], Any] = _unchanged
known_value: Callable[[Any], Any] = _unchanged
formatted_text: Callable[[str], Any] = _unchanged
item_of: Callable[[Any, Any], Any] = getitem
percent_of: Callable[[Any, Any], Any] = mod


def activate() -> None:
    global is_active, placeholder, guarded, known_value, formatted_text, item_of, percent_of
    if not is_active:
        guard, text = resolve("_rowsplit.aside.guard"), resolve("_rowsplit.aside.text")
        guarded, known_value, item_of = guard.guarded, guard.known_value, guard.item_of
        formatted_text, percent_of = text.formatted_text, text.percent_of
        is_active, placeholder = True, guard.SetAside


def watched_seeding(function: Any) -> Any:
    """Which generators are seeded has to be known before anything is set aside."""
    return resolve("_rowsplit.aside.randomness:watched_seeding")(guarded(function), function)


def items_to_comprehend(items: Any) -> Any:
    if type(items) is not placeholder:
        return items
    _skipped.append(items)
    return ()


def comprehended(result: Any) -> Any:
    """With no items to go through, nothing has run since `items_to_comprehend`."""
    return _skipped.pop()[0] if _skipped else result


def holds_aside(test: Any) -> bool:
    """The next call takes the test back. Not so a plot or an axis, which is true."""
    _skipped.append(test)
    return type(test) is placeholder and not (test._exists and is_drawing(test._origin.library))


held_test = _skipped.pop


def unchosen(*arms: Any) -> Any:
    return resolve("_rowsplit.aside.calls:derive")(_skipped.pop()._origin, list(arms), is_wrapper=True)


def evaluating(function: Any) -> Any:
    return resolve("_rowsplit.aside.strings:evaluating")(function)


def lacking_import(module: str, names: tuple[str, ...], has_fallback: bool) -> tuple[Any, ...] | None:
    return resolve("_rowsplit.aside.imports:stand_ins")(sys.exception(), module, names, has_fallback)


def as_stop(error: BaseException) -> BaseException:
    """The error to report in the place of this one."""
    return resolve("_rowsplit.aside.misuse:as_stop")(error) if is_active else error


def resume_stop() -> None:
    """Runs wherever the user's code may have caught an exception."""
    if is_active:
        error = sys.exception()
        stop = pending_stop or (error and as_stop(error))
        if stop is not None and (stop is pending_stop or stop is not error):
            raise stop from None


@contextmanager
def running() -> Generator[None]:
    """Around a run of the user's code."""
    global is_strict, pending_stop, streams
    outer, is_strict, pending_stop, streams = is_strict, True, None, (sys.stdout, sys.stderr)
    if placeholder:
        placeholder._formatted.clear()
    try:
        yield
    finally:
        is_strict, pending_stop = outer, None


class _Looking:
    """`with looking:` lets our own code treat a value that was set aside as any other object."""

    def __init__(self) -> None:
        self._outer: list[bool] = []

    def __enter__(self) -> None:
        global is_strict
        self._outer.append(is_strict)
        is_strict = False

    def __exit__(self, *_: object) -> None:
        global is_strict
        is_strict = self._outer.pop()


looking = _Looking()
