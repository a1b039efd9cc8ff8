from ._errors import AxisError

__all__ = ["AxisError"]
