"""What the values and the specs of an extension type share: fields that are set once, by a constructor."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ClassVar, NamedTuple

from _rowsplit.bridge.calls import call
from _rowsplit.bridge.handles import Handle
from _rowsplit.extension.annotations import Convert, Place
from _rowsplit.extension.conversion import from_core, to_core
from _rowsplit.failures.errors import refusal

NO_DEFAULT: Any = object()
_BUILDING = "_rowsplit_building"


class Field(NamedTuple):
    """A class's attribute for one field. An object's own dict hides it once the field is known."""

    name: str
    convert: Convert
    default: Any

    def __get__(self, owner: Any, kind: type) -> Any:
        if owner is None or not owner._number:
            if self.default is NO_DEFAULT:
                raise AttributeError(f"The field `{self.name}` of `{kind.__qualname__}` has no value yet.")
            return self.default
        held = from_core(call("extension.fieldsOf", owner), owner._in_spec)
        fields = dict(zip(owner._rowsplit_fields, held, strict=True))
        # A symbolic field belongs to the trace that read it, which may be one branch of a condition.
        if owner._in_spec or not owner._is_symbolic:
            vars(owner).update(fields)
        return fields[self.name]


def constructor(body: Callable[..., None]) -> Callable[..., None]:
    """Lets `body` set the fields, and then checks and seals them. A base class's constructor leaves that to ours."""

    @wraps(body)
    def __init__(self: "WithFields", /, *args: Any, **kwargs: Any) -> None:
        if _BUILDING in vars(self):
            return body(self, *args, **kwargs)
        if self._number:
            raise self._sealed("its fields")
        vars(self)[_BUILDING] = True
        body(self, *args, **kwargs)
        del vars(self)[_BUILDING]
        self._seal()
        self.__validate__()

    return __init__


def default_constructor(cls: "type[WithFields]") -> Callable[..., None]:
    """A field without a default that follows one with a default, and all after it, are given by name."""
    fields = list(cls._rowsplit_fields.values())
    optional = [field.default is not NO_DEFAULT for field in fields]
    by_position = next((at for at in range(1, len(fields)) if optional[at - 1] > optional[at]), len(fields))
    names, owner = [field.name for field in fields], cls._label()
    shown = [*names[:by_position], *(f"{name}=…" for name in names[by_position:])]
    fix = f"Write `{owner}({', '.join(shown)})`."

    def __init__(self: "WithFields", /, *args: Any, **kwargs: Any) -> None:
        if len(args) > by_position:
            problem = f"`{owner}` got {len(args)} fields by position, and takes {by_position}."
            raise refusal("TypeError", "too-many-arguments", problem, fix)
        given = dict(zip(names, args, strict=False))
        for name in kwargs:
            if name in given or name not in names:
                problem = f"`{owner}` got `{name}` twice." if name in given else f"`{owner}` has no field `{name}`."
                raise refusal("TypeError", "unknown-field", problem, fix, path=[name])
        for name, _, default in fields:
            vars(self)[name] = given.get(name, kwargs.get(name, default))
            if vars(self)[name] is NO_DEFAULT:
                raise refusal(
                    "TypeError", "missing-field", f"The field `{name}` of `{owner}` is missing.", fix, path=[name]
                )

    return constructor(__init__)


class WithFields(Handle):
    _rowsplit_fields: ClassVar[dict[str, Field]] = {}
    # The class that core has for the extension type.
    _rowsplit_class: ClassVar[Any] = None
    _in_spec: ClassVar[bool] = False

    @classmethod
    def _label(cls) -> str:
        return cls.__name__

    def _seal(self) -> None:
        own, owner = vars(self), self._label()
        for name, convert, _ in self._rowsplit_fields.values():
            if name not in own:
                problem = f"The constructor of `{owner}` did not set the field `{name}`."
                raise refusal("ValueError", "missing-field", problem, f"Assign `self.{name}` in it.", path=[name])
            own[name] = convert(own[name], Place(owner, (name,), self._in_spec))
        fields = [to_core(own[name]) for name in self._rowsplit_fields]
        self._take(call("extension.make", self._rowsplit_class, fields, self._in_spec))

    def __validate__(self) -> None:
        """Override this to refuse fields that do not fit together. It runs after the constructor."""

    def _sealed(self, subject: str) -> BaseException:
        problem = f"`{self._label()}` is immutable, so {subject} cannot be changed."
        return refusal("AttributeError", "immutable-field", problem, "Make a new one with the fields that stay.")

    def __setattr__(self, name: str, value: Any) -> None:
        if _BUILDING not in vars(self):
            raise self._sealed(f"`{name}`")
        if name not in self._rowsplit_fields:
            problem = f"`{self._label()}` has no field `{name}`."
            raise refusal("AttributeError", "unknown-field", problem, "Declare it with an annotation.", path=[name])
        vars(self)[name] = value

    def __delattr__(self, name: str) -> None:
        if _BUILDING not in vars(self):
            raise self._sealed(f"`{name}`")
        object.__delattr__(self, name)

    def __repr__(self) -> str:
        return f"{self._label()}({', '.join(f'{name}={getattr(self, name)!r}' for name in self._rowsplit_fields)})"

    def __str__(self) -> str:
        return repr(self)


def adopt(handle: Handle) -> WithFields:
    """The Python object for a value or a spec that core made. No constructor runs, as in TensorFlow."""
    cls, is_spec = call("extension.classOf", handle)
    made = object.__new__(cls.Spec if is_spec else cls)
    made._take(handle)
    return made
