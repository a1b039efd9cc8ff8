"""Runs `main`. In a notebook, the command line holds only the program's name."""

import sys
from collections.abc import Callable
from typing import Any

from absl import flags


class UsageError(Exception):
    pass


def run(main: Callable[[list[str]], Any], argv: list[str] | None = None, flags_parser: Any = None) -> None:
    """Unlike Abseil's it returns after a success, since exiting would look like a failure of the cell."""
    if status := main((flags_parser or flags.FLAGS)(argv or sys.argv)):
        raise SystemExit(status)
