"""What code that was set aside has left in doubt. Each is replaced and never altered, so that edits undo it."""

from typing import Any

# By Python's or numpy's generator, once it is seeded: None, or the origin of the call that disturbed it.
seeded: dict[str, Any] = {}
# The origin of a call that may have set environment variables.
environment: Any = None
