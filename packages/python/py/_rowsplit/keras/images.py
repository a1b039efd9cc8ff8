"""Keras's image and folder utilities, which print, give numpy arrays or put attributes on a dataset."""

import os
from functools import partial
from typing import Any

from _rowsplit.api.ops import Operation, operation
from _rowsplit.api.utilities import get_static_value
from _rowsplit.aside import settings
from _rowsplit.bridge.calls import get
from _rowsplit.bridge.handles import resolve
from _rowsplit.bridge.kinds import is_numpy
from _rowsplit.failures.errors import refusal, unsupported


def _from_directory(reader: Operation, /, *args: Any, **kwargs: Any) -> Any:
    given = reader.bind(args, kwargs)
    given["directory"] = os.fspath(given["directory"])
    given["verbose"] = (lambda line: print(line)) if given.get("verbose", True) else False
    takes_seed = given.get("seed") is None and not given.get("validation_split") and "numpy.random" in settings.seeded
    if takes_seed:
        # Keras takes it from numpy's generator, which `set_random_seed` seeds.
        given["seed"] = int(resolve("numpy.random").randint(10**6))
    result = reader.run(given)
    for dataset in result if given.get("subset") == "both" else [result]:
        if takes_seed and (origin := settings.seeded["numpy.random"]):
            resolve("_rowsplit.aside.randomness:skip_passes")(dataset, origin)
        dataset.class_names = get(dataset, "classNames")
        if reader.__name__.startswith("image"):
            dataset.file_paths = get(dataset, "filePaths")
    return result


image_dataset_from_directory = partial(_from_directory, operation("keras.utils.imageDatasetFromDirectory"))
text_dataset_from_directory = partial(_from_directory, operation("keras.utils.textDatasetFromDirectory"))
audio_dataset_from_directory = partial(_from_directory, operation("keras.utils.audioDatasetFromDirectory"))


def smart_resize(x: Any, *args: Any, **kwargs: Any) -> Any:
    resized = operation("keras.preprocessing.image.smartResize")(x, *args, **kwargs)
    return get_static_value(resized) if is_numpy(x) else resized


def img_to_array(img: Any, data_format: str | None = None, dtype: Any = None) -> Any:
    if data_format not in (None, "channels_last"):
        raise unsupported("option", "images whose channels come first", "Leave `data_format` out.")
    pixels = resolve("numpy").asarray(img, dtype or "float32")
    if pixels.ndim not in (2, 3):
        problem = f"`img` must be one image, but its shape is `{pixels.shape}`."
        raise refusal("ValueError", "wrong-rank", problem, "Pick one image of the batch.", path=["img"])
    return pixels if pixels.ndim == 3 else pixels[..., None]
