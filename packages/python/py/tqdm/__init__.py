"""A progress bar that draws nothing, and passes its items through."""

import sys
from collections.abc import Iterator
from typing import Any, Self

from _rowsplit.bridge.handles import resolve


class tqdm:
    def __init__(self, iterable: Any = None, desc: Any = None, total: Any = None, *_: Any, **options: Any) -> None:
        self.iterable, self.desc, self.total, self.n = iterable, desc, total, options.get("initial", 0)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.iterable)

    def __len__(self) -> int:
        return len(self.iterable) if hasattr(self.iterable, "__len__") or self.total is None else self.total

    def __enter__(self) -> Self:
        return self

    def update(self, n: Any = 1) -> None:
        self.n += n

    def reset(self, total: Any = None) -> None:
        self.n, self.total = 0, self.total if total is None else total

    @staticmethod
    def write(s: Any, file: Any = None, end: str = "\n") -> None:
        print(s, file=file, end=end)

    def close(self, *_: Any, **__: Any) -> None:
        """There is no bar to change."""

    __exit__ = clear = refresh = set_description = set_description_str = set_postfix = set_postfix_str = close

    @staticmethod
    def pandas(**_: Any) -> None:
        """pandas is set aside."""


def trange(*args: Any, **options: Any) -> tqdm:
    return tqdm(range(*args), **options)


tqdm_notebook, tnrange = tqdm, trange
auto = autonotebook = notebook = std = sys.modules[__name__]
sys.modules.update({f"{__name__}.{name}": auto for name in ("auto", "autonotebook", "notebook", "std")})


def __getattr__(name: str) -> Any:
    return resolve("_rowsplit.aside.imports:lacking_member")(__name__, name)
