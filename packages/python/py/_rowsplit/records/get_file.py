"""`keras.utils.get_file`, which finds its file among those that are here and never uses a network."""

import hashlib
import os
import shutil
import tarfile
import zipfile
from typing import Any
from urllib.parse import unquote, urlsplit

from _rowsplit.bridge.calls import call
from _rowsplit.failures.errors import refusal, unsupported
from _rowsplit.records.files import copy

_ARCHIVES = {"tar": tarfile.is_tarfile, "zip": zipfile.is_zipfile}


def _bad(param: str, problem: str, fix: str, class_name: str = "ValueError") -> BaseException:
    return refusal(class_name, "get-file", problem, fix, path=[param])


def _stand_in(origin: str, fname: str) -> str:
    """The file that is here in place of a download."""
    address = urlsplit(origin)
    path = unquote(address.path)
    if not address.scheme:
        raise _bad(
            "origin", f"`origin` is {origin!r}, which is no URL.", "For a file, pass `Path(name).resolve().as_uri()`."
        )
    if address.scheme == "file":
        if os.path.isfile(path):
            return path
        raise _bad("origin", f"There is no file at {origin}.", "Correct the path.", "Exception")
    name = os.path.basename(path) or fname
    here = os.listdir()
    for each in (name, fname):
        found = [each] if each in here and os.path.isfile(each) else call("records.openFilesFor", path, each)
        if len(found) == 1:
            call("records.noteDownload", origin, found[0])
            return found[0]
        if found:
            problem = f"{origin} could be {found[0]!r} or {found[1]!r}, which are both open."
            raise _bad("origin", problem, "Drop the right one on the page by itself.")
    fix = f"Download it yourself, and drop it on the page under the name {name!r}."
    raise unsupported("download", f"downloading {origin}", fix)


def _has_hash(path: str, expected: str | None, algorithm: str) -> bool:
    if expected is None:
        return True
    is_sha256 = algorithm == "sha256" or (algorithm == "auto" and len(expected) == 64)
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256" if is_sha256 else "md5").hexdigest() == expected


def _extract(archive: str, folder: str, formats: Any) -> None:
    """As in Keras, a file that is no such archive is left as it is."""
    for kind in list(_ARCHIVES) if formats == "auto" else [formats] if isinstance(formats, str) else formats or []:
        if kind not in _ARCHIVES:
            raise unsupported("option", f"the `archive_format` {kind!r}", 'Use "tar" or "zip".')
        if _ARCHIVES[kind](archive):
            return shutil.unpack_archive(archive, folder, kind)


def get_file(
    fname: Any = None,
    origin: str | None = None,
    untar: bool = False,
    md5_hash: str | None = None,
    file_hash: str | None = None,
    cache_subdir: Any = "datasets",
    hash_algorithm: str = "auto",
    extract: bool = False,
    archive_format: Any = "auto",
    cache_dir: Any = None,
    force_download: bool = False,
) -> str:
    """The path of the file in Keras's cache, or with `extract` that of the folder into which it is unpacked."""
    if origin is None:
        raise _bad("origin", "`get_file` got no `origin`.", "Give the file's URL.")
    name = os.fspath(fname or "") or os.path.basename(urlsplit(origin).path)
    if not name or os.sep in name:
        raise _bad(
            "fname", f"{name!r} is no name for the file.", "Give a bare name as `fname`, and a folder as `cache_dir`."
        )
    cache = os.path.expanduser(cache_dir or os.environ.get("KERAS_HOME", "~/.keras"))
    # Keras makes its own folder, but leaves any other that is missing for one in /tmp.
    folder = os.path.join(cache if not cache_dir or os.path.isdir(cache) else "/tmp/.keras", cache_subdir)
    os.makedirs(folder, exist_ok=True)
    saved = result = os.path.join(folder, name)
    if (extract or untar) and fname and "." in name:
        result = os.path.join(folder, f"{name.partition('.')[0]}_extracted")
    elif extract or untar:
        saved = f"{result}_archive"

    check = (md5_hash, "md5") if file_hash is None else (file_hash, hash_algorithm)
    if force_download or not os.path.exists(saved) or not _has_hash(saved, *check):
        source = _stand_in(origin, name)
        if not _has_hash(source, *check):
            problem = f"{source!r} does not have the hash {check[0]}, so it is damaged or another file."
            raise _bad("file_hash", problem, "Download it again, or correct the hash.")
        copy(source, saved, overwrite=True)
    if extract or untar:
        _extract(saved, result, "tar" if untar else archive_format)
    return result
