"""Environment variables that a call which was set aside may have set, as `load_dotenv()` does."""

import os
import sys
from collections.abc import Iterator
from typing import Any

from _rowsplit.aside import settings
from _rowsplit.aside.places import Origin, is_users
from _rowsplit.aside.stop import stop
from _rowsplit.aside.value import made

# What stands between the user's code and the mapping.
_BETWEEN = ("os", "posixpath", "collections.abc", "_collections_abc", "_rowsplit.aside.")


def _origin() -> Origin | None:
    """None unless it is the user's code that asks."""
    frame = sys._getframe(1)
    while frame.f_back and not is_users(frame.f_code) and frame.f_globals["__name__"].startswith(_BETWEEN):
        if frame.f_code.co_name == "expanduser":
            return None
        frame = frame.f_back
    return settings.environment if is_users(frame.f_code) else None


class _Environment(type(os.environ)):
    _data: dict[Any, Any]

    def __getitem__(self, key: str) -> Any:
        origin = None if self.encodekey(key) in self._data else _origin()
        return super().__getitem__(key) if origin is None else made(origin)

    def __contains__(self, key: Any) -> bool:
        is_set = self.encodekey(key) in self._data
        if not is_set and (origin := _origin()):
            raise stop(origin, "asks about an environment variable that may have been set")
        return is_set

    def __iter__(self) -> Iterator[str]:
        if origin := _origin():
            raise stop(origin, "goes through environment variables, of which more may have been set")
        return super().__iter__()


def doubt(origin: Origin, overrides: bool) -> None:
    """A variable that is set here stands, unless the call says that it overrides."""
    os.environ.__class__ = _Environment
    settings.environment = None
    for key in [key for key in os.environ if overrides and key not in ("HOME", "PATH")]:
        del os.environ[key]
    settings.environment = origin
