"""What a call that is set aside may have done beyond its arguments: to files, seeds and the environment.

A call's name says most. Of a library that is not known, one whose result is thrown away is there for such effects.
"""

import os
import re
from typing import Any
from urllib.parse import urlsplit

from _rowsplit.aside import blocks, environment, files, libraries, randomness
from _rowsplit.aside.places import Origin
from _rowsplit.aside.value import SetAside
from _rowsplit.bridge.calls import call

_FETCHES = re.compile(r"clone$|download|extractall|extract$|fetch|retrieve|untar|unzip|^upload$")
_WRITES = re.compile(
    r"checkpoint|copy|dump|export|logger|move|plot_model|save|tensorboard|write"
    r"|^to_(csv|excel|feather|hdf|html|json|parquet|pickle)$"
)
# What these are given is the start of the names that they write.
_PREFIXED = re.compile(r"checkpoint|save_weights")
_READS = re.compile(
    r"(^|_)(count|debug|describe|display|draw|echo|error|find|from|get|imread|imshow|info|is|list|load|log|open|parse"
    r"|plot|pred|print|read|show|silence|view|visuali[sz]e|walk|warn)|reader$|model$|summary"
    r"|^(add|append|apply_gradients|close|compile|evaluate|extend|fit|sort|update)$"
)
_SETS_UP = re.compile(r"auth|config|disable|enable|env|^init|login|^set_?|^use$")
_MAKES = re.compile(r"build|convert|create|generate|prepare|process|split")
_TARGETS = {"dest", "destination", "dst", "log_dir", "out_dir", "output", "output_dir", "output_path", "to_file"}
_NAMES_PATH = re.compile(r"path|file|dir|name|prefix|writer|^fp?$|^uri$")


def _note_fetched(given: list[Any], origin: Origin) -> None:
    paths = files.paths_in(given)
    addresses = [urlsplit(each).path for each in given if type(each) is str and "://" in each]
    call("records.restoreOpened", " ".join([*paths, *addresses]))
    files.doubt([*paths, "*"], "fetched", origin)


def _note_written(path: str, args: tuple[Any, ...], options: dict[str, Any], origin: Origin) -> None:
    is_known = libraries.is_contained(origin.library)
    named = [value for key, value in options.items() if not is_known or key in _TARGETS or _NAMES_PATH.search(key)]
    paths = files.paths_in([*args, *named])
    if _PREFIXED.search(path.lower()):
        paths = [each if os.path.splitext(each)[1] else f"{each.rstrip('/')}*" for each in paths]
    files.doubt(paths, "changed", origin)
    if not paths and not is_known and blocks.discards_result():
        files.doubt(["*"], "added", origin)


def note(callee: SetAside, args: tuple[Any, ...], options: dict[str, Any], origin: Origin) -> None:
    path, library, given = callee._path, origin.library, [*args, *options.values()]
    name, is_known = path.rpartition(".")[2].lower(), libraries.is_contained(library)
    # A function of the library's, and not a method of something that it gave.
    is_function = path.startswith(library) and not re.search(r"[(\[]", path)
    may_set = "env" in path.lower()
    if libraries.sets_seeds(library, name):
        seed = given[0] if given and type(given[0]) is int else None
        known = libraries.generators_seeded(library, name) if seed is not None else ()
        return randomness.seed(known, seed) if known else randomness.note_reseeded(origin)
    if _FETCHES.search(name) and (not is_known or library == "google"):
        _note_fetched(given, origin)
    elif _WRITES.search(name):
        _note_written(path, args, options, origin)
    else:
        files.doubt(files.paths_in(value for key, value in options.items() if key in _TARGETS), "changed", origin)
        if not is_known:
            # Whatever its name says, it may put files where it is pointed. A method's "." is more often a separator.
            here = ["."] * (is_function and any(type(each) is str and each in (".", "./") for each in given))
            files.doubt(dict.fromkeys([*files.paths_in(given), *here]), "filled", origin)
        is_unexplained = not is_known and not _READS.search(name)
        is_for_effect = is_unexplained and blocks.discards_result()
        may_set = may_set or (is_for_effect and is_function)
        if (is_for_effect or (is_unexplained and is_function and _MAKES.search(name))) and not _SETS_UP.search(name):
            files.doubt(files.paths_in([*given, *callee._held]), "changed", origin)
            files.doubt(["*"], "added", origin)
    if may_set and not is_known:
        environment.doubt(origin, options.get("override", False) is not False)
