"""The Model Garden, of which Rowsplit has only `core.tf_example_builder`."""

import sys
from typing import Any

from _rowsplit.api.missing import missing_name
from official import core

sys.modules[f"{__name__}.core"] = core
sys.modules[f"{__name__}.core.tf_example_builder"] = core.tf_example_builder


def __getattr__(name: str) -> Any:
    raise missing_name(f"tfm.{name}", ["core"])
