"""What happens in the place of a call, an assignment or an operator that is set aside."""

import os
from collections.abc import Iterable
from opcode import _nb_ops, opmap  # pyright: ignore[reportAttributeAccessIssue]
from types import FrameType
from typing import Any

from _rowsplit.aside import blocks, files, libraries, meanings, outside, randomness, training
from _rowsplit.aside.callbacks import changes_its_argument
from _rowsplit.aside.changes import Changes
from _rowsplit.aside.journal import mark
from _rowsplit.aside.places import Origin, instruction_of, origin_here
from _rowsplit.aside.stop import stop
from _rowsplit.aside.value import SetAside, made

_APPLYING = {"agg", "apply", "applymap", "map", "pipe", "transform"}
_IN_PLACE = {(opmap["BINARY_OP"], at) for at, (name, _) in enumerate(_nb_ops) if "INPLACE" in name}


def _give(origin: Origin, given: Iterable[object], data: bool = False) -> Changes:
    changes = Changes(given, data)
    changes.apply(origin)
    return changes


def call(callee: SetAside, args: tuple[Any, ...], options: dict[str, Any]) -> Any:
    library, path = callee._origin.library, callee._path
    name, origin = path.rpartition(".")[2], origin_here(library)
    answer = meanings.instead(library, name, args, options)
    if answer is not NotImplemented:
        return answer
    mark(library)
    if not libraries.is_drawing(library) and not meanings.always_succeeds(path) and blocks.failure_would_decide():
        raise stop(origin, "makes a call whose failure would be caught, and it is not known whether it fails")
    data, variables = libraries.may_change_data(library, path, options), libraries.may_change_variables(library, name)
    given = [*args, *options.values()]
    is_applied = name in _APPLYING and any(type(it) is not SetAside and changes_its_argument(it) for it in given)
    if is_applied or libraries.changes_owner(path):
        _give(origin, [callee], data=True)
    # A checkpoint only notes where an iterator is, until it is restored.
    changes = Changes([callee, *given], data, variables, reads=variables or library != "tf.train")
    changes.apply(origin)
    randomness.disturb(libraries.generators_used(library, path, options, changes.has_tensors), origin)
    training.note_reading(path, args, options, changes, origin)
    outside.note(callee, args, options, origin)
    # Only a library that wraps an array can change it later.
    wraps = not libraries.is_drawing(library) and not libraries.is_tensorflow(library)
    held = (*changes.held(with_arrays=wraps), *(changes.held_inside(given) if wraps else ()))
    if name[:1].isupper() and not libraries.is_contained(library):
        # An object that is given a folder may write there in any later call.
        held += tuple(each for each in files.paths_in(given) if not os.path.splitext(each)[1])
    result = made(
        origin,
        f"{path}({libraries.IN_PLACE * libraries.says_in_place(options)})",
        held,
        exists=name[:1].isupper() or meanings.gives_object(library, name),
    )
    return meanings.besides(result, name, args, options, is_intact=not changes.targets)


def extend(base: SetAside, name: str, members: list[object]) -> Any:
    origin = origin_here(base._origin.library)
    return made(origin, f"{base._path}().{name}", _give(origin, members).held(), exists=True)


def store(target: SetAside, value: object) -> None:
    """`df[0] = 1` may write through to the array that `df` was made from."""
    origin = origin_here(target._origin.library)
    mark(origin.library)
    _give(origin, [target], data=True)
    _give(origin, [value], data=not libraries.is_familiar(origin.library))


def derive(origin: Origin, given: list[object], is_wrapper: bool = False) -> Any:
    """The result of a function of ours or of Python's that could not be run on these. A wrapper is such as `zip`."""
    return made(origin, held=_give(origin, given).held(with_arrays=is_wrapper, with_containers=is_wrapper))


def operate(value: SetAside, name: str, other: object, frame: FrameType) -> Any:
    origin, is_reflected = value._origin, name[0] == "r" and name != "rshift"
    if instruction_of(frame) in _IN_PLACE:
        # Other names for the left operand would have seen the change.
        _give(origin, [other if is_reflected else value], data=True)
    if name in ("add", "radd") and type(other) in (str, SetAside) and value._text is not None:
        text = other if type(other) is str else getattr(other, "_text", None)
        if text is not None:
            return made(origin, text=f"{text}{value._text}" if is_reflected else f"{value._text}{text}")
    is_joined = type(other) in (list, tuple, dict, SetAside)
    return made(origin, held=Changes([value, other]).held(with_arrays=True) if is_joined else value._held)
