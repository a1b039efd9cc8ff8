"""Results that are set aside, but that a loop can go through, so that the data statements in it run."""

from collections.abc import Iterator
from math import prod
from typing import Any

from _rowsplit.aside.value import SetAside, find, made
from _rowsplit.bridge.handles import resolve


class _Partly:
    _one: SetAside

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._one, name)

    def __repr__(self) -> str:
        return repr(self._one)


class Distributed(_Partly):
    """A dataset that is spread over one replica, which gets every element as it is."""

    def __init__(self, one: SetAside, dataset: Any) -> None:
        self._one, self._dataset = one, dataset

    def __iter__(self) -> Iterator[Any]:
        return iter(self._dataset)


class Axes(_Partly):
    """What `plt.subplots` gives."""

    def __init__(self, one: SetAside, shape: tuple[int, ...]) -> None:
        self._one, self.shape, self.size, self.ndim = one, shape, prod(shape), len(shape)

    def _shaped(self, shape: tuple[int, ...]) -> Any:
        return Axes(self._one, shape) if shape else self._one

    def flatten(self) -> Any:
        return self._shaped((self.size,))

    def reshape(self, *shape: Any) -> Any:
        return self._shaped(resolve("numpy:empty")(self.shape).reshape(*shape).shape)

    ravel = flatten
    flat = property(flatten)

    def __len__(self) -> int:
        return self.shape[0]

    def __iter__(self) -> Iterator[Any]:
        return iter([self._shaped(self.shape[1:])] * len(self))

    def __getitem__(self, key: Any) -> Any:
        keys = [*(key if type(key) is tuple else [key]), slice(None)]
        picked = [range(length)[each] for length, each in zip(self.shape, keys, strict=False)]
        return self._shaped(tuple(len(each) for each in picked if type(each) is range))


def subplots(result: SetAside, nrows: Any = 1, ncols: Any = 1, *_: Any, squeeze: Any = True, **__: Any) -> Any:
    if find([nrows, ncols, squeeze]) is not None:
        return result
    one = made(result._origin, result._path, exists=True)
    shape = tuple(int(length) for length in (nrows, ncols) if not squeeze or length != 1)
    axes = Axes(one, shape) if shape else one
    return (one, axes) if result._path.count("()") == 1 else axes
