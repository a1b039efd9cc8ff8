"""Runs the error gallery's code in TensorFlow. record-gallery.mjs feeds it and stores its answer."""

import json
import re
import sys
from typing import Any


def message_of(broken: str, fixed: str = "") -> str:
    """Raises unless the first fails and the second runs."""
    scope: dict[str, Any] = {"__name__": "__main__"}
    try:
        exec(broken, scope)
    except Exception as error:
        # An inner traceback names the files of the machine that recorded it.
        message = f"{type(error).__name__}: {str(error).partition('Traceback (most recent')[0]}"
    else:
        raise AssertionError(f"This does not fail:\n{broken}")
    exec(fixed, scope)
    message = re.sub(r'(?m)^ *File ".*\n.*\n|^Detected at node .* defined at \(most recent call last\):\n', "", message)
    return re.sub(r"\n\s*\n", "\n", message).strip()


def prove(broken: str, fixed: str, proof: str) -> None:
    """Raises unless both run, and `proof` holds after the first alone."""
    scope: dict[str, Any] = {"__name__": "__main__"}
    for source, expected in ((broken, True), (fixed, False)):
        exec(source, scope)
        if bool(eval(proof, scope)) != expected:
            raise AssertionError(f"`{proof}` should be {expected} after:\n{source}")


IMPORTS = "import numpy as np\nimport tensorflow as tf\n"

given = json.load(sys.stdin)
for finding in given["findings"]:
    prove(**finding)
messages = {entry["id"]: message_of(entry["broken"], entry["fixed"]) for entry in given["entries"]}
samples = [{**sample, "message": message_of(IMPORTS + sample["python"])} for sample in given["samples"]]
recorded = {"tensorflow": sys.modules["tensorflow"].__version__, "messages": messages}
json.dump({"recorded": recorded, "samples": samples}, sys.stdout)
