"""What `show` may be asked for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    check: bool = False
    force: bool = False
    seconds: float | None = None
    max_bytes: int = 750_000

    def __post_init__(self) -> None:
        limits = {"seconds": 1 if self.seconds is None else self.seconds, "max_bytes": self.max_bytes}
        for name, limit in limits.items():
            if not isinstance(limit, (int, float)) or not limit > 0:
                raise ValueError(f"`{name}` must be a number above 0, but it is {limit!r}.")
