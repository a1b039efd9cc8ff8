from typing import Any

from .._errors import missing_attribute
from . import stride_tricks

__all__ = ["stride_tricks"]


def __getattr__(name: str) -> Any:
    raise missing_attribute("lib", name)
