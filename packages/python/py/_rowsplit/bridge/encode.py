"""Python's values on their way to JavaScript, in core's packed form: a tuple is a tag and its payload."""

import sys
from collections.abc import Callable, Iterable, Mapping, MappingView, Sequence
from typing import Any

from _rowsplit.bridge.custom import Opened, is_custom
from _rowsplit.bridge.handles import Handle, Reference, context, keep, numbers, refer_to, resolve
from _rowsplit.bridge.kinds import arity_of, as_base, dtype_name, is_numpy, short_repr
from _rowsplit.bridge.mappings import MappingTemplate
from _rowsplit.failures.errors import refusal

# LITERAL: for an op to convert. EXACT: for a nest, whose leaves come back as they went. SHOWN: for a picture.
LITERAL, EXACT, SHOWN = range(3)

MAX_DEPTH = 256
MAX_CONTAINERS = 2**21
# No dtype holds a larger integer.
_TINY, _HUGE = -(2**4096), 2**4096
_AS_THEY_ARE = frozenset({str, bool, bytes, type(None)})
_DEEP = 32
_FRAMES_PER_LEVEL = 6


class Sent:
    """A value that crosses in another way than its neighbours."""

    def __init__(self, value: Any, mode: int, plain_integers: bool = False) -> None:
        self.value = value
        self.mode = mode
        self.plain_integers = plain_integers


class Tagged:
    """A value that crosses under a tag of its own choice. See src/bridge/codec.ts for the payloads."""

    def __init__(self, tag: str, *payload: Any) -> None:
        self.tag = tag
        self.payload = payload


def exact(value: Any) -> Sent:
    """Sends a nest whose leaves may be anything."""
    return Sent(value, EXACT)


def shown(value: Any) -> Sent:
    """Sends any value for drawing. Whatever core has no value for becomes a `PythonObject` with its repr."""
    return Sent(value, SHOWN)


def encode_simple(values: tuple[Any, ...]) -> list[Any] | None:
    """Most calls have only names, integers and tensors, and making an `Encoder` would be much of their cost."""
    packed: list[Any] = []
    for value in values:
        kind = type(value)
        if kind in _AS_THEY_ARE or (kind is int and _TINY < value < _HUGE):
            packed.append(value)
        elif isinstance(value, Handle) and not value._references:
            packed.append(("handle", value._number))
        else:
            return None
    return packed


