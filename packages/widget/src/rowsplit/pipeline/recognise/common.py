"""What every recogniser is made of."""

import re
from collections.abc import Callable
from typing import Any

from rowsplit.pipeline.flat import flattened, with_id
from rowsplit.pipeline.stage import Kind, Stage

# Gives the stage for a dataset that another one reads.
Visit = Callable[[Any], Stage]
Recogniser = Callable[[Any, Visit], Stage]


def class_of(node: Any) -> str:
    """Empty for a class that is not TensorFlow's own, whatever it is called."""
    return type(node).__name__ if type(node).__module__.startswith("tensorflow.") else ""


def _name(wrapper: Any) -> str | None:
    """TensorFlow's own functions go by the names that they are exported under."""
    exported = getattr(wrapper._func, "_tf_api_names", ())
    if exported and isinstance(exported, (tuple, list)):
        return f"tf.{exported[0]}"
    name = getattr(wrapper._func, "__name__", "")
    return name if re.fullmatch(r"\w{1,30}", name) else None


def is_own(wrapper: Any, owner: str) -> bool:
    """Whether TensorFlow itself wrote this function, inside its function `owner`."""
    module, name = (getattr(wrapper._func, it, None) or "" for it in ("__module__", "__qualname__"))
    return module.startswith("tensorflow.") and f"{owner}.<locals>" in name


def as_it_stands(name: str, node: Any, **details: Any) -> Stage:
    return Stage(name, "source", lambda _: with_id(flattened(node)), **{"runs": [node], **details})


def after(node: Any, visit: Visit, name: str, kind: Kind, build: Callable[[Any], Any], **details: Any) -> Stage:
    details.setdefault("keeps_rows", kind == "forward")
    return Stage(name, kind, lambda _, source: build(source), [visit(node._input_dataset)], **details)


def calling(wrapper: Any) -> dict[str, Any]:
    return {"function": wrapper, "runs": [wrapper], "args": {"function": _name(wrapper)}}
