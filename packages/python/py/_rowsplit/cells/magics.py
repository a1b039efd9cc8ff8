"""The magics and shell lines that change what data code reads."""

import os
import re
import sys
from typing import Any

from _rowsplit.aside.places import origin_here, user_frames
from _rowsplit.aside.runtime import evaluating, looking
from _rowsplit.bridge.handles import resolve
from _rowsplit.cells.source import SHELL_HEADER
from _rowsplit.failures.errors import unsupported

_VARIABLE = re.compile(r"\{([^{}]+)\}|(?<!\$)\$([A-Za-z_][\w.]*)")


def _filled(line: str, names: dict[str, Any]) -> str:
    """As in IPython, the line stays as it is if any part cannot be worked out."""
    try:
        with looking:
            return _VARIABLE.sub(lambda found: str(eval(found[1] or found[2], dict(names))), line)
    except Exception:
        return line


def change_folder(path: str, names: dict[str, Any]) -> None:
    """As in IPython, a folder that is not there is reported, and the cell goes on."""
    try:
        os.chdir(os.path.expanduser(_filled(path, names)))
    except OSError as error:
        print(error, file=sys.stderr)


def set_variable(setting: str, names: dict[str, Any]) -> None:
    name, *value = re.split(r"\s*=\s*|\s+", _filled(setting, names), maxsplit=1)
    if value:
        os.environ[name] = value[0]


def run_command(command: Any) -> Any:
    """In the place of `os.system`."""
    with looking:
        line = str(command)
    return resolve("_rowsplit.shell.lines:run")(line, line)


def run_line(line: str, names: dict[str, Any], is_captured: bool = False) -> Any:
    """What a command prints is never computed."""
    resolve("_rowsplit.shell.lines:run")(_filled(line, names), f"!{line}")
    if is_captured:
        origin = origin_here(f"!{line.partition(' ')[0]}")
        return resolve("_rowsplit.aside.value:made")(origin._replace(text=f"!{line}"))
    return None


def run_script(header: str, script: str, names: dict[str, Any]) -> None:
    """For a `%%bash` cell, whose header may name variables for what it prints."""
    resolve("_rowsplit.shell.lines:run_script")(script)
    for name in re.findall(r"--(?:out|err|proc)[\s=]+(\w+)", header):
        names[name] = resolve("_rowsplit.aside.value:made")(origin_here("%%bash")._replace(text=header))


class IPython:
    """What `get_ipython` gives, for a notebook that was saved as a script."""

    def system(self, line: str) -> None:
        run_line(line, _callers_names())

    def getoutput(self, line: str) -> Any:
        return run_line(line, _callers_names(), True)

    def run_line_magic(self, name: str, line: str = "") -> None:
        if name == "cd":
            change_folder(line.strip("'\"") or "~", _callers_names())
        elif name in ("env", "set_env"):
            set_variable(line, _callers_names())
        elif name in ("cp", "mkdir", "mv", "rm", "rmdir", "run"):
            self.system(f"{name} {line}")
        elif name in ("time", "timeit"):
            self.run_cell_magic(name, "", line)

    def magic(self, line: str) -> None:
        self.run_line_magic(*line.split(" ", 1))

    def run_cell_magic(self, name: str, line: str, cell: str) -> None:
        if SHELL_HEADER.match(header := f"%%{name} {line}"):
            return run_script(header, cell, next(user_frames()).f_globals)
        if name not in ("capture", "time", "timeit"):
            raise unsupported("command", f"`%%{name}` cells", "Write it in Python.")
        evaluating(exec)(cell, next(user_frames()).f_globals)


def _callers_names() -> dict[str, Any]:
    frame = next(user_frames())
    return {**frame.f_globals, **frame.f_locals}
