"""Extension types as ordinary Python classes. Each has a class in core, which holds its values."""

import sys
from typing import Any, ClassVar

from _rowsplit.bridge.calls import call, op, quiet
from _rowsplit.bridge.encode import exact
from _rowsplit.extension.annotations import Place, converter
from _rowsplit.extension.encoder import ExtensionTypeBatchEncoder, overrides_of
from _rowsplit.extension.fields import NO_DEFAULT, Field, WithFields, constructor, default_constructor
from _rowsplit.extension.specs import spec_class
from _rowsplit.failures.errors import refusal
from _rowsplit.values.base import Value


def _read_fields(cls: Any, scope: dict[str, Any]) -> dict[str, Field]:
    """Those of the base classes come first."""

    def lookup(source: str) -> Any:
        return eval(source, scope, {cls.__name__: cls})

    converters = {
        name: field.convert
        for base in reversed(cls.__mro__[1:])
        for name, field in vars(base).get("_rowsplit_fields", {}).items()
    }
    for name, annotation in cls.__annotations__.items():
        if name in ("Spec", "self") or name in dir(ExtensionType):
            problem = f"A field cannot be named `{name}`: extension types use that name themselves."
            raise refusal("ValueError", "bad-field-name", problem, "Give it another name.", path=[name])
        converters[name] = converter(annotation, name, lookup)
    fields = {}
    for name, convert in converters.items():
        default = getattr(cls, name, NO_DEFAULT)
        held = default if default is NO_DEFAULT else convert(default, Place(cls.__name__, (name,), False))
        fields[name] = Field(name, convert, held)
    return fields


def _defining_scope() -> dict[str, Any]:
    frame: Any = sys._getframe(2)
    while frame.f_code.co_name == "__init_subclass__" or frame.f_globals.get("__name__") == "abc":
        frame = frame.f_back
    return frame.f_globals


class ExtensionType(WithFields, Value):
    """Derive from this to declare an immutable type whose annotated fields hold tensors and static values."""

    Spec: ClassVar[Any]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        if type(self)._rowsplit_class is None:
            problem = f"A `{type(self).__name__}` is not made directly."
            raise refusal("TypeError", "private-constructor", problem, "Derive a class, and annotate its fields.")

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if cls.__module__ == __name__:
            return
        cls._rowsplit_fields = _read_fields(cls, _defining_scope())
        for name, field in cls._rowsplit_fields.items():
            setattr(cls, name, field)
        cls.Spec = spec_class(cls, vars(cls).get("Spec"))
        cls.__init__ = constructor(cls.__init__) if "__init__" in vars(cls) else default_constructor(cls)
        overrides = None
        if issubclass(cls, BatchableExtensionType):
            encoder = getattr(
                cls.Spec, "__batch_encoder__", getattr(cls, "__batch_encoder__", ExtensionTypeBatchEncoder())
            )
            cls.Spec.__batch_encoder__, overrides = encoder, overrides_of(encoder, cls.__name__)
        core_class = call("extension.declare", exact(cls), cls.__name__, list(cls._rowsplit_fields), overrides)
        cls._rowsplit_class = cls.Spec._rowsplit_class = core_class

    def __eq__(self, other: Any) -> Any:
        """False if the specs tell the two apart, and otherwise a tensor."""
        if type(other) is not type(self) or not self._type_spec.is_compatible_with(other):
            return False
        with quiet:
            if not (self._is_symbolic or other._is_symbolic):
                return op("constant", _same(self, other))
            return op("reshape", op("pyFunction", _same, [self, other], "bool"), [])

    def __ne__(self, other: Any) -> Any:
        same = self == other
        with quiet:
            return op("logicalNot", same) if isinstance(same, Value) else not same


class BatchableExtensionType(ExtensionType):
    """An extension type whose values can also be batched, unbatched and mapped over."""


def _same(first: ExtensionType, second: ExtensionType) -> bool:
    return call("extension.same", first, second)


def as_dict(value: ExtensionType) -> dict[str, Any]:
    """The fields of an extension value, by name."""
    return {name: getattr(value, name) for name in value._rowsplit_fields}
