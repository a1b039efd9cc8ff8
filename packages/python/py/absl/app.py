"""There is no command line, so `main` gets only the program's name."""

from collections.abc import Callable
from typing import Any


class UsageError(Exception):
    pass


def run(main: Callable[[list[str]], Any], argv: list[str] | None = None, flags_parser: Any = None) -> None:
    """Unlike Abseil's it returns after a success, since exiting would look like a failure of the cell."""
    from absl.flags import FLAGS

    if status := main((flags_parser or FLAGS)(argv or ["main.py"])):
        raise SystemExit(status)
