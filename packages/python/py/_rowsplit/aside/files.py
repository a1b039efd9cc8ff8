"""Files that a call which was set aside would have written. Reading one would give an older file, or none."""

import os
from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Any

_LISTING = {"glob", "iglob", "iterdir", "list_files", "listdir", "match_filenames_once", "rglob", "scandir", "walk"}
_READING = set(
    """CsvDataset FixedLengthRecordDataset GFile TFRecordDataset TextLineDataset copy copyfile exists fromfile
    genfromtxt getsize is_dir is_file isdir isfile load loadtxt make_csv_dataset matching_files move open read_bytes
    read_file read_text remove rename rmtree stat unlink""".split()
)

# The origin of the call, by absolute path. Edits undo it, as a setting.
unwritten: dict[str, Any] = {}


def _paths(values: Iterable[object]) -> list[str]:
    flat = (each for it in values for each in (it if type(it) in (list, tuple) else [it]))  # pyright: ignore
    named = (os.fspath(each) for each in flat if type(each) is str or type(each).__name__ == "PosixPath")
    return [os.path.abspath(each) for each in named if 0 < len(each) < 1000]


def note_unwritten(values: Iterable[object], origin: Any) -> None:
    global unwritten
    if paths := [path for path in _paths(values) if path not in unwritten]:
        unwritten = unwritten | dict.fromkeys(paths, origin)


def origin_of_read(function: Any, name: str, args: tuple[Any, ...], options: dict[str, Any]) -> Any:
    """The origin of an unwritten file that this call would read or list, if there is one."""
    global unwritten
    lists = name in _LISTING or name.endswith("_from_directory")
    owner = _paths(
        [getattr(function, "__self__", None)] if "pathlib" in str(getattr(function, "__module__", "")) else []
    )
    paths = owner or _paths(args[:1] or list(options.values())[:1] or ["."] * lists)
    mode = options.get("mode", [*args[not owner :], "r"][0]) if name in ("open", "GFile") else "r"
    if (type(mode) is str and "w" in mode) or name in ("TFRecordWriter", "write_bytes", "write_file", "write_text"):
        if any(path in unwritten for path in paths):
            unwritten = {path: origin for path, origin in unwritten.items() if path not in paths}
        return None
    if not lists and name not in _READING:
        return None
    if owner and name == "glob":
        paths = [os.path.join(owner[0], str(pattern)) for pattern in args[:1]]
    for file, origin in unwritten.items():
        # A model may be saved as a folder.
        if any(path.startswith(f"{file}/") or fnmatchcase(file, path) or path == file for path in paths):
            return origin
        if lists and any(file.startswith(f"{path.rstrip('/')}/") for path in paths):
            return origin
    return None
