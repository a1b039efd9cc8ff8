"""Writes the names of TensorFlow's that are set aside, so that a misspelt one stays an error.

Run it from the project's root on real TensorFlow.
"""

import textwrap
from functools import reduce
from pathlib import Path
from types import ModuleType
from typing import Any

import tensorflow as tf

TARGET = Path("packages/python/py/_rowsplit/aside/model_names.py")
PATHS = """GradientTape Module autodiff custom_gradient distribute gradients initializers lite losses metrics nn
optimizers profiler recompute_grad saved_model summary tpu train feature_column clip_by_global_norm
constant_initializer ones_initializer random_normal_initializer random_uniform_initializer zeros_initializer
config.experimental.set_memory_growth config.experimental_connect_to_cluster config.optimizer config.threading
config.set_soft_device_placement config.set_visible_devices config.experimental.set_visible_devices
debugging.set_log_device_placement
keras.Loss keras.Metric keras.Model keras.Optimizer keras.activations keras.applications keras.backend keras.callbacks
keras.constraints keras.datasets keras.distribution keras.initializers keras.layers keras.losses keras.metrics
keras.mixed_precision keras.models keras.optimizers keras.regularizers
keras.preprocessing.image.ImageDataGenerator keras.preprocessing.image.array_to_img keras.preprocessing.image.load_img
keras.preprocessing.image.save_img keras.utils.Progbar keras.utils.array_to_img keras.utils.clear_session
keras.utils.custom_object_scope keras.utils.get_custom_objects keras.utils.load_img keras.utils.model_to_dot
keras.utils.plot_model keras.utils.save_img""".split()
# These change what preprocessing layers give, so they are refused.
SETTINGS = {"set_dtype_policy", "set_epsilon", "set_floatx", "set_global_policy", "set_image_data_format"}


def is_data_code(name: str, value: Any) -> bool:
    home = str(getattr(value, "__module__", ""))
    return name in SETTINGS or ".layers.preprocessing." in home or home.startswith("tensorflow.core.example")


def record(path: str, value: Any, members: dict[str, set[str]]) -> None:
    module, _, name = path.rpartition(".")
    if name.startswith("_") or is_data_code(name, value):
        return
    members.setdefault(module, set()).add(name)
    # A module also holds those that it imports, and through them all the others.
    is_own = path.removeprefix("tf.") in PATHS or f"{module.rpartition('.')[2]}.{name}" in str(
        getattr(value, "__name__", "")
    )
    if isinstance(value, ModuleType) and is_own and path.count(".") < 4:
        for inner in dir(value):
            record(f"{path}.{inner}", getattr(value, inner, None), members)


def main() -> None:
    members: dict[str, set[str]] = {}
    for path in PATHS:
        record(f"tf.{path}", reduce(getattr, path.split("."), tf), members)
    entries = (f"{module}: {' '.join(sorted(names))}" for module, names in sorted(members.items()))
    table = "\n".join(textwrap.fill(entry, 120, subsequent_indent=" ") for entry in entries)
    docs = f"By module, the names that are set aside. Written by conformance/python/{Path(__file__).name}."
    TARGET.write_text(f'"""{docs}"""\n\nTABLE = """\n{table}\n"""\n')


main()
