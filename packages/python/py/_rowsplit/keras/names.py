"""The names under `tf.keras` and `tf.lookup` that are more than one of core's ops."""

from collections.abc import Callable
from functools import partial
from typing import Any

from _rowsplit.api.ops import OPS
from _rowsplit.bridge.handles import resolve

_CLASS_MAKERS = {
    "keras.layers": "_rowsplit.keras.layers:layer_class",
    "lookup": "_rowsplit.api.lookup:lookup_class",
    "lookup.experimental": "_rowsplit.api.lookup:lookup_class",
}

_REFERENCES = {
    "tf.keras.Layer": "keras.layers:Layer",
    "tf.keras.ops.convert_to_numpy": "keras.utils:convert_to_numpy",
    "tf.keras.preprocessing.sequence.pad_sequences": "keras.utils:pad_sequences",
    "tf.keras.preprocessing.sequence.make_sampling_table": "keras.utils:make_sampling_table",
    "tf.keras.preprocessing.text.Tokenizer": "keras.tokenizer:Tokenizer",
    "tf.keras.utils.PyDataset": "keras.utils:PyDataset",
    "tf.keras.utils.Sequence": "keras.utils:PyDataset",
    "tf.keras.saving.register_keras_serializable": "keras.utils:register_keras_serializable",
    "tf.lookup.TextFileIndex": "api.lookup:TextFileIndex",
    **{
        f"tf.keras.{path}": f"keras.images:{path.rpartition('.')[2]}"
        for path in """preprocessing.image.img_to_array preprocessing.image.smart_resize utils.img_to_array
        preprocessing.image_dataset_from_directory preprocessing.text_dataset_from_directory
        utils.audio_dataset_from_directory utils.image_dataset_from_directory
        utils.text_dataset_from_directory""".split()
    },
    **{
        f"tf.keras.utils.{name}": f"keras.utils:{name}"
        for name in "normalize pad_sequences register_keras_serializable set_random_seed to_categorical".split()
    },
}


def _class(maker: str, name: str) -> Any:
    return resolve(maker)(name)


NAMES: dict[str, Callable[[], Any]] = {
    "tf.keras.__version__": lambda: "3.15.1",
    "tf.keras.models.Sequential": partial(_class, _CLASS_MAKERS["keras.layers"], "keras.layers.Sequential"),
    **{path: partial(resolve, f"_rowsplit.{reference}") for path, reference in _REFERENCES.items()},
    **{
        path: partial(_class, maker, name)
        for name, paths, _ in OPS
        if (maker := _CLASS_MAKERS.get(name.rpartition(".")[0]))
        for path in paths
    },
}