class Encoder:
    """Encodes the values of one message."""

    # Whether numpy's integers and empty arrays lose their dtype. Core does that for a list that it converts whole,
    # but not for the items of `tf.stack` or the array of `tf.ragged.constant`.
    plain_integers = False
    containers = 0

    def __init__(self, mode: int) -> None:
        self.mode = mode
        # What was made only to be sent. Its handles must last until JavaScript has read the message.
        self.made: list[Any] = []
        # The large buffers, which JavaScript copies from where they lie.
        self.parcel: list[Any] = []
        self.trail: list[int] = []

    def in_mode(self, mode: int, plain_integers: bool = False) -> "Encoder":
        """For another part of the same message."""
        other = Encoder(mode)
        other.made, other.parcel, other.plain_integers = self.made, self.parcel, plain_integers
        return other

    def encode(self, value: Any) -> Any:
        kind = type(value)
        if kind is int:
            return value if _TINY < value < _HUGE else self.opaque(value)
        if kind in _AS_THEY_ARE:
            return value
        if kind is float:
            # JavaScript would take it for an integer.
            return ("float", value) if value.is_integer() else value
        if isinstance(value, Handle):
            if value._references:
                context.references |= value._references
            wire = "handle", value._number
            return self.remembered(value, wire) if self.mode == EXACT else wire
        if kind is list or kind is tuple or kind is dict:
            return self.container(value)
        if kind is complex and self.mode == LITERAL:
            return "complex", value.real, value.imag
        if kind is Sent:
            return self.in_mode(value.mode, value.plain_integers).encode(value.value)
        if kind is Tagged:
            return value.tag, *self.each(value.payload)
        return self.other(value)

    def temporary(self, value: Any) -> Any:
        self.made.append(value)
        return (self if self.mode == LITERAL and not self.plain_integers else self.in_mode(LITERAL)).encode(value)

    def buffer(self, data: bytes | memoryview) -> Any:
        self.parcel.append(data)
        return "buffer", len(self.parcel) - 1

    def remembered(self, value: Any, wire: Any) -> Any:
        if self.mode != EXACT:
            return wire
        number = next(numbers)
        context.origins[number] = value
        return ("origin", number, wire)

    def opaque(self, value: Any, core: Any = None) -> Any:
        text = short_repr(value) if self.mode == SHOWN else None
        return ("object", refer_to(value), type(value).__name__, text, core)

    def function(self, value: Callable[..., Any]) -> Any:
        name = str(getattr(value, "__name__", "")).replace("<lambda>", "")
        return ("function", keep(Reference(value)), name, list(arity_of(value)))

    def other(self, value: Any) -> Any:
        literal = self.mode == LITERAL
        if is_numpy(value):
            return resolve("_rowsplit.bridge.arrays:encode_array")(self, value)
        to_core = getattr(type(value), "_to_core", None)
        if to_core is not None:
            wire = self.temporary(to_core(value))
            return self.remembered(value, wire) if literal or type(wire) is tuple else self.opaque(value, wire)
        for base in (int, float, str, bytes, bytearray, memoryview):
            if isinstance(value, base):
                return self.encode(as_base(value, base)) if literal else self.opaque(value)
        if isinstance(value, (Mapping, MappingView, Sequence)) or is_custom(value):
            return self.container(value)
        if literal and isinstance(value, type) and (name := dtype_name(value)):
            return name
        if literal and type(value).__name__ == "dtype" and type(value).__module__.startswith("numpy"):
            return resolve("_rowsplit.values.dtypes:as_dtype")(value).name
        if literal and callable(value):
            return self.function(value)
        if literal and hasattr(type(value), "__array__"):
            return self.temporary(value.__array__())
        return self.opaque(value)

    def container(self, value: Any) -> Any:
        self.containers += 1
        if self.mode == SHOWN and (id(value) in self.trail or len(self.trail) >= 100 or self.containers > 100_000):
            return ("object", 0, type(value).__name__, "...", None)
        if len(self.trail) > MAX_DEPTH or self.containers > MAX_CONTAINERS:
            raise self.endless(value)
        self.trail.append(id(value))
        wire = self.contents(value) if len(self.trail) != _DEEP else self.deep_contents(value)
        self.trail.pop()
        return self.remembered(value, wire)

    def deep_contents(self, value: Any) -> Any:
        """Python's own limit would end the walk before ours does."""
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + _FRAMES_PER_LEVEL * MAX_DEPTH)
        try:
            return self.contents(value)
        finally:
            sys.setrecursionlimit(limit)

    def endless(self, value: Any) -> BaseException:
        if id(value) in self.trail:
            kind = "RecursionError" if self.mode == EXACT else "ValueError"
            return refusal(kind, "cyclic-structure", "This structure contains itself.", "Remove that reference.")
        if len(self.trail) > MAX_DEPTH:
            problem = "This is nested more than 254 levels deep, which is the limit."
            return refusal("RecursionError", "too-deep", problem, "Use fewer levels.")
        problem = f"This holds more than {MAX_CONTAINERS:,} lists, tuples and dicts, which is the limit."
        return refusal("ResourceExhaustedError", "too-large", problem, "Use a slice of the data.")

    def contents(self, value: Any) -> Any:
        kind = type(value)
        if kind is list:
            return self.items(value)
        if kind is tuple:
            return ("tuple", self.each(value))
        # JavaScript would put keys that look like numbers first.
        if kind is dict and all(type(key) is str and not key.isdigit() for key in value):
            return ("dict", list(value), self.each(value.values()))
        if is_custom(value):
            opened = Opened(value)
            self.made.append(children := opened.take_children())
            return ("mapping", refer_to(opened), kind.__name__, opened.labels, opened.labels, self.each(children), True)
        if isinstance(value, Mapping):
            template = MappingTemplate.of(value, must_sort=self.mode != SHOWN)
            return (
                "mapping",
                refer_to(template),
                kind.__name__,
                template.labels,
                template.sorted_labels,
                self.each(value.values()),
                False,
            )
        if isinstance(value, tuple):
            fields = getattr(value, "_fields", None)
            items = self.each(value)
            return ("tuple", items) if fields is None else ("named", refer_to(kind), kind.__name__, list(fields), items)
        if self.mode == SHOWN and kind is range:
            return self.opaque(value)
        # A range can be longer than `len` can say.
        size = max(0, -((value.start - value.stop) // value.step)) if kind is range else len(value)
        resolve("_rowsplit.bridge.calls:call")("internal.checkSize", size, "list items", 2**25)
        self.made.append(list(value))
        return self.items(self.made[-1])

    def each(self, values: Iterable[Any]) -> list[Any]:
        return [item if type(item) in _AS_THEY_ARE else self.encode(item) for item in values]

    def items(self, values: list[Any]) -> Any:
        """A long list of one plain type crosses as it is, with no step in Python for each item."""
        if len(values) > 2:
            kinds = set(map(type, values))
            if kinds <= _AS_THEY_ARE or (kinds == {int} and _TINY < min(values) and max(values) < _HUGE):
                return values
            if self.mode == LITERAL and kinds == {float}:
                return "floats", values
        return self.each(values)
