"""Lets an extension type answer for `tf` functions.

Each handler is kept by the extension types that it names, so it ends with them and a rerun cell leaves none behind.
"""

import inspect
import typing
from collections.abc import Callable, Iterator
from functools import partial
from types import UnionType
from typing import Any, NamedTuple

from _rowsplit.api.ops import Arguments, Operation, operation
from _rowsplit.bridge.calls import call
from _rowsplit.extension.values import ExtensionType
from _rowsplit.failures.errors import refusal, unsupported

type Function = Callable[..., Any]


class Handler(NamedTuple):
    function: Function
    apis: list[Operation]
    # The type that each parameter must have, by its name or its position.
    types: dict[Any, Any]
    answer: Callable[[Operation, Arguments], Any]


def _fits(value: Any, annotation: Any) -> bool:
    origin, parts = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (typing.Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if origin is not None:
        return isinstance(value, (list, tuple)) and all(_fits(item, parts[0]) for item in value)
    return isinstance(value, annotation or type(None))


def _extension_types(annotation: Any) -> Iterator[type]:
    if isinstance(annotation, type) and issubclass(annotation, ExtensionType):
        yield annotation
    for part in typing.get_args(annotation):
        yield from _extension_types(part)


def _handlers_near(values: tuple[Any, ...]) -> Iterator[Handler]:
    for value in values:
        for item in value if type(value) in (list, tuple) else (value,):
            if isinstance(item, ExtensionType):
                for kind in type(item).__mro__:
                    yield from vars(kind).get("_rowsplit_handlers", ())


def _parameter(api: Operation, key: Any) -> str:
    return list(api.parameters)[key] if type(key) is int else key


def _ask_handlers(api: Operation, args: tuple[Any, ...], kwargs: Arguments) -> Any:
    near = [handler for handler in _handlers_near((*args, *kwargs.values())) if api in handler.apis]
    given = api.bind(args, kwargs) if near else {}
    fitting = {
        handler.function: handler
        for handler in near
        if all(_fits(given.get(_parameter(api, key)), kind) for key, kind in handler.types.items())
    }
    if len(fitting) > 1:
        names = " and ".join(f"`{function.__name__}`" for function in fitting)
        fix = "Remove one with `tf.experimental.unregister_dispatch_for`, or narrow its types."
        raise refusal("ValueError", "dispatch-ambiguous", f"{names} both handle this call of `{api.path}`.", fix)
    return next((handler.answer(api, given) for handler in fitting.values()), NotImplemented)


def _register(handler: Handler) -> None:
    owners = {kind for annotation in handler.types.values() for kind in _extension_types(annotation)}
    if not owners:
        raise unsupported("dispatch", "dispatch on anything but extension types", "Name one among the types.")
    for owner in owners:
        owner._rowsplit_handlers = (handler, *vars(owner).get("_rowsplit_handlers", ()))  # pyright: ignore[reportAttributeAccessIssue]
    vars(handler.function).setdefault("_rowsplit_owners", set()).update(owners)
    for api in handler.apis:
        if not any(getattr(override, "func", None) is _ask_handlers for override in api.overrides):
            api.overrides.append(partial(_ask_handlers, api))


def dispatch_for_api(api: Any, *signatures: dict[Any, Any]) -> Callable[[Function], Function]:
    """Makes the decorated function answer for `api` when the arguments have its annotated types, or a signature's."""
    if not isinstance(api, Operation):
        raise refusal(
            "ValueError", "no-dispatch", f"`{api!r}` cannot be overridden.", "Pass an op, such as `tf.stack`."
        )

    def decorate(function: Function) -> Function:
        own = inspect.signature(function).parameters
        if [name for name in own if name != "name"] != [name for name in api.parameters if name != "name"]:
            problem = f"`{function.__name__}` must have the parameters of `{api.path}`."
            raise refusal("ValueError", "dispatch-signature", problem, f"Declare it with `{inspect.signature(api)}`.")

        def answer(_: Operation, given: Arguments) -> Any:
            return function(**{name: value for name, value in given.items() if name in own})

        hints = {name: kind for name, kind in typing.get_type_hints(function).items() if name != "return"}
        for types in signatures or [hints]:
            _register(Handler(function, [api], types, answer))
        return function

    return decorate


def _elementwise(*types: Any) -> Callable[[Function], Function]:
    def decorate(function: Function) -> Function:
        def answer(api: Operation, given: Arguments) -> Any:
            operands = [given.pop(_parameter(api, at)) for at in range(len(types))]
            return function(partial(api, **given), *operands)

        apis = [operation(name) for name in call("extension.elementwiseOps", len(types))]
        _register(Handler(function, apis, dict(enumerate(types)), answer))
        return function

    return decorate


def dispatch_for_unary_elementwise_apis(x_type: Any) -> Callable[[Function], Function]:
    """Makes the decorated function, of `(api_func, x)`, answer for each op that works on one tensor cell by cell."""
    return _elementwise(x_type)


def dispatch_for_binary_elementwise_apis(x_type: Any, y_type: Any) -> Callable[[Function], Function]:
    """Makes the decorated function, of `(api_func, x, y)`, answer for each op that works on two cell by cell."""
    return _elementwise(x_type, y_type)


def unregister_dispatch_for(dispatch_target: Function) -> None:
    owners = getattr(dispatch_target, "_rowsplit_owners", None)
    if not owners:
        raise refusal("ValueError", "no-dispatch", f"`{dispatch_target!r}` is not registered for any op.")
    while owners:
        owner = owners.pop()
        owner._rowsplit_handlers = tuple(
            each for each in owner._rowsplit_handlers if each.function is not dispatch_target
        )
