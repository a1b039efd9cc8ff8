"""A seeded sequence that a library may have drawn from no longer gives the numbers that it would have."""

import sys
from collections.abc import Callable, Iterable
from typing import Any

from _rowsplit.aside import settings
from _rowsplit.aside.places import Origin, user_frames
from _rowsplit.aside.runtime import is_set_aside
from _rowsplit.aside.stop import lasting, stop
from _rowsplit.bridge.calls import call, get, invoke, op, quiet
from _rowsplit.bridge.handles import resolve

_PYTHONS = ("random", "numpy.random")
_SEED_AGAIN = "Or set the seed again before this line."


def generator_of(function: Any) -> str | None:
    """The shared generator of Python's or numpy's that a function seeds or draws from."""
    name = getattr(function, "__name__", "")
    if isinstance(function, type) or name in ("default_rng", "get_state", "getstate"):
        return None
    modules = (module for module in _PYTHONS if module in sys.modules)
    return next((module for module in modules if name and getattr(sys.modules[module], name, None) == function), None)


def _note_seeded(names: Iterable[str], is_given: bool) -> None:
    others = {name: origin for name, origin in settings.seeded.items() if name not in names}
    settings.seeded = others | dict.fromkeys(names if is_given else ())


def watched_seeding(guarded: Callable[..., Any], function: Any) -> Callable[..., Any]:
    if is_set_aside(function):
        return guarded
    is_keras = getattr(function, "__module__", None) == "_rowsplit.keras.utils"
    names = _PYTHONS if is_keras else [*filter(None, [generator_of(function)])]

    def seed(*args: Any, **options: Any) -> Any:
        result = function(*args, **options)
        _note_seeded(names, any(each is not None for each in (*args, *options.values())))
        return result

    return seed if names else guarded


def seed(generators: Iterable[str], number: int | None) -> None:
    for name in generators:
        if name in _PYTHONS:
            resolve(name).seed(number)
            _note_seeded([name], True)
        else:
            with quiet:
                op("random.setSeed", number)


def refusal(origin: Origin, use: str, cure: str) -> Callable[[], None]:
    """For core to call when the sequence is read. A picture goes on, since it never claims one order."""

    def refuse() -> None:
        if next(user_frames(), None):
            raise stop(origin, use, cure)

    return refuse


def _lose_tensorflows(origin: Origin, was_set: bool) -> None:
    with lasting:
        use = f"needs TensorFlow's seed, which may have been {'set' if was_set else 'drawn from'} since"
        call("internal.loseSeed", was_set, refusal(origin, use, _SEED_AGAIN))


def disturb(generators: Iterable[str], origin: Origin) -> None:
    for name in generators:
        if name == "tf.random":
            _lose_tensorflows(origin, False)
        elif settings.seeded.get(name, origin) is None:
            settings.seeded = settings.seeded | {name: origin}


def note_reseeded(origin: Origin) -> None:
    settings.seeded = dict.fromkeys(_PYTHONS, origin)
    _lose_tensorflows(origin, True)


def check(function: Any) -> None:
    if origin := settings.seeded.get(generator_of(function) or ""):
        raise stop(origin, "draws from a seeded generator, which may have been set or drawn from since", _SEED_AGAIN)


def lose_draws(source: Any, origin: Origin) -> None:
    """Of a `tf.random.Generator`, or a random layer whose seed is known."""
    is_layer = "_is_seeded" in vars(source)
    refuse = refusal(origin, "draws from a seeded sequence whose place is not known", "Or make it anew, with a `seed`.")
    with lasting:
        invoke(get(source, "state")["draws"] if is_layer else source, "lose", refuse)


def note_layer(layer: Any, has_own_seed: bool) -> None:
    """Without a seed of its own, Keras draws one from Python's generator."""
    if has_own_seed or "random" in settings.seeded:
        layer._is_seeded = True
        if not has_own_seed and (origin := settings.seeded["random"]):
            lose_draws(layer, origin)


def skip_passes(dataset: Any, origin: Origin, reads: int | None = None, starts: int = 0) -> None:
    """Each pass gives a seeded shuffle its next order. `starts` are those that are begun and never read."""
    use = "reads a seeded shuffle, whose order depends on code that was not run"
    with lasting:
        invoke(
            dataset,
            "skipPasses",
            reads,
            starts,
            refusal(origin, use, "Or build the dataset anew, with a `seed`, before this line."),
        )
