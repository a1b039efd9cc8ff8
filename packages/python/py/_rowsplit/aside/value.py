"""What stands for a library that is set aside, and for whatever comes from it."""

import sys
from collections.abc import Callable, Iterable, Iterator
from opcode import opmap
from typing import Any, ClassVar, NoReturn

from _rowsplit.aside import blocks, libraries, runtime, tensorflow
from _rowsplit.aside.journal import mark
from _rowsplit.aside.places import Origin, instruction_of, is_users, user_frames
from _rowsplit.aside.stop import stop
from _rowsplit.bridge.handles import resolve

_FORMATTING = {opmap[name] for name in ("FORMAT_SIMPLE", "FORMAT_WITH_SPEC", "CONVERT_VALUE")}
# They decide nothing about data: they look at a type hint, keep a notebook's records, or leave an operator to us.
_BYSTANDERS = ("annotationlib", "dataclasses", "typing", "_rowsplit.cells.", "numpy._operators")
_DESCRIBING = {"convert", "dtype", "height", "max", "min", "mode", "resize", "shape", "size", "width"}
_PLAIN_DUNDERS = {"__version__", "__file__", "__name__"}


def _is_asked_plainly() -> bool:
    frame = sys._getframe(2)
    while frame.f_back and frame.f_globals.get("__name__") in ("abc", "inspect"):
        frame = frame.f_back
    return not runtime.is_strict or frame.f_globals.get("__name__", "").startswith(_BYSTANDERS)


def _needed(use: str) -> Callable[..., NoReturn]:
    def method(self: "SetAside", *_: object, **__: object) -> NoReturn:
        raise stop(self._origin, use)

    return method


class SetAside:
    """Whatever is computed from it is set aside too. Whatever needs to know its value stops."""

    __slots__ = ("_exists", "_file", "_held", "_origin", "_path", "_text")
    _origin: Origin
    # The names that led here, such as `matplotlib.pyplot.figure().gca`.
    _path: str
    # What the library was given, and so may change in a later call.
    _held: tuple[object, ...]
    # Whether it is known to be an object, and not `None`.
    _exists: bool
    # For an image that is still as it was read: its path, so that it can be drawn.
    _file: Any
    # For a string with a hole in it: how it prints.
    _text: str | None
    _latest: ClassVar[Origin]
    # By the id of a frame, the origin of one in the f-string that the frame is making.
    _formatted: ClassVar[dict[int, Origin]] = {}
    # The origin of the last one that became text.
    _printed: ClassVar[list[Origin]] = []
    # Tensors and arrays leave their operators to it.
    __array_priority__ = 1000

    def __getattr__(self, name: str) -> Any:
        if name[0] == "_" and name not in _PLAIN_DUNDERS:
            if name.endswith("__") or not is_users(sys._getframe(1).f_code):
                raise AttributeError(name)
        if name not in _DESCRIBING:
            object.__setattr__(self, "_file", None)
        path = f"{self._path}.{name}"
        known = tensorflow.members().get(self._path) if name[0] != "_" else None
        if known is not None and not tensorflow.is_set_aside(path):
            raise resolve("_rowsplit.api.missing:missing_name")(path, known)
        meaning = resolve("_rowsplit.aside.meanings:attribute")(self, name)
        return made(self._origin, path, self._held, is_marked=False) if meaning is NotImplemented else meaning

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return resolve("_rowsplit.aside.calls:call")(self, args, kwargs)

    def __setattr__(self, name: object, value: object = None) -> None:
        object.__setattr__(self, "_file", None)
        resolve("_rowsplit.aside.calls:store")(self, value)

    __setitem__ = __delitem__ = __delattr__ = __setattr__

    def __getitem__(self, key: object) -> Any:
        return made(self._origin, f"{self._path}[]", self._held)

    def __mro_entries__(self, bases: object) -> tuple[type]:
        """A class that extends it is set aside whole."""
        base = self

        class Extending(type):
            def __new__(cls, name: str, bases: tuple[type, ...], members: dict[str, Any], **_: Any) -> Any:
                if not bases:
                    return super().__new__(cls, name, bases, members)
                if "__classcell__" in members:
                    # Python checks that it is filled only if the result is a class.
                    del members["__classcell__"]
                return resolve("_rowsplit.aside.calls:extend")(base, name, [*members.values(), *bases])

        return (Extending("Base", (), {}),)

    def __enter__(self) -> Any:
        return made(self._origin, self._path, self._held, is_marked=False)

    def __exit__(self, *_: object) -> None:
        """An exception goes on."""

    def __iter__(self) -> Iterator[Any]:
        frame = sys._getframe(1)
        operation, count = instruction_of(frame)
        if operation == opmap["UNPACK_SEQUENCE"] or (operation == opmap["GET_ITER"] and blocks.is_idle(frame)):
            # One turn of a loop that only calls what is set aside marks its lines.
            return iter([self[0]] * (count if operation == opmap["UNPACK_SEQUENCE"] else 1))
        raise stop(self._origin, "loops over {}")

    def __bool__(self) -> bool:
        if self._exists and libraries.is_drawing(self._origin.library) or blocks.decides_nothing(sys._getframe(1)):
            mark(self._origin.library)
            return True
        raise stop(self._origin, "tests {}")

    @property
    def __class__(self) -> type:  # pyright: ignore[reportIncompatibleMethodOverride]
        """`isinstance` asks for this, wherever it is called."""
        if _is_asked_plainly():
            return SetAside
        raise stop(self._origin, "needs {}")

    def __hash__(self) -> int:
        if _is_asked_plainly():
            return id(self)
        raise stop(self._origin, "looks up {}")

    def __instancecheck__(self, instance: object) -> bool:
        """A value that was computed here is no table or figure, but it may be a model."""
        if libraries.is_familiar(self._origin.library) and not callable(instance):
            return False
        raise stop(self._origin, "tests {}")

    def __repr__(self) -> str:
        frame = next(user_frames(), None)
        if frame and instruction_of(frame)[0] in _FORMATTING:
            self._formatted[id(frame)] = self._origin
        elif frame and not _is_asked_plainly():
            raise stop(self._origin, "makes text of {}")
        self._printed[:] = [self._origin]
        return f"<not computed: {self._origin.library}>" if self._text is None else self._text

    def __format__(self, spec: str) -> str:
        return repr(self)

    def __round__(self, digits: object = None) -> Any:
        return made(self._origin)

    __len__ = _needed("needs the length of {}")
    __index__ = __int__ = __float__ = __complex__ = _needed("needs the number in {}")
    __next__ = __reversed__ = __aiter__ = _needed("loops over {}")
    __contains__ = __subclasscheck__ = _needed("tests {}")
    __array__ = __buffer__ = __bytes__ = __dir__ = __fspath__ = __reduce_ex__ = _needed("needs {}")


