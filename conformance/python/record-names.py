"""Writes TensorFlow's own names in the modules that Rowsplit has most of, so that docs/api.md can say what is missing.

Run it from the project's root on real TensorFlow.
"""

import importlib
import json
from functools import reduce
from pathlib import Path
from types import ModuleType

import tensorflow as tf

TARGET = Path("conformance/python/names.json")
OWNERS = """audio bitwise data data.Dataset data.experimental debugging dtypes experimental image io io.gfile
keras.layers keras.preprocessing.sequence keras.preprocessing.text keras.utils lookup lookup.experimental math nest
ragged random sets signal sparse strings""".split()


def names_of(owner: object) -> str:
    names = [name for name in dir(owner) if name[0] != "_"]
    return " ".join(name for name in names if not isinstance(getattr(owner, name, None), ModuleType))


def main() -> None:
    # Some of Keras's modules are there only once they have been imported.
    importlib.import_module("tensorflow.keras.preprocessing.text")
    names = {"tf": names_of(tf)} | {f"tf.{path}": names_of(reduce(getattr, path.split("."), tf)) for path in OWNERS}
    TARGET.write_text(json.dumps(names, indent=2) + "\n")


main()
