"""Who keeps what alive across the languages.

Python holds a JavaScript object by a `Handle`, and gives it back when the handle dies. JavaScript holds a Python object
by the number of a `Reference`, which does not keep it alive: the handles that could reach it do. So every cycle lies
within Python, whose collector frees it.
"""

import itertools
import sys
import weakref
from collections.abc import Callable
from typing import Any, Self

# What JavaScript has yet to hear of: handles, and references as negative numbers.
released: list[int] = []
numbers = itertools.count(1)


class Reference:
    """A Python object that JavaScript may refer to."""

    __slots__ = ("number", "target", "__weakref__")

    def __init__(self, target: Any) -> None:
        self.number = next(numbers)
        self.target = target
        references[self.number] = self

    def __del__(self, release: Callable[[int], None] = released.append) -> None:
        release(-self.number)


references: weakref.WeakValueDictionary[int, Reference] = weakref.WeakValueDictionary()
_shared: weakref.WeakValueDictionary[int, Reference] = weakref.WeakValueDictionary()


class Handle:
    """A JavaScript object. A subclass is made by `_adopt`, without its constructor."""

    _number = 0
    # The references that the JavaScript object may use for as long as it lives.
    _references: frozenset[Reference] = frozenset()

    @classmethod
    def _adopt(cls, number: int) -> Self:
        handle = object.__new__(cls)
        handle.__dict__["_number"] = number
        if context.references:
            handle.__dict__["_references"] = frozenset(context.references)
        return handle

    def _take(self, other: "Handle") -> None:
        """For a constructor: becomes the holder of what `other` holds."""
        self.__dict__.update(other.__dict__)
        other.__dict__["_number"] = 0

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def __reduce_ex__(self, protocol: Any) -> Any:
        raise TypeError(f"Rowsplit cannot pickle a {type(self).__name__}. Pickle its values as lists.")

    def __del__(self, release: Callable[[int], None] = released.append) -> None:
        release(self._number)


class CallContext:
    """The state of the calls that are under way."""

    def __init__(self) -> None:
        # The Python objects that the innermost call has sent, or that its handles use.
        self.references: set[Reference] = set()
        # What nest calls have sent, by the number under which it may come back.
        self.origins: dict[int, Any] = {}
        self.depth = 0
        self.quiet = 0
        self.tracing = False
        self.scope: set[Reference] | None = None


context = CallContext()


def keep(reference: Reference) -> int:
    context.references.add(reference)
    return reference.number


def refer_to(target: Any) -> int:
    """The same object has the same number for as long as anything keeps its reference."""
    reference = _shared.get(id(target))
    if reference is None:
        reference = _shared[id(target)] = Reference(target)
    return keep(reference)


def dereference(number: int) -> Any:
    reference = references.get(number)
    if reference is None:
        raise ReferenceError("This uses a Python object that no longer exists. Keep the value in a Python variable.")
    return reference.target


class ReferenceScope:
    """While entered, gathers every reference that is sent, and keeps them alive until the scope itself is dropped."""

    def __init__(self) -> None:
        self._references: set[Reference] = set()
        self._outer: set[Reference] | None = None

    def __enter__(self) -> Self:
        self._outer, context.scope = context.scope, self._references
        return self

    def __exit__(self, *_: object) -> None:
        context.scope, self._outer = self._outer, None


def resolve(path: str) -> Any:
    """The object at `module:name`."""
    module, _, name = path.partition(":")
    if module not in sys.modules:
        __import__(module)
    return getattr(sys.modules[module], name) if name else sys.modules[module]
