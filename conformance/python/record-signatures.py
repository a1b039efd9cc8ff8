"""Records TensorFlow's parameters for each op's paths, after `pnpm build`: python record-signatures.py

A path that TensorFlow lacks is recorded as null.
"""

import importlib
import inspect
import json
import subprocess
from functools import reduce
from pathlib import Path
from typing import Any

FILE = Path(__file__).with_name("signatures.json")
LIST_PATHS = """const { pythonOps } = await import("../../packages/python/dist/names/signatures.js");
console.log(pythonOps().flatMap(({ paths }) => paths).join(" "));"""
STARS = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}


def parameters_of(path: str) -> str | None:
    parts = path.replace("tf.", "tensorflow.", 1).split(".")
    end = (
        next((at for at, part in enumerate(parts) if part[0].isupper()), len(parts) - 1) if parts[1] == "python" else 1
    )
    try:
        found: Any = reduce(getattr, parts[end:], importlib.import_module(".".join(parts[:end])))
    except AttributeError:
        return None
    if isinstance(found, property):
        return "self"
    parameters = list(inspect.signature(found).parameters.values())
    if isinstance(found, type) and [each.kind for each in parameters] == list(STARS):
        # A metaclass or `__new__` takes anything, and hides what `__init__` takes.
        parameters = list(inspect.signature(found.__init__).parameters.values())[1:]
    return " ".join(STARS.get(each.kind, "") + each.name for each in parameters)


if __name__ == "__main__":
    listed = subprocess.check_output(["node", "--input-type=module", "-e", LIST_PATHS], cwd=FILE.parent, text=True)
    paths = [path for path in listed.split() if not path.startswith("rowsplit.") and not path.endswith("__getitem__")]
    recorded = {path: parameters_of(path) for path in sorted(paths)}
    FILE.write_text(json.dumps(recorded, indent=2) + "\n")