def made(
    origin: Origin,
    path: str = "",
    held: tuple[object, ...] = (),
    exists: bool = False,
    text: str | None = None,
    is_marked: bool = True,
) -> Any:
    runtime.activate()
    value = object.__new__(SetAside)
    # A chain of calls in a loop would make a path without end.
    for name, part in zip(SetAside.__slots__, (exists, None, held, origin, path[-200:], text), strict=True):
        object.__setattr__(value, name, part)
    SetAside._latest = origin
    if is_marked:
        mark(origin.library)
    return value


def find(values: Iterable[object]) -> SetAside | None:
    """One that is among these, or inside their lists, tuples and dicts."""
    waiting, seen = [tuple(values)], set[int]()
    while waiting:
        for value in waiting.pop():
            kind = type(value)
            if kind is SetAside:
                return value  # pyright: ignore[reportReturnType]
            if issubclass(kind, list | tuple | dict) and id(value) not in seen:
                seen.add(id(value))
                waiting.append(tuple(dict.values(value) if issubclass(kind, dict) else value))  # pyright: ignore
    return None


def _operator(name: str) -> Callable[..., Any]:
    def method(self: SetAside, other: object = None, *_: object) -> Any:
        return resolve("_rowsplit.aside.calls:operate")(self, name, other, sys._getframe(1))

    return method


for _name in "add and divmod floordiv lshift matmul mod mul or pow rshift sub truediv xor".split():
    for _form in (_name, f"r{_name}"):
        setattr(SetAside, f"__{_form}__", _operator(_form))
for _name in "abs ceil eq floor ge gt invert le lt ne neg pos trunc".split():
    setattr(SetAside, f"__{_name}__", _operator(_name))
