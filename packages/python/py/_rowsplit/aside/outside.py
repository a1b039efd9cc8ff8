"""What a call that is set aside may have done beyond its arguments: to files, seeds and the environment.

A call's name says most. Of a library that is not known, one whose result is thrown away is there for such effects.
"""

import os
import re
from typing import Any
from urllib.parse import urlsplit

from _rowsplit.aside import environment, files, libraries, randomness
from _rowsplit.aside.places import Origin
from _rowsplit.aside.value import SetAside
from _rowsplit.bridge.calls import call

_FETCHES = re.compile(r"clone$|download|extractall|extract$|fetch|mount|retrieve|untar|unzip|^upload$")
_WRITES = re.compile(
    r"checkpoint|copy|dump|export|logger|move|plot_model|save|tensorboard|write"
    r"|^to_(csv|excel|feather|hdf|html|json|parquet|pickle)$"
)
# What these are given is the start of the names that they write.
_PREFIXED = re.compile(r"checkpoint|save_weights")
_READS = re.compile(
    r"(^|_)(count|describe|display|draw|find|from|get|imread|imshow|info|is|list|load|log|open|parse|plot|pred|print"
    r"|read|show|view|visuali[sz]e|walk)|reader$|model$|summary"
)
_SETS_UP = re.compile(r"auth|config|disable|enable|env|^init|login|^set_?|^use$")
_MAKES = re.compile(r"build|convert|create|generate|prepare|process|split")
_TARGETS = {"dest", "destination", "dst", "log_dir", "out_dir", "output", "output_dir", "output_path", "to_file"}


def _note_files(
    callee: SetAside, given: list[Any], options: dict[str, Any], is_for_effect: bool, origin: Origin
) -> None:
    path, held = callee._path, files.paths_in(callee._held)
    name, is_known = path.rpartition(".")[2].lower(), libraries.is_contained(origin.library)
    paths = files.paths_in(given)
    if _FETCHES.search(name) and (not is_known or origin.library == "google"):
        addresses = [urlsplit(each).path for each in given if type(each) is str and "://" in each]
        call("records.restoreOpened", " ".join([*paths, *addresses]))
        files.doubt([*paths, *([] if name == "mount" else ["*"])], "fetched", origin)
    elif _WRITES.search(name):
        is_prefix = _PREFIXED.search(path.lower())
        files.doubt(
            [f"{each.rstrip('/')}*" if is_prefix and not os.path.splitext(each)[1] else each for each in paths],
            "changed",
            origin,
        )
        files.doubt(["*"] * (not paths and not is_known), "added", origin)
    elif (
        not is_known
        and not _READS.search(name)
        and not _SETS_UP.search(name)
        and (is_for_effect or _MAKES.search(name))
    ):
        files.doubt([*paths, *held], "changed", origin)
        files.doubt(["*"], "added", origin)
    else:
        files.doubt(files.paths_in(value for key, value in options.items() if key in _TARGETS), "changed", origin)


def note(callee: SetAside, args: tuple[Any, ...], options: dict[str, Any], is_for_effect: bool, origin: Origin) -> None:
    path = callee._path
    library, name, given = origin.library, path.rpartition(".")[2], [*args, *options.values()]
    if libraries.sets_seeds(library, name):
        seed = given[0] if given and type(given[0]) is int else None
        known = libraries.generators_seeded(library, name) if seed is not None else ()
        return randomness.seed(known, seed) if known else randomness.note_reseeded(origin)
    _note_files(callee, given, options, is_for_effect, origin)
    may_set = "env" in path.lower() or (is_for_effect and not _READS.search(name) and not _WRITES.search(name))
    if may_set and not libraries.is_contained(library):
        environment.doubt(origin, options.get("override", False) is not False)
