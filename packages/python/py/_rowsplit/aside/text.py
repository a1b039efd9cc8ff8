"""Text with a hole in it. It prints, and says what was not computed, but it is no data."""

import re
import sys
from collections.abc import Callable, Mapping
from io import StringIO
from typing import Any, cast

from _rowsplit.aside import runtime
from _rowsplit.aside.journal import mark
from _rowsplit.aside.runtime import looking
from _rowsplit.aside.value import SetAside, find, made

_PLAIN = frozenset({bool, bytes, float, int, str})
_CONVERSION = re.compile(r"%(?:\((\w*)\))?[-#0 +]*\d*(?:\.\d*)?[hlL]?([%a-zA-Z])")


def formatted_text(text: str) -> Any:
    """The value of an f-string."""
    origin = SetAside._formatted.pop(id(sys._getframe(1)), None) if SetAside._formatted else None
    # An inner f-string takes the origin that belongs to an outer one, whose text then shows the hole.
    origin = origin or (SetAside._printed[0] if SetAside._printed and "<not computed: " in text else None)
    return text if origin is None else made(origin, text=text)


def printing(function: Callable[..., Any], *args: Any, **options: Any) -> tuple[Any, Any]:
    """The result, and the origin of any value that was set aside and became text for it."""
    earlier = SetAside._printed[:]
    SetAside._printed.clear()
    try:
        with looking:
            return function(*args, **options), next(iter(SetAside._printed), None)
    finally:
        SetAside._printed[:] = SetAside._printed or earlier


def as_text(function: Callable[..., Any], /, *args: Any, **options: Any) -> Any:
    """For `str`, `format` and their like."""
    if not options and _PLAIN.issuperset(map(type, args)):
        return function(*args)
    text, origin = printing(function, *args, **options)
    return text if origin is None else made(origin, text=text)


def _filled(template: str, values: Any) -> str:
    items, keyed = iter(values if type(values) is tuple else [values]), cast(Any, values)

    def conversion(found: re.Match[str]) -> str:
        key, letter = found.groups()
        value = None if letter == "%" else next(items, None) if key is None else keyed[key]
        return ("%s" if key is None else f"%({key})s") if type(value) is SetAside else found[0]

    return _CONVERSION.sub(conversion, template) % values


def percent_of(template: Any, values: Any) -> Any:
    if type(values) in _PLAIN or type(template) is not str or find([values]) is None:
        return template % values
    return (
        made(values._origin, text=template)
        if _is_unknown_tuple(template, values)
        else as_text(_filled, template, values)
    )


def _is_unknown_tuple(template: str, values: Any) -> bool:
    found = [each for each in _CONVERSION.findall(template) if each[1] != "%"]
    return type(values) is SetAside and (len(found) != 1 or bool(found[0][0]))


def _shown(value: Any) -> Any:
    """For a function that takes only strings, or looks inside what it is given."""
    if find([value]) is None:
        return value
    with looking:
        return str(value)


def show(function: Callable[..., Any], /, *args: Any, **options: Any) -> Any:
    """For `print` and its like. Text that goes to a file is data."""
    if find([args, options]) is not None and options.get("file") not in (None, sys.stdout, sys.stderr):
        return function(*args, **options)
    if getattr(function, "__name__", None) in ("print_", "write"):
        args = tuple(map(_shown, args))
    result, origin = printing(function, *args, **options)
    if origin is not None:
        mark(origin.library)
        stream = options.get("file") or getattr(function, "__self__", None)
        stream = stream if stream is sys.stderr else sys.stdout
        if type(stream) is StringIO and stream not in runtime.streams:
            # The program has redirected its output, and can read it back.
            captured = made(origin)
            stream.getvalue = lambda: captured  # pyright: ignore[reportAttributeAccessIssue]
    return result


def log(function: Callable[..., Any], /, *args: Any, **options: Any) -> Any:
    at = next((at for at, each in enumerate(args) if type(each) in (str, SetAside)), None)
    if at is not None and (found := find(args)) is not None:
        mark(found._origin.library)
        template, values = _shown(args[at]), args[at + 1 :]
        with looking:
            is_keyed = len(values) == 1 and isinstance(values[0], Mapping) and "%(" in template
            args = (*args[:at], _filled(template, values[0] if is_keyed else values) if values else template)
    if function.__module__ == "logging":
        # A record names the line that logged it.
        options["stacklevel"] = options.get("stacklevel", 1) + 1
    return function(*args, **options)
