"""Where the output goes, and one line there that says how far a check has come."""

import sys
from typing import Any


def notebook_shell() -> Any:
    """IPython's shell, if it is a kernel's. IPython in a terminal shows no HTML."""
    ipython = sys.modules.get("IPython")
    shell = ipython and ipython.get_ipython()
    return shell if hasattr(shell, "kernel") else None


class Progress:
    def __init__(self) -> None:
        self._handle: Any = None
        self._has_written = False

    def __enter__(self) -> "Progress":
        return self

    def say(self, text: str) -> None:
        if notebook_shell() is not None:
            from IPython.display import display

            self._handle = self._handle or display({}, raw=True, display_id=True)
            self._handle.update({"text/plain": text}, raw=True)
        elif sys.stderr.isatty():
            self._has_written = True
            print(f"\r{text}", end="", file=sys.stderr, flush=True)

    def __exit__(self, *_: object) -> None:
        if self._handle is not None:
            self._handle.update({"text/plain": ""}, raw=True)
        if self._has_written:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
