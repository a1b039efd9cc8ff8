"""The part of numpy that data code uses. docs/api.md lists it. Most of it is read when it is first used."""

import math as _math
import sys as _sys
import typing as _typing

from . import _core, _names, _pickles, _settings  # noqa: F401

__version__ = "2.5+rowsplit"

e, inf, nan, newaxis, pi = _math.e, _math.inf, _math.nan, None, _math.pi

_sys.modules[__name__].__class__ = _names.LazyModule
_sys.modules.update(dict.fromkeys(_pickles.MODULES, _pickles))

if _typing.TYPE_CHECKING:

    def __getattr__(name: str) -> _typing.Any: ...
