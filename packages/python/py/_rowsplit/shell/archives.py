"""Unpacks archives. One that the user opened has been listed already, so its members are not read again."""

import gzip
import os
import re
import shutil
import tarfile
import zipfile
from collections.abc import Callable
from functools import partial
from typing import Any

from _rowsplit.bridge.calls import call

_ENDING = re.compile(r"\.(zip|tgz|tar(\.gz)?)$", re.IGNORECASE)


class _Unpacker:
    def __init__(self, archive: str) -> None:
        self._name = os.path.basename(archive)
        is_open = call("records.isOpened", self._name, os.path.getsize(archive))
        # Where the page has put its members.
        self._folders = [_ENDING.sub("", self._name), ""] if is_open else []

    def put(self, name: str, size: int | None, target: str, read: Callable[[], Any]) -> None:
        """A folder has no size."""
        if ".." in name.split("/"):
            raise OSError(f"{self._name} holds {name!r}, which would land outside its folder")
        if size is None:
            return os.makedirs(target, exist_ok=True)
        paths = (os.path.normpath(os.path.join(folder, name)) for folder in self._folders)
        if not any(call("records.copyOpened", path, size, target) for path in paths):
            os.makedirs(os.path.dirname(target) or ".", exist_ok=True)
            with read() as member, open(target, "wb") as file:
                shutil.copyfileobj(member, file)


def unzip(archive: str, folder: str, overwrites: bool) -> None:
    unpacker = _Unpacker(archive)
    with zipfile.ZipFile(archive) as opened:
        for each in opened.infolist():
            target, size = os.path.join(folder, each.filename.lstrip("/")), None if each.is_dir() else each.file_size
            if overwrites or not call("records.isThere", target):
                unpacker.put(each.filename, size, target, partial(opened.open, each))


def untar(archive: str, folder: str, stripped: int) -> None:
    unpacker = _Unpacker(archive)
    with tarfile.open(archive) as opened:
        for each in opened:
            kept = each.name.lstrip("/").split("/")[stripped:]
            if kept and (each.isfile() or each.isdir()):
                size, target = each.size if each.isfile() else None, os.path.join(folder, *kept)
                unpacker.put(each.name, size, target, partial(opened.extractfile, each))


def gunzip(path: str, keeps: bool) -> None:
    if not path.endswith(".gz"):
        raise OSError(f"{path} does not end in .gz")
    with gzip.open(path) as packed, open(path.removesuffix(".gz"), "wb") as file:
        shutil.copyfileobj(packed, file)
    if not keeps:
        os.remove(path)
