"""The functions of `keras.utils` that give numpy arrays, or that reach Python's own state."""

import random
from collections.abc import Callable, Iterator, Sized
from itertools import count
from typing import Any

from _rowsplit.api.ops import operation
from _rowsplit.api.utilities import get_static_value
from _rowsplit.bridge.handles import Handle, resolve
from _rowsplit.bridge.kinds import is_numpy


def pad_sequences(
    sequences: Any,
    maxlen: Any = None,
    dtype: Any = "int32",
    padding: str = "pre",
    truncating: str = "pre",
    value: Any = 0.0,
) -> Any:
    holds_text = dtype in (object, str, "object", "O") and isinstance(value, str)
    names = {"float": "float64", "int": "int64", "long": "int64"}
    wanted = "string" if holds_text else names.get(str(getattr(dtype, "__name__", dtype)), dtype)
    padded = get_static_value(
        operation("keras.utils.padSequences")(sequences, maxlen, wanted, padding, truncating, value)
    )
    if not holds_text:
        return padded
    return resolve("numpy").array([word.decode() for word in padded.ravel().tolist()], object).reshape(padded.shape)


def make_sampling_table(size: int, sampling_factor: float = 1e-5) -> Any:
    return get_static_value(operation("keras.preprocessing.sequence.makeSamplingTable")(size, sampling_factor))


def to_categorical(x: Any, num_classes: Any = None) -> Any:
    vectors = operation("keras.utils.toCategorical")(x, num_classes)
    return vectors if isinstance(x, Handle) else get_static_value(vectors)


def normalize(x: Any, axis: int = -1, order: int = 2) -> Any:
    scaled = operation("keras.utils.normalize")(x, axis, order)
    return get_static_value(scaled) if is_numpy(x) else scaled


def convert_to_numpy(x: Any) -> Any:
    if type(x).__name__ == "SparseTensor":
        x = operation("sparse.toDense")(x)
    return resolve("numpy").array(x.to_tensor() if hasattr(x, "to_tensor") else x)


def set_random_seed(seed: int) -> None:
    operation("keras.utils.setRandomSeed")(seed)
    random.seed(seed)
    resolve("numpy.random").seed(seed)


def register_keras_serializable[T](package: str = "Custom", name: str | None = None) -> Callable[[T], T]:
    """It matters only to saved models."""
    return lambda registered: registered


class PyDataset:
    """The base of a class that gives batches by number. Its options matter only to a model's `fit`."""

    def __init__(self, workers: int = 1, use_multiprocessing: bool = False, max_queue_size: int = 10) -> None:
        self.workers, self.use_multiprocessing, self.max_queue_size = workers, use_multiprocessing, max_queue_size

    def __getitem__(self, index: int) -> Any:
        raise NotImplementedError(f"{type(self).__name__} needs a `__getitem__` that gives one batch.")

    @property
    def num_batches(self) -> int | None:
        return len(self) if isinstance(self, Sized) else None

    def __iter__(self) -> Iterator[Any]:
        return (self[index] for index in (count() if self.num_batches is None else range(self.num_batches)))

    def on_epoch_begin(self) -> None:
        """For a subclass to replace."""

    def on_epoch_end(self) -> None:
        """For a subclass to replace."""
