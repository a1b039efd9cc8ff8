"""Writes the real names in the modules that Rowsplit has most of, so that docs/api.md can say what is missing.

Run it from the project's root on real TensorFlow.
"""

import importlib
import json
from functools import reduce
from pathlib import Path
from types import ModuleType

import numpy as np
import tensorflow as tf

TARGET = Path("conformance/python/names.json")
OWNERS = """audio bitwise data data.Dataset data.experimental debugging dtypes errors experimental image io io.gfile
keras.layers keras.ops keras.ops.image keras.preprocessing.sequence keras.preprocessing.text keras.utils linalg lookup
lookup.experimental math nest ragged random sets signal sparse strings""".split()
NUMPY_OWNERS = {"np": np, "np.fft": np.fft, "np.linalg": np.linalg, "np.random": np.random}


def names_of(owner: object) -> str:
    names = [name for name in dir(owner) if name[0] != "_"]
    return " ".join(name for name in names if not isinstance(getattr(owner, name, None), ModuleType))


def main() -> None:
    # Some of Keras's modules are there only once they have been imported.
    importlib.import_module("tensorflow.keras.preprocessing.text")
    names = {"tf": names_of(tf)} | {f"tf.{path}": names_of(reduce(getattr, path.split("."), tf)) for path in OWNERS}
    names |= {path: names_of(owner) for path, owner in NUMPY_OWNERS.items()}
    TARGET.write_text(json.dumps(names, indent=2) + "\n")


main()
