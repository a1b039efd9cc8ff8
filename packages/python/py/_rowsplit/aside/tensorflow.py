"""The parts of TensorFlow and Keras that are set aside: models, optimizers, gradients and distribution."""

from functools import cache

from _rowsplit.aside.model_names import TABLE

# These hold data code too, or have a name that any program may use.
_MIXED = {"config", "debugging", "experimental", "image", "keras", "layers", "preprocessing", "tf", "train", "utils"}


@cache
def members() -> dict[str, list[str]]:
    entries = (entry.partition(":") for entry in str(TABLE).strip().replace("\n ", " ").split("\n"))
    return {module: names.split() for module, _, names in entries}


def canonical(path: str) -> str:
    """A path such as `keras.models` or `tensorflow.compat.v1.losses`, as the table spells it."""
    first, *rest = path.split(".")
    parts = [first, *rest] if first == "keras" else rest
    while parts[:2] in (["compat", "v1"], ["compat", "v2"]):
        del parts[:2]
    return ".".join(["tf", *parts])


def is_set_aside(path: str) -> bool:
    module, _, name = path.rpartition(".")
    return name in members().get(module, ()) or any(f"{each}.".startswith(f"{path}.") for each in members())


def library_of(path: str) -> str:
    parts = path.split(".")
    return "keras" if parts[1] in ("keras", "initializers", "losses", "metrics", "optimizers") else ".".join(parts[:2])


@cache
def telling_names() -> frozenset[str]:
    """Attributes that show that a program may reach one of these parts."""
    modules = {part for module in members() for part in module.split(".")} - _MIXED
    return frozenset(modules.union(name for names in members().values() for name in names if name[0].isupper()))
