"""What an annotation lets a field hold. A spec holds a spec in place of each tensor."""

import typing
from collections.abc import Callable, Iterator, Mapping
from types import NoneType, UnionType
from typing import Any, NamedTuple

from _rowsplit.bridge.calls import op, quiet
from _rowsplit.failures.errors import refusal
from _rowsplit.text.words import kind_of
from _rowsplit.values.base import Value
from _rowsplit.values.composites import RaggedTensor
from _rowsplit.values.dtypes import DType, as_dtype
from _rowsplit.values.shapes import TensorShape
from _rowsplit.values.specs import RaggedTensorSpec, TypeSpec
from _rowsplit.values.tensors import Tensor

_STATIC = (int, float, str, bytes, bool, NoneType)


class ImmutableDict(Mapping[Any, Any]):
    def __init__(self, items: Any = ()) -> None:
        self._items = dict(items)

    def __getitem__(self, key: Any) -> Any:
        return self._items[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __repr__(self) -> str:
        return f"ImmutableDict({self._items!r})"


class Place(NamedTuple):
    owner: str
    path: tuple[Any, ...]
    in_spec: bool

    def inside(self, step: Any) -> "Place":
        return self._replace(path=(*self.path, step))

    def wrong(self, expected: str, given: Any, fix: str = "Pass that, or declare another type.") -> BaseException:
        field = self.path[0] + "".join(f"[{step!r}]" for step in self.path[1:])
        problem = f"The field `{field}` of `{self.owner}` must be {expected}, but it is {kind_of(given)}."
        path = [step if type(step) in (str, int) else repr(step) for step in self.path]
        return refusal("TypeError", "wrong-field-type", problem, fix, path=path, expected=expected)


type Convert = Callable[[Any, Place], Any]


def _name(annotation: Any) -> str:
    parts = typing.get_args(annotation)
    if typing.get_origin(annotation) in (typing.Union, UnionType):
        return " | ".join(map(_name, parts))
    name = "None" if annotation is NoneType else getattr(annotation, "__name__", str(annotation))
    return f"{name}[{', '.join(map(_name, parts))}]" if parts else name


def _made_by(make: Callable[[Any], Any], expected: str) -> Convert:
    def convert(given: Any, place: Place) -> Any:
        try:
            with quiet:
                return make(given)
        except (TypeError, ValueError) as error:
            raise place.wrong(expected, given, str(error)) from None

    return convert


_to_tensor = _made_by(lambda given: op("convertToTensor", given), "a tensor")


def _instance(kind: type) -> Convert:
    def convert(given: Any, place: Place) -> Any:
        if place.in_spec and issubclass(kind, Value):
            # A `RaggedTensorSpec` stays one when unbatching leaves it no ragged axis.
            is_row = kind is RaggedTensor and isinstance(given, RaggedTensorSpec)
            if is_row or (isinstance(given, TypeSpec) and issubclass(given.value_type, kind)):
                return given
            raise place.wrong(f"the spec of a `{kind.__name__}`", given, "Get one with `tf.type_spec_from_value`.")
        if isinstance(given, kind):
            return given
        if kind is Tensor and not isinstance(given, Value):
            return _to_tensor(given, place)
        fixes = ["Make one with `tf.ragged.constant`."] if kind is RaggedTensor else []
        if kind is Tensor and isinstance(given, RaggedTensor):
            fixes = ["Declare it as `tf.RaggedTensor`, or pass `to_tensor()` of it."]
        raise place.wrong(f"of type `{_name(kind)}`", given, *fixes)

    return convert


def _union(annotation: Any, options: list[Convert]) -> Convert:
    def convert(given: Any, place: Place) -> Any:
        for option in options:
            try:
                return option(given, place)
            except TypeError:
                continue
        raise place.wrong(f"of type `{_name(annotation)}`", given)

    return convert


def _tuple(parts: list[Convert], repeats: bool) -> Convert:
    def convert(given: Any, place: Place) -> Any:
        if not isinstance(given, (list, tuple, range)) or not (repeats or len(given) == len(parts)):
            raise place.wrong("a tuple" if repeats else f"a tuple of length {len(parts)}", given)
        return tuple(parts[0 if repeats else at](item, place.inside(at)) for at, item in enumerate(given))

    return convert


def _mapping(key_of: Convert, value_of: Convert) -> Convert:
    def convert(given: Any, place: Place) -> Any:
        if not isinstance(given, Mapping):
            raise place.wrong("a mapping", given)
        items = {key_of(key, place.inside(key)): value_of(item, place.inside(key)) for key, item in given.items()}
        return items if place.in_spec else ImmutableDict(items)

    return convert


def converter(annotation: Any, field: str, lookup: Callable[[str], Any], is_key: bool = False) -> Convert:
    """`lookup` finds what a quoted annotation names. It is asked late, since a class may name itself."""
    if isinstance(annotation, (str, typing.ForwardRef)):
        source = annotation if isinstance(annotation, str) else annotation.__forward_arg__
        return lambda given, place: converter(lookup(source), field, lookup, is_key)(given, place)
    origin, parts = typing.get_origin(annotation), typing.get_args(annotation)
    inner = [
        converter(part, field, lookup, is_key or (origin is Mapping and at == 0))
        for at, part in enumerate(parts)
        if part is not ...
    ]
    if annotation is None or annotation in _STATIC:
        return _instance(annotation or NoneType)
    if annotation is DType:
        return _made_by(as_dtype, "a dtype")
    if origin in (typing.Union, UnionType):
        return _union(annotation, inner)
    if origin is tuple and parts:
        return _tuple(inner, parts[-1] is ...)
    if not is_key:
        if annotation is TensorShape:
            return _made_by(TensorShape, "a shape")
        if isinstance(annotation, type) and issubclass(annotation, Value):
            return _instance(annotation)
        if origin is Mapping and parts:
            return _mapping(*inner)
    fix = (
        "Use `tf.Tensor`, `tf.RaggedTensor`, `tf.SparseTensor`, another extension type, `tf.TensorShape`, `tf.DType`, "
        "`int`, `float`, `str`, `bytes` or `bool`, alone or in a `Tuple`, `Mapping`, `Union` or `Optional`."
    )
    problem = f"The field `{field}` cannot have {'keys of' if is_key else 'the'} type `{_name(annotation)}`."
    raise refusal("TypeError", "not-a-field-type", problem, fix, path=[field])
