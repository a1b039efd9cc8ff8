"""The line magics that change what data code reads."""

import os
import re
import sys
from typing import Any

_VARIABLE = re.compile(r"\{(\w+)\}|\$(\w+)")


def change_folder(written: str, variables: dict[str, Any]) -> None:
    """As in IPython, a folder that is not there is reported, and the cell goes on."""
    path = _VARIABLE.sub(lambda found: str(variables.get(found[1] or found[2], found[0])), written)
    try:
        os.chdir(os.path.expanduser(path.strip("'\"").replace("\\ ", " ") or "~"))
    except OSError as error:
        print(error, file=sys.stderr)
