"""The classes of `tf.random`."""

from enum import IntEnum

from _rowsplit.api.ops import with_ops
from _rowsplit.bridge.calls import op
from _rowsplit.values.base import Wrapper


class Algorithm(IntEnum):
    PHILOX = 1
    THREEFRY = 2
    AUTO_SELECT = 3


@with_ops("random.Generator")
class Generator(Wrapper):
    """A random sequence of its own."""

    algorithm = 1
    state = property(lambda self: op("random.Generator.stateVector", self))

    def __repr__(self) -> str:
        return "<tf.random.Generator>"
