"""Python's own errors, where they only come from something having been set aside."""

import ast
from traceback import walk_tb

from _rowsplit.aside.places import is_users, nodes_at, value_named
from _rowsplit.aside.stop import stop
from _rowsplit.aside.value import SetAside, find

# Where `from library import *` leaves what stands for the library. No identifier is spelled like this.
STAR = "<import *>"


def names_placeholder(error: BaseException) -> bool:
    """A function that is written in C checks a type without asking the value."""
    return type(error) is TypeError and SetAside.__name__ in str(error)


def as_stop(error: BaseException) -> BaseException:
    frames = [frame for frame, _ in walk_tb(error.__traceback__) if is_users(frame.f_code)]
    if frames and type(error) is NameError and (star := frames[-1].f_globals.get(STAR)) is not None:
        use = f"uses `{error.name}`, which is not defined unless `import *` gives it"
        return stop(star._origin, use).with_traceback(error.__traceback__)
    if not frames or not names_placeholder(error):
        return error
    entry = error.__traceback__
    while entry and entry.tb_frame is not frames[-1]:
        entry = entry.tb_next
    around = nodes_at(frames[-1].f_code, entry.tb_lasti if entry else 0)[-1:]
    named = [value_named(it.id, frames[-1]) for node in around for it in ast.walk(node) if isinstance(it, ast.Name)]
    found = find(named)
    origin = SetAside._latest if found is None else found._origin
    return stop(origin, "needs {}").with_traceback(error.__traceback__)
