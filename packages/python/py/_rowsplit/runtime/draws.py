"""Notes what `random` and `numpy.random` draw while a function is traced, since its trace holds that as a constant."""

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, FunctionType
from typing import Any

type Draw = tuple[str, float | None]

_TOOL = 3
_RETURN = sys.monitoring.events.PY_RETURN
_MAX_DRAWS = 64
# These seed a generator, by the name of their parameter.
_SEEDERS = {"seed": ("a", "seed"), "__init__": ("x", "seed")}
_IDLE = {"getstate", "setstate", "get_state", "set_state", "spawn"}
_SHARED: random.Random = vars(random)["_inst"]

# What a message puts before the name of each function that is watched.
_owners: dict[CodeType, str] = {}
_files: set[str] = set()


class _Trace:
    def __init__(self) -> None:
        self.draws: list[Draw] = []
        self.state: Any = _SHARED.getstate()
        # A function that seeds its own generator would draw the same numbers in every call, traced or not.
        self.is_seeded = False


_traces: list[_Trace] = []


def _random(self: random.Random) -> float:
    """Stands in for a method that is written in C, whose return cannot be watched."""
    return super(random.Random, self).random()


_random.__code__ = _random.__code__.replace(co_name="random", co_filename="<random>")


def _number_in(drawn: Any) -> float | None:
    number = drawn.item() if getattr(drawn, "size", 0) == 1 and hasattr(drawn, "item") else drawn
    if not isinstance(number, (int, float)) or not abs(number) < 2**53:
        return None
    # A whole float would cross to core as an object that keeps its type.
    return int(number) if number == int(number) else float(number)


def _on_return(code: CodeType, _offset: int, result: Any) -> None:
    if not _traces:
        return
    frame, trace = sys._getframe(1), _traces[-1]
    # The library may have moved the shared generator itself, as for a seed.
    trace.state = None
    if code.co_name in _SEEDERS:
        trace.is_seeded |= any(frame.f_locals.get(name) is not None for name in _SEEDERS[code.co_name])
    elif frame.f_back and frame.f_back.f_code.co_filename not in _files and len(trace.draws) < _MAX_DRAWS:
        owner = "Generator" if type(frame.f_locals.get("self")).__name__ == "Generator" else _owners[code]
        trace.draws.append((f"{owner}.{code.co_name}", _number_in(result)))


def _listen(events: int) -> None:
    for code in _owners:
        sys.monitoring.set_local_events(_TOOL, code, events)


def watch(owner: str, *classes: type) -> None:
    """Counts each public method of these classes as a draw."""
    for name, method in (item for each in classes for item in vars(each).items()):
        if isinstance(method, FunctionType) and name not in _IDLE and (name in _SEEDERS or name[0] != "_"):
            _owners[method.__code__] = owner
            _files.add(method.__code__.co_filename)
    _listen(_RETURN if _traces else 0)


def _unwatched(before: Any) -> list[Draw]:
    """`random.random` is bound to a function in C, so its calls show only in the state of the shared generator."""
    after = _SHARED.getstate()
    if before is None or before == after:
        return []
    replay = random.Random(0)
    replay.setstate(before)
    draws: list[Draw] = []
    while len(draws) < _MAX_DRAWS and replay.getstate() != after:
        draws.append(("random.random", replay.random()))
    return draws if len(draws) < _MAX_DRAWS else [("random.getrandbits", None)]


@contextmanager
def noting_draws(draws: list[Draw]) -> Iterator[None]:
    """Adds to `draws` what the body draws, apart from what a function that it traces in turn does."""
    trace, outer = _Trace(), _traces[-1] if _traces else None
    is_patched = outer is None and "random" not in vars(random.Random)
    if outer is None:
        _listen(_RETURN)
    if is_patched:
        random.Random.random = _random
    _traces.append(trace)
    try:
        yield
    finally:
        _traces.pop()
        if is_patched:
            del random.Random.random
        if outer is None:
            _listen(0)
        elif trace.state != _SHARED.getstate():
            outer.state = None
    if not trace.is_seeded:
        draws += trace.draws + _unwatched(trace.state)


sys.monitoring.use_tool_id(_TOOL, "rowsplit draws")
sys.monitoring.register_callback(_TOOL, _RETURN, _on_return)
_owners[_random.__code__] = "random"
watch("random", random.Random)
