"""The commands that arrange files."""

import glob
import os
import shutil
from collections.abc import Callable
from getopt import GetoptError, gnu_getopt

from _rowsplit.bridge.calls import call
from _rowsplit.records import files
from _rowsplit.shell import archives

type Options = dict[str, str]


class Missing(Exception):
    """What a command starts from is not here, though it may be on the user's machine."""

    def __init__(self, *results: str) -> None:
        self.results = results


def expanded(words: list[str]) -> list[str]:
    """As in a shell, a pattern that matches nothing stays."""
    return [path for word in words for path in (sorted(glob.glob(word)) if glob.has_magic(word) else []) or [word]]


def _mkdir(_: Options, paths: list[str]) -> None:
    for path in paths:
        # The folder may be open, under another name.
        if not call("records.isThere", path, "probe"):
            os.makedirs(path, exist_ok=True)


def _touch(_: Options, paths: list[str]) -> None:
    for path in paths:
        open(path, "ab").close()


def _rm(options: Options, paths: list[str]) -> None:
    for path in filter(os.path.lexists, expanded(paths)):
        if not os.path.isdir(path):
            os.remove(path)
        elif options.keys() & {"-r", "-R", "--recursive"}:
            files.rmtree(path)
        else:
            raise IsADirectoryError(f"cannot remove {path!r}: it is a folder")


def _rmdir(_: Options, paths: list[str]) -> None:
    for path in filter(os.path.lexists, expanded(paths)):
        os.rmdir(path)


def _pairs(paths: list[str]) -> list[tuple[str, str]]:
    """Each source with the path that it gets."""
    *written, target = paths
    is_folder = target.endswith("/") or len(written) > 1 or os.path.isdir(target)
    name_of = lambda path: os.path.basename(path.rstrip("/"))  # noqa: E731
    place_of = lambda path: os.path.join(target, name_of(path)) if is_folder else target  # noqa: E731
    pairs: list[tuple[str, str]] = []
    for source in expanded(written):
        # The user may have opened the result, which would pass for its own source.
        is_done = call("records.isThere", target if name_of(source) == name_of(target) else place_of(source))
        if call("records.isThere", source) or not is_done or name_of(source) == ".":
            if not call("records.isThere", source, "read"):
                raise Missing(*map(place_of, written))
            pairs.append((source, place_of(source)))
    return pairs


def _copy_file(source: str, target: str) -> None:
    files.copy(source, target, overwrite=True)


def _cp(options: Options, paths: list[str]) -> None:
    for source, target in _pairs(paths):
        if not os.path.isdir(source):
            _copy_file(source, target)
        elif options.keys() & {"-a", "-r", "-R", "--recursive"}:
            shutil.copytree(source, target, copy_function=lambda a, b: _copy_file(os.fspath(a), b), dirs_exist_ok=True)
        else:
            raise IsADirectoryError(f"cannot copy {source!r} without -r: it is a folder")


def _mv(_: Options, paths: list[str]) -> None:
    for source, target in _pairs(paths):
        os.replace(source, target)


def _archives(paths: list[str], *results: str) -> list[str]:
    found = expanded(paths)
    if not all(call("records.isThere", path, "read") for path in found):
        raise Missing(*results)
    return found


def _unzip(options: Options, paths: list[str]) -> bool:
    folder = options.get("-d", ".")
    if len(paths) != 1:
        return False
    path = paths[0] if "." in os.path.basename(paths[0]) else f"{paths[0]}.zip"
    for archive in _archives([path], f"{folder}/*"):
        archives.unzip(archive, folder, "-o" in options)
    return True


def _tar(options: Options, paths: list[str]) -> bool:
    archive, folder = options.get("-f", options.get("--file")), options.get("-C", options.get("--directory", "."))
    if paths or not archive or not options.keys() & {"-x", "--extract"}:
        return False
    archives.untar(_archives([archive], f"{folder}/*")[0], folder, int(options.get("--strip-components", 0)))
    return True


def _gunzip(options: Options, paths: list[str]) -> None:
    for path in _archives(paths, *(each.removesuffix(".gz") for each in paths)):
        archives.gunzip(path, "-k" in options)


# Each with its short and long options, and the fewest paths that it takes.
_COMMANDS: dict[str, tuple[Callable[[Options, list[str]], bool | None], str, list[str], int]] = {
    "cd": (lambda _, paths: os.chdir(paths[0]), "", [], 1),
    "cp": (_cp, "afprRv", ["force", "recursive"], 2),
    "gunzip": (_gunzip, "fkqv", [], 1),
    "mkdir": (_mkdir, "pv", ["parents"], 1),
    "mv": (_mv, "fv", ["force"], 2),
    "rm": (_rm, "frRv", ["force", "recursive"], 1),
    "rmdir": (_rmdir, "", [], 1),
    "tar": (_tar, "xzjJvf:C:", ["directory=", "extract", "file=", "gzip", "strip-components="], 0),
    "touch": (_touch, "", [], 1),
    "unzip": (_unzip, "nqod:", [], 1),
}


def run(name: str, words: list[str]) -> bool:
    """False, with nothing done, for a command or an option that is not here."""
    if name not in _COMMANDS:
        return False
    command, short, long, fewest = _COMMANDS[name]
    if name == "tar" and words and not words[0].startswith("-"):
        # In this form the letters come in any order, and their values after them.
        words = [f"-{words[0].replace('f', '')}f", *words[1:]] if "C" not in words[0] else words
    try:
        options, paths = gnu_getopt(words, short, long)
    except GetoptError:
        return False
    return len(paths) >= fewest and command(dict(options), paths) is not False
