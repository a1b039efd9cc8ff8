"""The little that is assumed about a library that is set aside. Of any other, the worst is assumed."""

import re

from _rowsplit.aside.syntax import MUTATORS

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
# Keras scales an array of floats where it lies.
_CHANGES = re.compile(r"shuffle|^(fill|put|sort|preprocess_input|standardize)$")
_DRAWS = re.compile(r"augment|choice|^make_|noise|permut|rand|sample|shuffle|split|stripplot", re.IGNORECASE)
_DRAWS_IN_TENSORFLOW = re.compile(
    r"^(dropout|general_dropout|fractional_\w+|\w+_sampler|nce_loss|random_\w+|sampled_\w+)$"
)
_MAKES_WEIGHTS = re.compile(r"\.(applications|initializers|layers)\.(\w+\.)*[A-Z]\w*$|\.(add_weight|\w+_model\w*)$")
_WITHOUT_WEIGHTS = re.compile(r"Activation|Add$|Concatenate|Flatten|Input|Lambda|Pool|ReLU|Reshape|Softmax|model_to")
_SETS_SEEDS = re.compile(r"seed|determinis|reproduc", re.IGNORECASE)
# By library, the generators that its seeding function sets to its first argument.
_SEEDED = {
    **dict.fromkeys(("accelerate", "lightning", "lightning_fabric", "pytorch_lightning"), ("random", "numpy.random")),
    "transformers": ("random", "numpy.random", "tf.random"),
}
# They keep their own generators and settings, and write only where they are told to.
_APART = set("cv2 jax scipy skimage tensorflow_addons tensorflow_io tensorflow_text torch".split())

_ADVICE = {
    "pandas": "Or build the data here as a dict of lists, with one key for each column.",
    **dict.fromkeys(("tensorflow_datasets", "datasets"), "Or drop a file of the data on the page, and read that."),
    "tensorflow_text": "Or use `tf.strings.split` and the other ops of `tf.strings`.",
    "dotenv": "Or give the value in the code.",
}
_OPENS_IMAGE = re.compile(r"\b(load_img|imread|Image\.open)\(")


def is_drawing(library: str) -> bool:
    return library in _DRAWING


def is_tensorflow(library: str) -> bool:
    return library == "keras" or library.startswith("tf.")


def is_familiar(library: str) -> bool:
    return library in _DRAWING or library in _READING or is_tensorflow(library)


def is_contained(library: str) -> bool:
    """Whether it touches nothing but what it is given."""
    return is_familiar(library) or library in _APART


def advice(library: str, line: str) -> str | None:
    if _OPENS_IMAGE.search(line):
        return "Or read the image with `tf.io.decode_image(tf.io.read_file(path))`."
    is_known = is_contained(library) or library in _SEEDED or library.startswith(("!", "%"))
    return _ADVICE.get(library, None if is_known else "If it is a module of your own, drop its file on the page.")


def says_in_place(options: dict[str, object]) -> bool:
    return any(options.get(key, False) is not False for key in _IN_PLACE) or options.get("copy") is False


def may_change_data(library: str, path: str, options: dict[str, object]) -> bool:
    says_so = IN_PLACE in path or says_in_place(options) or _CHANGES.search(path.rpartition(".")[2])
    return not is_familiar(library) or (bool(says_so) and not is_drawing(library))


def changes_owner(path: str) -> bool:
    """As `table["a"][0].append(1)` does, whose list may be the user's own. `model.add` changes only the model."""
    return path.rpartition(".")[2] in MUTATORS and not path.startswith("tf.")


def may_change_variables(library: str, name: str) -> bool:
    return not is_familiar(library) or (is_tensorflow(library) and bool(_TRAINING.search(name)))


def sets_seeds(library: str, name: str) -> bool:
    return not is_contained(library) and bool(_SETS_SEEDS.search(name))


def generators_seeded(library: str, name: str) -> tuple[str, ...]:
    return _SEEDED.get(library, ()) if name in ("seed_everything", "set_seed") else ()


def generators_used(library: str, path: str, options: dict[str, object], has_tensors: bool) -> tuple[str, ...]:
    """Which shared random generators a call may draw from."""
    name = path.rpartition(".")[2]
    if any(options.get(key) is not None for key in ("seed", "random_state")):
        return ()
    if library == "keras":
        # Each layer takes the seeds of its weights from Python's generator.
        if _MAKES_WEIGHTS.search(path) and not _WITHOUT_WEIGHTS.search(name) and name != "plot_model":
            return ("random",)
        return ("numpy.random",) if name.startswith(("flow", "random")) else ()
    if is_tensorflow(library):
        return ("tf.random",) if _DRAWS_IN_TENSORFLOW.match(name) else ()
    if is_contained(library):
        shared = "tf.random" if library.startswith("tensorflow") else "numpy.random"
        return (shared,) if _DRAWS.search(name) and library not in ("cv2", "jax", "tensorflow_text", "torch") else ()
    uses_tensorflow = has_tensors or library.startswith(("tensorflow", "tf", "keras"))
    return ("random", "numpy.random", *(("tf.random",) if uses_tensorflow else ()))
