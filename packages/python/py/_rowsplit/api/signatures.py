"""An op's signature for `inspect`, and the refusal of a call that does not fit it."""

from typing import Any

from _rowsplit.api.missing import nearest
from _rowsplit.api.ops import Arguments, Operation
from _rowsplit.failures.errors import refusal
from _rowsplit.values.dtypes import DTYPES


def _default(source: str) -> Any:
    from ast import literal_eval

    return DTYPES[source.removeprefix("tf.")] if source.startswith("tf.") else literal_eval(source)


def signature_of(operation: Operation) -> Any:
    from inspect import Parameter, Signature

    kinds = {
        "plain": Parameter.POSITIONAL_OR_KEYWORD,
        "rest": Parameter.VAR_POSITIONAL,
        "keyword": Parameter.KEYWORD_ONLY,
    }
    return Signature(
        [
            Parameter(name, kinds[kind], default=Parameter.empty if default is None else _default(default))
            for name, _, kind, default in operation.parameters.values()
        ]
    )


# What TensorFlow 1 called these parameters.
_RENAMED = {
    "dim": "axis",
    "dimension": "axis",
    "keep_dims": "keepdims",
    "reduction_indices": "axis",
    "squeeze_dims": "axis",
    "delimiter": "sep",
    "source": "input",
}


def misuse(operation: Operation, args: tuple[Any, ...], kwargs: Arguments) -> BaseException:
    parameters, path = operation.parameters, operation.path
    plain = operation._plain
    listed = str(signature_of(operation)).replace("self, ", "").replace("(self)", "()")
    fix = f"Call it as `{operation.__name__}{listed}`."
    for name in kwargs:
        if name in plain[: len(args)]:
            return refusal("TypeError", "argument-given-twice", f"`{path}` got `{name}` twice.", fix, path=[name])
        if name not in parameters or parameters[name].kind == "rest":
            meant = _RENAMED[name] if _RENAMED.get(name) in parameters else nearest(name, parameters)
            # The nests check their keywords themselves, and so refuse with another class.
            kind = "ValueError" if "check_types" in parameters and operation._rest else "TypeError"
            advice = fix if meant in (None, name) else f"Spell it `{meant}`."
            return refusal(kind, "unknown-option", f"`{path}` has no parameter `{name}`.", advice, path=[name])
    if operation._rest is None and len(args) > len(plain):
        own = "self" in parameters
        problem = f"`{path}` takes {len(plain) - own} arguments by position, but it got {len(args) - own}."
        return refusal("TypeError", "too-many-arguments", problem, fix)
    missing = [f"`{name}`" for name in operation._required if name not in plain[: len(args)] and name not in kwargs]
    return refusal("TypeError", "missing-argument", f"This call of `{path}` is missing {' and '.join(missing)}.", fix)
