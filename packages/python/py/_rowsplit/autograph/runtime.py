"""What rewritten code calls. On any value but a tensor or a dataset, each does what Python would."""

from collections.abc import Callable
from functools import partial
from typing import Any

from _rowsplit.autograph.conditions import checked_test, is_dense
from _rowsplit.autograph.directives import LoopOptions, mode
from _rowsplit.autograph.loops import Loop, is_traced_over, loop_for, loop_while
from _rowsplit.autograph.state import UNSET, Parts, State
from _rowsplit.bridge.calls import op, quiet
from _rowsplit.bridge.handles import context
from _rowsplit.data.datasets import Dataset
from _rowsplit.failures.errors import refusal

__all__ = ["Loop", "LoopOptions", "context", "loop_for", "loop_while", "mode"]

type Deferred = Callable[[], Any]


def choose(test: Any, if_true: Deferred, if_false: Deferred) -> Any:
    if not is_dense(test):
        return if_true() if test else if_false()
    results: list[Any] = []

    def traced(branch: Deferred) -> Any:
        results.append(branch())
        return results[-1]

    try:
        return op("cond", checked_test(test), partial(traced, if_true), partial(traced, if_false))
    except (TypeError, ValueError) as error:
        if len(results) < 2 or not hasattr(error, "diagnosis"):
            raise
        message = str(error).replace("`true_fn`", "the `if` branch").replace("`false_fn`", "the `else` branch")
        kind = type(error).__name__
        if (results[0] is None) != (results[1] is None):
            silent = "if" if results[0] is None else "else"
            kind, message = "ValueError", f"The `{silent}` branch gives `None`. Return a value on that path too."
        problem = f"Both branches of a test on a tensor are traced, and they must agree. {message}"
        reworded = refusal(kind, "", problem)
        vars(reworded).update(diagnosis=vars(error)["diagnosis"])
        raise reworded from None


def branch(test: Any, if_true: Deferred, if_false: Deferred, bound: tuple[str, ...], parts: Parts, live: Any) -> None:
    """An `if` that assigns. What is read later becomes the result of one `cond`."""
    if not is_dense(test):
        return if_true() if test else if_false()
    state = State(if_true, bound, parts)
    kept = [*live, *(label for label, _ in parts)]

    def traced(body: Deferred, name: str) -> dict[str, Any]:
        values = state.after(body)
        for label in kept:
            if values.get(label) is UNSET:
                problem = f"`{label}` is used after this `if` on a tensor, but the `{name}` branch gives it no value."
                fix = f"Assign `{label}` in both branches, or before the `if`."
                raise refusal("ValueError", "unset-in-branch", problem, fix, path=[label])
        return {label: values[label] for label in kept if label in values}

    state.write(choose(test, partial(traced, if_true, "if"), partial(traced, if_false, "else")))


def branch_returning(test: Any, if_true: Deferred, if_false: Deferred, bound: tuple[str, ...], parts: Parts) -> Any:
    """An `if` whose branches each run to the end of the function."""
    if not is_dense(test):
        return if_true() if test else if_false()
    state = State(if_true, bound, parts)
    return choose(test, partial(state.result_of, if_true), partial(state.result_of, if_false))


def both(first: Any, *others: Deferred) -> Any:
    return choose(first, lambda: both(others[0](), *others[1:]), lambda: first) if others else first


def either(first: Any, *others: Deferred) -> Any:
    return choose(first, lambda: first, lambda: either(others[0](), *others[1:])) if others else first


def negate(value: Any) -> Any:
    return op("logicalNot", value) if is_dense(value) else not value


def chain(left: Any, *links: tuple[Callable[[Any, Any], Any], Deferred]) -> Any:
    """`a < b < c`."""
    compare, right = links[0][0], links[0][1]()
    holds = compare(left, right)
    return both(holds, lambda: chain(right, *links[1:])) if links[1:] else holds


def python_test(test: Any) -> Any:
    """The test of an `if` that jumps out of a block which cannot be traced."""
    if is_dense(test):
        problem = (
            "An `if` on a tensor cannot jump out of a `try`, a `with`, or a loop that has a `return` or an `else`."
        )
        fix = "Keep the result in a variable that has a value on every path, and return it at the end."
        raise refusal("ValueError", "jump-in-branch", problem, fix)
    return test


def python_loop(head: Any) -> Any:
    """The test or the items of a loop that cannot be traced."""
    if is_traced_over(head):
        problem = (
            "A loop on a tensor or a dataset is traced, so it cannot have a `return`, an `else` or a `:=` in its test."
        )
        fix = "Keep the result in a variable that has a value before the loop, `break`, and return it afterwards."
        raise refusal("NotImplementedError", "jump-in-loop", problem, fix)
    return head


def _length(value: Any) -> Any:
    if isinstance(value, Dataset):
        return value.cardinality()
    if is_dense(value) and value.shape.rank != 0 and value.shape[0] is None:
        with quiet:
            sizes = op("shape", value)
        return sizes[0]
    return len(value)


def _number(kind: type, dtype: str, *args: Any, **kwargs: Any) -> Any:
    if len(args) != 1 or not is_dense(args[0]):
        return kind(*args, **kwargs)
    if args[0].dtype.name == "string":
        return op("strings.toNumber", args[0], {"outType": dtype})
    return op("cast", args[0], dtype)


def _enumerate(items: Any, start: int = 0) -> Any:
    return items.enumerate(start) if isinstance(items, Dataset) else enumerate(items, start)


def _zip(*args: Any, **kwargs: Any) -> Any:
    are_datasets = args and all(isinstance(each, Dataset) for each in args)
    return op("data.Dataset.zip", args) if are_datasets else zip(*args, **kwargs)  # noqa: B905


def _range(*args: Any) -> Any:
    return op("range", *args) if any(map(is_dense, args)) else range(*args)


_BUILTINS: dict[int, Callable[..., Any]] = {
    id(len): _length,
    id(range): _range,
    id(int): partial(_number, int, "int32"),
    id(float): partial(_number, float, "float32"),
    id(enumerate): _enumerate,
    id(zip): _zip,
}


def builtin(function: Any) -> Any:
    """The form of a builtin that takes symbolic tensors, unless the user's own function has taken its name."""
    return _BUILTINS.get(id(function), function)
