"""Abseil's logging, on Python's logger `absl`."""

import logging as _logging
from typing import Any

from _rowsplit.bridge.handles import resolve

FATAL, ERROR, WARNING, INFO, DEBUG = -3, -2, -1, 0, 1
WARN = WARNING
_LEVELS = {"fatal": FATAL, "error": ERROR, "warning": WARNING, "info": INFO, "debug": DEBUG}

_logger = _logging.getLogger("absl")
debug, info, warning, error, exception = _logger.debug, _logger.info, _logger.warning, _logger.error, _logger.exception
warn = warning


def _standard(level: int) -> int:
    return max(1, _logging.INFO - 10 * level)


def get_absl_logger() -> _logging.Logger:
    return _logger


def set_verbosity(v: int | str) -> None:
    _logger.setLevel(_standard(_LEVELS[v.lower()] if isinstance(v, str) else v))


def get_verbosity() -> int:
    return (_logging.INFO - _logger.getEffectiveLevel()) // 10


def log(level: int, msg: str, *args: Any, **kwargs: Any) -> None:
    _logger.log(_standard(level), msg, *args, **kwargs)


vlog = log


def fatal(msg: str, *args: Any, **kwargs: Any) -> None:
    log(FATAL, msg, *args, **kwargs)
    raise SystemExit(1)


def __getattr__(name: str) -> Any:
    return resolve("_rowsplit.aside.imports:lacking_member")(__name__, name)
