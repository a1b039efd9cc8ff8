"""Files that code which was set aside may have written. Core keeps the list, and refuses what it cannot know."""

import os
import re
from collections.abc import Iterable
from typing import Literal

from _rowsplit.aside import blocks, runtime
from _rowsplit.aside.places import Origin, user_frames
from _rowsplit.aside.stop import lasting, stop
from _rowsplit.aside.value import SetAside
from _rowsplit.bridge.calls import call

# As core's `DoubtKind`.
type Kind = Literal["changed", "added", "filled", "fetched"]

# What a library fills in, or what was not computed.
_HOLE = re.compile(r"\{[^{}]*\}|<not computed: [^>]*>|%0?\d*d")
_VERBS = {"read": "reads", "list": "lists", "pattern": "lists", "probe": "asks about"}


def paths_in(values: Iterable[object]) -> list[str]:
    """Those that may name a file here, as patterns."""
    flat = (each for it in values for each in (it if type(it) in (list, tuple) else [it]))  # pyright: ignore
    texts = (each._text if type(each) is SetAside else each for each in flat)
    named = (os.fspath(each) for each in texts if type(each) is str or type(each).__name__ == "PosixPath")  # pyright: ignore
    paths = (os.path.expanduser(_HOLE.sub("*", each)) for each in named if 0 < len(each) < 1000 and "\n" not in each)
    return [each for each in paths if each.strip("*/.") and not each.startswith(("http:", "https:"))]


def doubt(paths: Iterable[str], kind: Kind, origin: Origin) -> None:
    def refuse(path: str, use: str, nearest: str | None) -> None:
        frame = next(user_frames(), None)
        if use == "probe" and frame and blocks.only_prepares(frame):
            return
        path = path.replace("{", "{{").replace("}", "}}")
        cure = None if nearest is None else f"Drop what that line makes on the page. {nearest}".strip()
        error = stop(origin, f'{_VERBS[use]} "{path}", which may depend on a line that was not run', cure)
        # A file that is missing is better reported at once, with what to drop.
        error.is_about_file = nearest is None or use != "read"
        raise error

    for path in paths:
        runtime.has_doubted_files = True
        with lasting:
            call("records.doubtPath", path, kind, refuse)
