"""The messages of `tf.train`, with protobuf's Python methods. Core holds the contents of those that are read."""

from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

from _rowsplit.bridge.calls import call, get, invoke
from _rowsplit.bridge.handles import Handle
from _rowsplit.failures.errors import refusal
from _rowsplit.records.containers import (
    MessageMapContainer,
    RepeatedCompositeContainer,
    RepeatedScalarContainer,
)
from _rowsplit.records.encoding import FIELD_WRITERS, Writer, list_writer
from _rowsplit.records.protobuf_errors import DecodeError, raised_as
from _rowsplit.text.words import kind_of

_CONTAINERS = {"scalars": RepeatedScalarContainer, "messages": RepeatedCompositeContainer, "map": MessageMapContainer}


class FieldDescriptor(NamedTuple):
    name: str
    json_name: str
    number: int
    holds: str
    type_name: str


class Descriptor(NamedTuple):
    name: str
    full_name: str
    fields: list[FieldDescriptor]
    fields_by_name: dict[str, FieldDescriptor]


def _bytes(serialized: Any) -> bytes:
    if isinstance(serialized, (bytes, bytearray, memoryview)):
        return bytes(serialized)
    problem = f"A message is parsed from bytes, but this is {kind_of(serialized)}."
    fix = "Read them with `.numpy()`." if hasattr(serialized, "numpy") else "Pass what `SerializeToString()` gave."
    raise refusal("TypeError", "wrong-argument-kind", problem, fix, path=["serialized"])


def _writer_of(owner: str, field: FieldDescriptor) -> Writer:
    if field.holds == "scalars":
        return list_writer(owner)
    return FIELD_WRITERS[field.holds](field.name, field.number, globals()[field.type_name])


