"""The specs of extension types."""

from typing import Any, ClassVar

from _rowsplit.bridge.calls import call, get
from _rowsplit.extension.fields import NO_DEFAULT, WithFields, constructor, default_constructor
from _rowsplit.failures.errors import refusal
from _rowsplit.values.specs import TypeSpec, type_spec_from_value


class ExtensionTypeSpec(WithFields, TypeSpec):
    """Describes the values of one extension type. It has the type's fields, with a spec in place of each tensor."""

    _in_spec = True
    value_type: ClassVar[Any]  # pyright: ignore[reportIncompatibleMethodOverride]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        fix = "Use the `Spec` of your type, or `tf.type_spec_from_value`."
        raise refusal("TypeError", "private-constructor", "An `ExtensionTypeSpec` is not made directly.", fix)

    @classmethod
    def _label(cls) -> str:
        return f"{cls.value_type.__name__}.Spec"

    @classmethod
    def from_value(cls, value: Any) -> Any:
        return type_spec_from_value(value)

    @property
    def _component_specs(self) -> Any:
        return get(self, "componentSpecs")

    def _batch(self, batch_size: int | None) -> Any:
        return call("internal.batchSpec", self, batch_size)

    def _unbatch(self) -> Any:
        return call("internal.unbatchSpec", self)


def spec_class(value_type: Any, written: type | None) -> type[ExtensionTypeSpec]:
    """The type's `Spec`, with the members of the nested class of that name."""
    members = {
        name: member
        for base in reversed(written.__mro__[:-1] if written else ())
        if base not in ExtensionTypeSpec.__mro__
        for name, member in vars(base).items()
        if name not in ("__dict__", "__weakref__")
    }
    fields = {name: field._replace(default=NO_DEFAULT) for name, field in value_type._rowsplit_fields.items()}
    members |= {**fields, "_rowsplit_fields": fields, "value_type": value_type}
    members |= {"__module__": value_type.__module__, "__qualname__": f"{value_type.__qualname__}.Spec"}
    spec: Any = type("Spec", (ExtensionTypeSpec,), members)
    spec.__init__ = constructor(members["__init__"]) if "__init__" in members else default_constructor(spec)
    return spec
