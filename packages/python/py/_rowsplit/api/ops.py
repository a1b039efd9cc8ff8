"""Core's ops as Python functions. Each reads its signature from core when it is first used."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import cached_property
from types import MethodType
from typing import Any, NamedTuple

from _rowsplit.bridge.calls import call, quiet
from _rowsplit.bridge.handles import context, resolve
from _rowsplit.failures.errors import refusal, unsupported

type Arguments = dict[str, Any]

# Every op's name in core, its paths in Python, and whether it is a property.
OPS: list[tuple[str, list[str], bool]] = call("opPaths")

# Parameters that change no result, in TensorFlow either.
_WITHOUT_EFFECT = {"name", "validate_indices", "back_prop", "swap_memory", "num"}


class Parameter(NamedTuple):
    name: str
    core: str | None
    kind: str
    default: str | None


def _as_flag(value: Any) -> Any:
    """TensorFlow also takes 0, 1 and a scalar tensor for a flag."""
    return bool(value) if type(value) is int or getattr(value, "ndim", None) == 0 else value


class Operation:
    """A function or method that calls one op."""

    def __init__(self, core_name: str) -> None:
        self.core_name = core_name
        # Each is asked in turn with `(args, kwargs)`, and answers for the op unless it returns NotImplemented.
        self.overrides: list[Callable[[tuple[Any, ...], Arguments], Any]] = []

    def __getattr__(self, name: str) -> Any:
        if name not in ("path", "positional", "parameters", "__name__", "__qualname__"):
            raise AttributeError(f"'function' object has no attribute '{name}'")
        self.path, self.positional, listed = call("describeOp", self.core_name)
        self.parameters = {entry[0]: Parameter(*entry) for entry in listed}
        self.__name__ = self.__qualname__ = self.path.rpartition(".")[2]
        return self.__dict__[name]

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        return self if instance is None or "self" not in self.parameters else MethodType(self, instance)

    def __repr__(self) -> str:
        return f"<function {self.path}>"

    @cached_property
    def __signature__(self) -> Any:
        return resolve("_rowsplit.api.signatures:signature_of")(self)

    @cached_property
    def _plain(self) -> list[str]:
        return [name for name, parameter in self.parameters.items() if parameter.kind == "plain"]

    @cached_property
    def _rest(self) -> str | None:
        return next((name for name, parameter in self.parameters.items() if parameter.kind == "rest"), None)

    @cached_property
    def _required(self) -> list[str]:
        return [name for name, each in self.parameters.items() if each.default is None and each.kind != "rest"]

    @cached_property
    def _adapter(self) -> Callable[["Operation", tuple[Any, ...], Arguments], Any] | None:
        return resolve("_rowsplit.api.adapters:adapter_for")(self.core_name)

    @cached_property
    def _direct_count(self) -> int | None:
        """With so many arguments by position and no others, a call is the same in Python and in core."""
        count = len(self._required)
        leading = [self.parameters[name].core for name in self._plain[:count]]
        is_plain = self._adapter is None and self._rest is None and self._required == self._plain[:count]
        return count if is_plain and leading == self.positional else None

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        for override in self.overrides:
            result = override(args, kwargs)
            if result is not NotImplemented:
                return result
        if len(args) == self._direct_count and not kwargs:
            return call("op", self.core_name, *args)
        adapter = self._adapter
        return self.run(self.bind(args, kwargs)) if adapter is None else adapter(self, args, kwargs)

    def bind(self, args: tuple[Any, ...], kwargs: Arguments) -> Arguments:
        """The arguments that were given, by their Python names."""
        plain = self._plain
        given = dict(zip(plain, args, strict=False))
        if self._rest is not None:
            given[self._rest] = args[len(plain) :]
        if kwargs or len(given) < len(self._required) or len(args) > len(plain) or self._rest is not None:
            if self._rest is None and len(args) > len(plain) or not self._takes(given, kwargs):
                raise resolve("_rowsplit.api.signatures:misuse")(self, args, kwargs)
            given.update(kwargs)
        return given

    def _takes(self, given: Arguments, kwargs: Arguments) -> bool:
        known = all(name in self.parameters and name not in given for name in kwargs)
        return known and all(name in given or name in kwargs for name in self._required)

    def run(self, given: Arguments) -> Any:
        """Calls the op as TypeScript would: positional parameters in order, then the options."""
        named: Arguments = {}
        for name, value in given.items():
            parameter = self.parameters[name]
            if parameter.core is not None:
                named[parameter.core] = _as_flag(value) if parameter.default in ("True", "False") else value
            elif name not in _WITHOUT_EFFECT and repr(value) != parameter.default:
                raise unsupported("option", f"the option `{name}` of `{self.path}`", "Leave it out.")
        values = [named.pop(name, None) for name in self.positional]
        if self._rest is not None:
            values += values.pop()
            if named and "check_types" in self.parameters:
                # The last of a nest's arguments may be a dict, so core takes these options first, in a second op.
                return call("op", f"{self.core_name}With", named, *values)
            return call("op", self.core_name, *values, *([named] if named else []))
        if named or len(self.positional) > len(self._required):
            return self._with_options(values, named)
        return call("op", self.core_name, *values)

    def _with_options(self, values: list[Any], options: Arguments) -> Any:
        if any(type(value) is dict for value in values[len(self._required) :]):
            # Core would take it for the options.
            raise refusal("TypeError", "wrong-argument-kind", f"`{self.path}` takes tensors, but it got a dict.")
        return call("op", self.core_name, *values, *([options] if options else []))


_operations: dict[str, Operation] = {}


def operation(core_name: str) -> Operation:
    """The one function for the op of this name in core, such as `reduceSum`."""
    if core_name not in _operations:
        _operations[core_name] = Operation(core_name)
    return _operations[core_name]


def with_ops[C: type](owner: str) -> Callable[[C], C]:
    """Gives a class the methods, static functions and properties that core declares under `owner`."""

    def attach(cls: C) -> C:
        for name, paths, is_property in OPS:
            member = paths[0].rpartition(".")[2]
            if name.rpartition(".")[0] == owner and member not in vars(cls) and not member.startswith("__"):
                setattr(cls, member, _property(name) if is_property else operation(name))
        return cls

    return attach


def _property(name: str) -> property:
    def read(self: Any) -> Any:
        # The parts of a real value are real, even in a trace.
        with quiet if context.tracing and not getattr(self, "_is_symbolic", True) else nullcontext():
            return call("op", name, self)

    return property(read)