class Message(Handle):
    """A message owns its parts: what you put in is copied, and what you read can be changed in place."""

    DESCRIPTOR: ClassVar[Descriptor]
    _writers: ClassVar[dict[str, Writer]]
    # The contents of a new message, until core has them.
    _serialized: bytes | None = None

    def __init_subclass__(cls) -> None:
        fields = [FieldDescriptor(*field) for field in call("records.fieldsOf", cls.__name__)]
        by_name = {field.name: field for field in fields}
        cls.DESCRIPTOR = Descriptor(cls.__name__, f"tensorflow.{cls.__name__}", fields, by_name)
        cls._writers = {field.name: _writer_of(cls.__name__, field) for field in fields}

    def __init__(self, /, *args: Any, **fields: Any) -> None:
        if args:
            name = self.DESCRIPTOR.name
            fix = f"Write `{name}({self.DESCRIPTOR.fields[0].name}=…)`."
            raise refusal("TypeError", "too-many-arguments", f"`{name}` takes its fields by name.", fix)
        data = b""
        for name in fields:
            if (given := fields[name]) is None:
                continue
            if name not in self._writers:
                self._field(name)
            written = self._writers[name](given)
            # A field starts with its number, and of a feature's lists the last one counts.
            data = b"".join(sorted((data, written))) if data and type(self) is not Feature else written
        self.__dict__["_serialized"] = data

    @cached_property
    def _number(self) -> int:  # pyright: ignore[reportIncompatibleVariableOverride]
        self._take(self.FromString(self.SerializeToString()))
        del self.__dict__["_serialized"]
        return self._number

    @classmethod
    def _adopt(cls, number: int) -> Self:
        message = super()._adopt(number)
        message.__dict__["_holder"] = Handle._adopt(number)
        return message

    # Most messages never get a handle, so `_holder` gives it back, and this is a no-op that runs no Python.
    __del__ = tuple  # pyright: ignore[reportAssignmentType]

    @classmethod
    def _field(cls, name: str, class_name: str = "ValueError") -> FieldDescriptor:
        own = cls.DESCRIPTOR
        if name in own.fields_by_name:
            return own.fields_by_name[name]
        listed = ", ".join(f"`{field.name}`" for field in own.fields)
        fix = f"It has {listed}{', and the keys go inside that' if own.fields[0].holds == 'map' else ''}."
        raise refusal(class_name, "unknown-field", f"`{own.name}` has no field `{name}`.", fix, path=[name])

    @classmethod
    def _from(cls, given: Any, name: str, takes_dict: bool = True) -> Self:
        if isinstance(given, cls):
            return given
        if takes_dict and isinstance(given, dict):
            return cls(**given)
        own = cls.DESCRIPTOR
        problem = f"`{name}` must be a `tf.train.{own.name}`, but it is {kind_of(given)}."
        inner = f"{type(given).__name__.lower().removesuffix('list')}_list"
        fields = [field.name for field in own.fields]
        field = {"int_list": "int64_list"}.get(inner, inner)
        fix = f"Make one with `tf.train.{own.name}({field if field in fields else fields[0]}=…)`."
        raise refusal("TypeError", "wrong-message-type", problem, fix, path=[name])

    def __getattr__(self, name: str) -> Any:
        field = self._field(name, "AttributeError")
        return get(self, field.json_name) if field.holds == "message" else _CONTAINERS[field.holds](self)

    def __setattr__(self, name: str, value: Any) -> None:
        field = self._field(name, "AttributeError")
        ways = {"message": f"Call `{name}.CopyFrom(…)`.", "map": f"Call `{name}[key].CopyFrom(…)`."}
        problem = f"The field `{name}` of `{self.DESCRIPTOR.name}` cannot be assigned."
        fix = ways.get(field.holds, f"Change it in place, as with `{name}.extend(…)`.")
        raise refusal("AttributeError", "field-assigned", problem, fix, path=[name])

    @classmethod
    def FromString(cls, s: bytes) -> Self:
        with raised_as(DecodeError):
            return call("records.read", cls.DESCRIPTOR.name, "parse", _bytes(s))

    def ParseFromString(self, serialized: bytes) -> int:
        self.CopyFrom(self.FromString(serialized))
        return len(serialized)

    def MergeFromString(self, serialized: bytes) -> int:
        self.MergeFrom(self.FromString(serialized))
        return len(serialized)

    def SerializeToString(self, *, deterministic: bool | None = None) -> bytes:
        if self._serialized is not None and not deterministic:
            return self._serialized
        return invoke(self, "serialize", {"deterministic": bool(deterministic)})

    SerializePartialToString = SerializeToString

    def ByteSize(self) -> int:
        return len(self.SerializeToString())

    def CopyFrom(self, other_msg: Self) -> None:
        invoke(self, "copyFrom", self._from(other_msg, "other_msg", takes_dict=False))

    def MergeFrom(self, other_msg: Self) -> None:
        invoke(self, "mergeFrom", self._from(other_msg, "other_msg", takes_dict=False))

    def SetInParent(self) -> None:
        self.MergeFrom(type(self)())

    def Clear(self) -> None:
        invoke(self, "clear")

    def ClearField(self, field_name: str) -> None:
        invoke(self, "clearField", field_name)

    def HasField(self, field_name: str) -> bool:
        return invoke(self, "hasField", field_name)

    def WhichOneof(self, oneof_group: str) -> str | None:
        if isinstance(self, Feature):
            return invoke(self, "whichOneof", oneof_group)
        problem = f"`{self.DESCRIPTOR.name}` has no group of fields named {oneof_group!r}."
        raise refusal("ValueError", "unknown-field", problem, 'Call `WhichOneof("kind")` on a `Feature`.')

    def _is_set(self, field: FieldDescriptor) -> bool:
        return self.HasField(field.name) if field.holds == "message" else len(getattr(self, field.name)) > 0

    def ListFields(self) -> list[tuple[FieldDescriptor, Any]]:
        return [(field, getattr(self, field.name)) for field in self.DESCRIPTOR.fields if self._is_set(field)]

    def IsInitialized(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and invoke(self, "equals", other)

    def __copy__(self) -> Self:
        return self.FromString(self.SerializeToString())

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.__copy__()

    def __reduce_ex__(self, protocol: Any) -> Any:
        return self.FromString, (self.SerializeToString(),)

    def __repr__(self) -> str:
        return invoke(self, "toString")


class BytesList(Message):
    """The values of a bytes feature."""


class FloatList(Message):
    """The values of a float feature, each rounded to a float32."""


class Int64List(Message):
    """The values of an integer feature."""


class Feature(Message):
    """One flat list of bytes, floats or integers."""


class Features(Message):
    """Features by key."""


class FeatureList(Message):
    """One feature for each step of a sequence."""


class FeatureLists(Message):
    """Feature lists by key."""


class Example(Message):
    """One record: flat lists of values, by key."""


class SequenceExample(Message):
    """One record of a sequence: features that hold for all of it, and feature lists."""
