"""The little that is assumed about a library that is set aside. Of any other, the worst is assumed."""

import re

# They only show or record what they are given, and do not fail.
_DRAWING = set("IPython altair bokeh ipywidgets matplotlib mlflow mpl_toolkits plotly pylab seaborn wandb".split())
# They leave their arguments as they are, unless a call says otherwise.
_READING = set(
    """PIL absl google imageio librosa packaging pandas polars requests sklearn tensorboard tensorflow_datasets
    tensorflow_hub tqdm yaml""".split()
)
_TRAINING = re.compile(r"^(apply|assign|fit|load_weights|minimize|read$|restore|set_weights|train_on|update$)")
_IN_PLACE = {"inplace", "out", "output", "overwrite"}
# Stands in the path of an object that was made with one of those options, which holds for its methods too.
IN_PLACE = "in place"
_CHANGES = re.compile(r"shuffle|^(fill|put|sort)$")
_DRAWS = re.compile(r"augment|choice|^make_|noise|permut|rand|sample|shuffle|split|stripplot", re.IGNORECASE)
_WRITES = re.compile(
    r"checkpoint|copy|download|dump|export|extract|logger|move|plot_model|remove|save|write"
    r"|^to_(csv|excel|feather|hdf|html|json|parquet|pickle)$",
    re.IGNORECASE,
)
_TARGETS = {"dest", "destination", "dst", "log_dir", "out_dir", "output", "output_dir", "output_path", "to_file"}

ADVICE = {
    "pandas": "Or build the data here as a dict of lists, with one key for each column.",
    **dict.fromkeys(("tensorflow_datasets", "datasets"), "Or drop a file of the data on the page, and read that."),
    "tensorflow_text": "Or use `tf.strings.split` and the other ops of `tf.strings`.",
}


def is_drawing(library: str) -> bool:
    return library in _DRAWING


def is_tensorflow(library: str) -> bool:
    return library == "keras" or library.startswith("tf.")


def is_familiar(library: str) -> bool:
    return library in _DRAWING or library in _READING or is_tensorflow(library)


def says_in_place(options: dict[str, object]) -> bool:
    return any(options.get(key, False) is not False for key in _IN_PLACE) or options.get("copy") is False


def may_change_data(library: str, path: str, options: dict[str, object]) -> bool:
    says_so = IN_PLACE in path or says_in_place(options) or _CHANGES.search(path.rpartition(".")[2])
    return not is_familiar(library) or (bool(says_so) and not is_drawing(library))


def may_change_variables(library: str, name: str) -> bool:
    return not is_familiar(library) or (is_tensorflow(library) and bool(_TRAINING.search(name)))


def generators_used(library: str, path: str, options: dict[str, object]) -> tuple[str, ...]:
    """Which shared random generators a call may draw from."""
    name = path.rpartition(".")[2]
    if any(options.get(key) is not None for key in ("seed", "random_state")):
        return ()
    if library == "keras":
        # Each layer takes the seeds of its weights from Python's generator.
        makes_weights = name[:1].isupper() and any(
            f".{it}." in path for it in ("layers", "applications", "initializers")
        )
        return ("random",) if makes_weights else ("numpy.random",) if name.startswith(("flow", "random")) else ()
    if is_familiar(library):
        return ("numpy.random",) if _DRAWS.search(name) and not is_tensorflow(library) else ()
    return ("random", "numpy.random", *(("tf.random",) if library.startswith(("tensorflow", "tf", "keras")) else ()))


def written_arguments(name: str, args: tuple[object, ...], options: dict[str, object]) -> list[object]:
    """The arguments that may name a file which the call writes."""
    if _WRITES.search(name):
        return [*args, *options.values()]
    return [value for key, value in options.items() if key in _TARGETS]
