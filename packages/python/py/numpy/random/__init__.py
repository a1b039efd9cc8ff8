"""Random arrays. A seed gives numpy's own numbers."""

from typing import Any

from _rowsplit.runtime.draws import watch as _watch
from _rowsplit.runtime.seeding import NUMPY_SOURCE, lasting

from .._core import from_data
from .._dtypes import UINT8
from ._draws import Draws
from ._generators import Generator, RandomState, default_rng
from ._seeds import PCG64, SeedSequence

_watch("np.random", Draws, RandomState, Generator, PCG64)

_shared = object.__new__(RandomState)
_shared._state = from_data(NUMPY_SOURCE.data, (len(NUMPY_SOURCE.data),), UINT8)

seed, set_state = lasting(_shared.seed, NUMPY_SOURCE), lasting(_shared.set_state, NUMPY_SOURCE)

__all__ = ["PCG64", "Generator", "RandomState", "SeedSequence", "default_rng"]
__all__ += [name for name in dir(RandomState) if name[0] != "_"]  # pyright: ignore[reportUnsupportedDunderAll]


def __getattr__(name: str) -> Any:
    return getattr(_shared, name)
