"""The memory behind numpy's arrays. A notebook undoes writes to it page by page, and so never copies a whole array."""

from typing import Any

_PAGE = 2**14
_IMMUTABLE = frozenset({int, float, bool, str, bytes, type(None)})


class Version:
    """What a buffer held at one time: what `other` holds, but for `pages`. The present one has no `other`."""

    __slots__ = ("objects", "other", "pages")

    def __init__(self, objects: tuple[Any, ...]) -> None:
        # The items that can themselves change.
        self.objects = objects
        self.other: Any = None
        self.pages: dict[int, Any] = {}


class Buffer:
    """Bytes, or a list for an array of objects. Every write to an existing array starts with `writable`."""

    __slots__ = ("data", "version")

    def __init__(self, data: bytes | bytearray | list[Any]) -> None:
        self.data: Any = data
        # None until a notebook asks, so the cell that makes an array writes to it for free.
        self.version: Any = None

    def writable(self, start: int, stop: int) -> Any:
        """The data, ready to be changed between these two places."""
        data = self.data
        if type(data) is bytes:
            data = self.data = bytearray(data)
        if self.version is not None:
            pages = self.version.pages
            for page in range(start - start % _PAGE, stop, _PAGE):
                if page not in pages:
                    pages[page] = data[page : page + _PAGE]
        return data

    def checkpoint(self) -> tuple[Version, tuple[Any, ...]]:
        """The same version again, unless there has been a write."""
        last = self.version
        if last is None or last.pages:
            items = self.data if type(self.data) is list else ()
            self.version = Version(tuple([item for item in items if type(item) not in _IMMUTABLE]))
            if last is not None:
                last.other = self.version
        return self.version, self.version.objects

    def restore(self, checkpoint: tuple[Any, ...]) -> None:
        """Swaps pages, so that the version that it leaves can be restored in turn."""
        path, (present, _) = [checkpoint[0]], self.checkpoint()
        while path[-1] is not present:
            path.append(path[-1].other)
        for version in reversed(path[:-1]):
            pages, data = version.pages, self.data
            for page, saved in pages.items():
                pages[page], data[page : page + _PAGE] = data[page : page + _PAGE], saved
            present.pages, present.other, version.pages, version.other = pages, version, {}, None
            present = self.version = version
