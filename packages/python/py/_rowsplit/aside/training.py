"""What a model or a library does to the seeded orders and draws of the data that it reads."""

import re
from typing import Any

from _rowsplit.aside import libraries, randomness
from _rowsplit.aside.changes import Changes
from _rowsplit.aside.places import Origin
from _rowsplit.aside.value import SetAside
from _rowsplit.bridge.calls import op, quiet
from _rowsplit.bridge.handles import context
from _rowsplit.data.datasets import UNKNOWN_CARDINALITY, Dataset

# With one of these, how far a dataset is read depends on timing or on the model.
_UNCOUNTED = ("steps", "steps_per_epoch", "validation_freq", "validation_steps")
_NEVER_STOPS = re.compile(r"\.(CSVLogger|LearningRateScheduler|ModelCheckpoint|ReduceLROnPlateau|TensorBoard)\(\)$")
# These read no element, and call no layer on data.
_ONLY_HOLDS = re.compile(r"\.([A-Z]\w*|add|build|compile|\w*distribute_dataset|\w*save\w*|summary|plot_model)$")


def _epochs(name: str, args: tuple[Any, ...], options: dict[str, Any]) -> int | None:
    """None unless it is known that each reads the datasets to their end."""
    last, first, callbacks = options.get("epochs", 1), options.get("initial_epoch", 0), options.get("callbacks")
    callbacks = [] if callbacks is None else callbacks if type(callbacks) in (list, tuple) else [callbacks]
    is_counted = (
        name in ("fit", "evaluate", "predict")
        and len(args) < 3
        and type(last) is type(first) is int
        and all(options.get(key) is None for key in _UNCOUNTED)
        and all(type(each) is SetAside and _NEVER_STOPS.search(each._path) for each in callbacks)
    )
    return max(0, last - first) if is_counted else None


def _unread_passes(dataset: Dataset, epochs: int) -> int:
    """Keras starts another pass at the end of each epoch, unless the end of the data took it by surprise."""
    with quiet:
        return 0 if int(op("data.Dataset.cardinality", dataset)) == UNKNOWN_CARDINALITY else epochs


def note_reading(path: str, args: tuple[Any, ...], options: dict[str, Any], changes: Changes, origin: Origin) -> None:
    name, library = path.rpartition(".")[2], origin.library
    if libraries.is_tensorflow(library) and _ONLY_HOLDS.search(path):
        return
    epochs = _epochs(name, args, options) if library == "keras" else None
    fed = [*args[:1], options.get("x"), options.get("validation_data")]
    for dataset in () if context.tracing else changes.datasets:
        times = sum(each is dataset for each in fed)
        if epochs is None or not times:
            randomness.skip_passes(dataset, origin)
        else:
            randomness.skip_passes(dataset, origin, times * epochs, times * _unread_passes(dataset, epochs))
    # A model's own layers draw only while it trains, but those in a pipeline always do.
    is_inference = library == "keras" and not name.startswith(("fit", "train")) and "training" not in options
    for source in Changes(changes.datasets).sequences if is_inference else changes.sequences:
        randomness.lose_draws(source, origin)
