"""The few calls that have an obvious meaning here, though their library is set aside."""

import os
import sys
from typing import Any

from _rowsplit.aside import images, libraries, runtime
from _rowsplit.aside.journal import open_journals
from _rowsplit.aside.sequences import Distributed, subplots
from _rowsplit.aside.stop import NotComputedError
from _rowsplit.aside.value import SetAside, find, made
from _rowsplit.bridge.calls import op, quiet
from _rowsplit.bridge.handles import context, resolve
from _rowsplit.data.datasets import Dataset

_PLOTTING = ("matplotlib", "pylab")
_OBJECTS = {"add_axes", "add_subplot", "axes", "figure", "gca", "gcf", "subplot", "twinx"}
# On a machine with one CPU, which is what `tf.config` reports.
_ONE_REPLICA = ("MirroredStrategy()", "MultiWorkerMirroredStrategy()", "OneDeviceStrategy()", "get_strategy()")
# By library and name: the parameter to draw, and the kind of picture.
_DRAWN = {
    **{(library, name): ("X", "image") for library in _PLOTTING for name in ("imshow", "matshow")},
    **{(library, "plot"): ("y", "signal") for library in _PLOTTING},
    ("IPython", "Image"): ("data", "image"),
    ("IPython", "Audio"): ("data", "signal"),
    ("keras", "array_to_img"): ("x", "image"),
}
# They give a file's pixels. OpenCV's `imread` turns the colours round.
_OPENS_IMAGE = {
    *((library, "imread") for library in (*_PLOTTING, "imageio", "skimage")),
    ("PIL", "open"),
    ("keras", "load_img"),
}


def _draw(name: str, position: int, value: Any, kind: str | None) -> None:
    for journal in open_journals if not context.tracing and find([value]) is None else ():
        journal.draw(name, position, value, kind)


def _draw_array(name: str, parameter: str, kind: str, args: tuple[Any, ...], options: dict[str, Any]) -> None:
    position = int(name == "plot" and len(args) > 1 and type(args[1]) is not str)
    value: Any = args[position] if args else options.get(parameter, options.get("filename"))
    reader = None
    if type(value) is SetAside and value._file is not None and kind == "image":
        reader, value = value._origin.library, value._file
    if not open_journals or context.tracing or find([value]) is not None:
        return
    try:
        with quiet:
            if reader:
                value = images.as_read_by(reader, value)
            elif name == "Image":
                is_file = isinstance(value, str | os.PathLike)
                value = op("io.decodeImage", op("io.readFile", os.fspath(value)) if is_file else value)
            elif isinstance(value, list | tuple | range):
                value = op("convertToTensor", resolve("numpy:asarray")(value))
    except images.UnknownPixelsError as kind_of_file:
        problem = f"{value} is not drawn: it is {kind_of_file}, which {reader} reads in a way of its own."
        print(problem, "To see what TensorFlow reads, use tf.io.decode_image.", file=sys.stderr)
        return
    except (Exception, NotComputedError):
        # The library takes more than can be drawn here, such as a URL or dates. The line is set aside all the same.
        runtime.pending_stop = None
        return
    if hasattr(value, "shape"):
        _draw(name, position, value, kind)


def _replicas(strategy: str) -> Any:
    count = strategy.rpartition("MirroredStrategy(")[2][:-1]
    return 1 if strategy.endswith(_ONE_REPLICA) else int(count) if count.isdigit() else NotImplemented


def attribute(owner: SetAside, name: str) -> Any:
    """NotImplemented for one that has no meaning here."""
    return _replicas(owner._path) if name == "num_replicas_in_sync" else NotImplemented


def instead(library: str, name: str, args: tuple[Any, ...], options: dict[str, Any]) -> Any:
    """The answer of a call that is not set aside after all, or NotImplemented."""
    if library == "IPython" and name in ("display", "clear_output"):
        for position, value in enumerate(args if name == "display" else ()):
            _draw(name, position, value, None)
        return None
    if name == "TPUClusterResolver" or (library == "tf.distribute" and name == "connect"):
        raise ValueError("There is no TPU here. Please provide a TPU Name to connect to.")
    return NotImplemented


def always_succeeds(path: str) -> bool:
    return f"{path}()".endswith(_ONE_REPLICA) or path.startswith(("tf.config.", "tf.debugging."))


def gives_object(library: str, name: str) -> bool:
    return libraries.is_drawing(library) and name in _OBJECTS


def besides(result: SetAside, name: str, args: tuple[Any, ...], options: dict[str, Any], is_intact: bool) -> Any:
    """Does what a call that was set aside means here, and gives its result."""
    library = result._origin.library
    if drawn := _DRAWN.get((library, name)):
        _draw_array(name, *drawn, args, options)
    elif library == "keras" and name == "fit":
        data = args[0] if args else options.get("x")
        if is_intact and issubclass(type(data), Dataset):
            _draw(name, 0, data, None)
    elif (library, name) in _OPENS_IMAGE and len(args) == 1 and not options and find(args) is None:
        object.__setattr__(result, "_file", args[0] if isinstance(args[0], str | os.PathLike) else None)
    elif library in _PLOTTING and name == "subplots":
        return subplots(result, *args, **options)
    elif name == "experimental_distribute_dataset" and len(args) == 1 and type(args[0]) is not SetAside:
        return Distributed(result, args[0]) if _replicas(result._path.rpartition(".")[0]) == 1 else result
    elif name == "MirroredStrategy" and (devices := args[0] if args else options.get("devices")) is not None:
        count = len(devices) or 1 if type(devices) in (list, tuple) else "?"
        return made(result._origin, f"{result._path[:-1]}{count})", exists=True)
    return result
